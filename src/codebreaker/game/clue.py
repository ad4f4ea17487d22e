"""Scoring a guess against a secret."""

from typing import NamedTuple

from codebreaker.game.errors import InputError, quote
from codebreaker.game.pegs import read_pegs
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

    Raises `InputError` unless both are codes of one length, in letters A-H or digits 1-8.
    """
    secret, guess = read_pegs(secret), read_pegs(guess)
    for code in (secret, guess):
        if not code or code.strip(LETTERS):
            raise InputError(f"{quote(code)} is not a code. Use A-H or 1-8.")
    if len(secret) != len(guess):
        raise InputError(f"The secret has {len(secret)} pegs, but the guess has {len(guess)}.")
    return compare(secret, guess)
