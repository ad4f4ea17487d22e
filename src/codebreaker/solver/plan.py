"""What a search finds, and what a book stores."""

from typing import NamedTuple

FEW = 12
"""This many codes or fewer are always searched exactly, so no book has a plan for them."""


class Plan(NamedTuple):
    """A guess, and the guesses that it leads to, summed over the remaining codes."""

    guess: str
    total: float
    proven: bool
