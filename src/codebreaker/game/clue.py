"""Scoring a guess against a secret."""

from typing import NamedTuple

from codebreaker.game.errors import InputError, quote
from codebreaker.game.naming import usual_variant
from codebreaker.game.pegs import FROM_ONE, FROM_ZERO, read_pegs
from codebreaker.game.rules import Rules
from codebreaker.game.variant import LETTERS


class Clue(NamedTuple):
    """How many pegs are in the right position, and how many more belong somewhere else."""

    exact: int
    misplaced: int

    def describe(self) -> str:
        """`1 exact, 2 misplaced`."""
        return f"{self.exact} exact, {self.misplaced} misplaced"


def compare(secret: str, guess: str) -> Clue:
    """The clue for two codes that have already been read."""
    exact = sum(map(str.__eq__, secret, guess))
    unmatched = secret
    for peg in guess:
        unmatched = unmatched.replace(peg, "", 1)
    return Clue(exact, len(secret) - len(unmatched) - exact)


def score(secret: str, guess: str, rules: Rules | str | None = None) -> Clue:
    """The clue that `guess` earns. No peg of the secret is credited twice.

    With `rules`, both codes are read as they read them, and the secret must be legal. Without,
    they are any two of one length, in letters A-J or in digits. Raises `InputError` otherwise, or
    if letters stand beside digits and the clue depends on whether A is 0 or 1.
    """
    if rules is not None:
        parsed = Rules.parse(rules)
        variant = usual_variant(parsed)
        return compare(parsed.read_code(secret, variant), parsed.read_given(guess, variant))
    typed = "".join(read_pegs(code, digits="") for code in (secret, guess))
    clue = _score_with(FROM_ZERO, secret, guess)
    could_count_from_one = "0" not in typed and any(map(str.isdecimal, typed))
    if could_count_from_one and clue != _score_with(FROM_ONE, secret, guess):
        raise InputError(
            "The digit 1 could be A or B here. Give the rules, as in "
            'score(secret, guess, "4x6r"), or write both codes in the same way.'
        )
    return clue


def _score_with(digits: str, secret: str, guess: str) -> Clue:
    secret, guess = read_pegs(secret, digits=digits), read_pegs(guess, digits=digits)
    for code in (secret, guess):
        if not code or code.strip(LETTERS):
            raise InputError(f"{quote(code)} is not a code. Use A-J or 0-9.")
    if len(secret) != len(guess):
        raise InputError(f"The secret has {len(secret)} pegs, but the guess has {len(guess)}.")
    return compare(secret, guess)
