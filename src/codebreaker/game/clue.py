"""Scoring a guess against a secret."""

from typing import NamedTuple

from codebreaker.game.errors import InputError, quote
from codebreaker.game.pegs import FROM_ONE, FROM_ZERO, read_pegs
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


def score(secret: str, guess: str) -> Clue:
    """The clue that `guess` earns. No peg of the secret is credited twice.

    Raises `InputError` unless both are codes of one length, in letters A-J or in digits. Those
    count from 1, unless either code has a 0.
    """
    typed = [read_pegs(code, digits="") for code in (secret, guess)]
    digits = FROM_ZERO if "0" in "".join(typed) else FROM_ONE
    is_mixed = sorted(code.isdecimal() for code in typed) == [False, True]
    if is_mixed and digits == FROM_ONE and set("".join(typed)) & set("IJ9"):
        raise InputError("The digit 1 could be A or B here. Write both codes in the same way.")
    secret, guess = read_pegs(secret, digits=digits), read_pegs(guess, digits=digits)
    for code in (secret, guess):
        if not code or code.strip(LETTERS):
            raise InputError(f"{quote(code)} is not a code. Use A-J or 0-9.")
    if len(secret) != len(guess):
        raise InputError(f"The secret has {len(secret)} pegs, but the guess has {len(guess)}.")
    return compare(secret, guess)
