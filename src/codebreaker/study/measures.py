"""Choosing a guess by someone's function of the sizes of its parts.

No guess is tried by itself. Scoring is symmetric, so the guesses that earn a clue from one code are
a `CodeSet`. Adding up those sets counts the parts of every guess at once, and the function is then
called only for each different list of sizes.
"""

import functools
from collections import defaultdict
from collections.abc import Callable, Sequence
from decimal import Decimal
from numbers import Real
from typing import Any, TypeAlias

from codebreaker.game.clue import Clue
from codebreaker.game.codes import CodeSet, CodeSpace
from codebreaker.game.errors import InputError
from codebreaker.study.wording import show

Sizes: TypeAlias = tuple[int, ...]
"""How many codes each part holds, largest first. The part that wins is one of them."""

_REMEMBERED = 1 << 16


def is_score(value: object) -> bool:
    """Whether `value` can be put in order: a number other than NaN, or a tuple or list of them."""
    numbers = value if isinstance(value, tuple | list) and value else (value,)
    return all(isinstance(number, Real | Decimal) and number == number for number in numbers)


class Measure:
    """Picks the guess with the lowest score. Of several, one that could win, and then the first."""

    def __init__(self, space: CodeSpace, name: str, function: Callable[[Sizes], Any]) -> None:
        self._space, self._name, self._function = space, name, function
        self._first_score = functools.lru_cache(_REMEMBERED)(self._checked_score)

    def lowest(self, codes: CodeSet) -> str:
        """The guess to play when `codes` remain."""
        guesses = codes
        if codes.bit_count() > 1:
            by_sizes = guesses_by_sizes(self._space, codes)
            scores = {sizes: self._score(sizes) for sizes in by_sizes}
            least = min(scores.values())
            # The sets have no guess in common, so their sum is their union.
            tied = sum(by_sizes[sizes] for sizes, score in scores.items() if score == least)
            guesses = tied & codes or tied
        return self._space.rules.code_at((guesses & -guesses).bit_length() - 1)

    def _score(self, sizes: Sizes) -> tuple[Any, ...]:
        """One score stands for every guess with these sizes, which is fair only if it never varies.

        So the function is asked afresh at each turn, and must repeat its first answer.
        """
        first, again = self._first_score(sizes), self._checked_score(sizes)
        if first != again:
            raise InputError(
                f"{self._name} gave the sizes {sizes} two different scores. A measure depends on "
                "the sizes alone. To use chance or to keep state, take `rows` and return a guess."
            )
        return first

    def _checked_score(self, sizes: Sizes) -> tuple[Any, ...]:
        """Always a tuple, so that a bare number can be compared with one."""
        try:
            score = self._function(sizes)
        except Exception as error:
            error.add_note(f"{self._name} was given the sizes {sizes}.")
            raise
        if not is_score(score):
            raise InputError(
                f"Given the sizes {sizes}, {self._name} returned {show(score)}. "
                "A measure returns a number, or a tuple of numbers."
            )
        return tuple(score) if isinstance(score, tuple | list) else (score,)


def guesses_by_sizes(space: CodeSpace, codes: CodeSet) -> dict[Sizes, CodeSet]:
    """Each list of sizes into which `codes` can be split, with the guesses that do so."""
    tallies: dict[Clue, list[CodeSet]] = defaultdict(list)
    for code in space.members(codes):
        for clue, guesses in space.parts(space.everything, code).items():
            _add(tallies[clue], guesses)

    by_sizes: dict[Sizes, CodeSet] = {(): space.everything}
    for digits in tallies.values():
        before, by_sizes = by_sizes, defaultdict(int)
        for sizes, guesses in before.items():
            for size, some in _by_count(guesses, digits):
                by_sizes[tuple(sorted((*sizes, size), reverse=True)) if size else sizes] |= some
    return by_sizes


def _add(digits: list[CodeSet], carry: CodeSet) -> None:
    """Add one set to a tally. `game.codes.tally` would need all of them in memory at once."""
    for power, digit in enumerate(digits):
        digits[power], carry = digit ^ carry, digit & carry
        if not carry:
            return
    digits.append(carry)


def _by_count(guesses: CodeSet, digits: Sequence[CodeSet]) -> list[tuple[int, CodeSet]]:
    """Each count that some of `guesses` have in a tally, with those that have it."""
    groups = [(0, guesses)]
    for power, digit in enumerate(digits):
        before, groups = groups, []
        for count, some in before:
            if ones := some & digit:
                groups.append((count + (1 << power), ones))
            if ones != some:
                groups.append((count, some ^ ones))
    return groups
