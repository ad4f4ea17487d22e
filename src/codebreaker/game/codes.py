"""Sets of codes as Python integers: bit i stands for the i-th legal code, alphabetically.

One `&` then tests every code at once, which is why deduction needs no NumPy.
"""

import bisect
import random
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeAlias

from codebreaker.game.clue import Clue
from codebreaker.game.rules import Rules

CodeSet: TypeAlias = int


def tally(sets: Iterable[CodeSet]) -> list[CodeSet]:
    """How many of `sets` each code is in, as binary digits: item n holds the codes with 2**n set.

    It is a circuit of full adders, which adds for every code at once.
    """
    digits, column = [], list(sets)
    while column:
        digit, carries = column.pop(), []
        while column:
            one, other = column.pop(), column.pop() if column else 0
            odd = one ^ other
            carries.append(one & other | odd & digit)
            digit ^= odd
        digits.append(digit)
        column = carries
    return digits


def counting(codes: CodeSet, digits: list[CodeSet], number: int) -> CodeSet:
    """Those of `codes` whose count in a tally is `number`."""
    for power, digit in enumerate(digits):
        codes = codes & digit if number >> power & 1 else codes ^ (codes & digit)
    return codes


class CodeSpace:
    """Every legal code of one rule set, with the sets from which all others are made."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.everything: CodeSet = (1 << rules.size) - 1
        self._at: dict[tuple[str, int], CodeSet] = {}
        self._at_least: dict[tuple[str, int], CodeSet] = {}
        pegs = "".join(rules.codes())
        places = range(1, rules.positions + 1)
        for letter in rules.letters:
            bits = pegs.translate({ord(peg): "01"[peg == letter] for peg in rules.letters})
            for place in places:
                self._at[letter, place] = int(bits[place - 1 :: rules.positions][::-1], 2)
            digits, codes = tally(self._at[letter, place] for place in places), 0
            for number in reversed(places):
                codes |= counting(self.everything, digits, number)
                self._at_least[letter, number] = codes

    def at(self, letter: str, position: int) -> CodeSet:
        """The codes with `letter` in `position`, counted from 1."""
        return self._at[letter, position]

    def at_least(self, letter: str, number: int) -> CodeSet:
        """The codes that hold `letter` at least `number` times, for a `number` from 1."""
        return self._at_least[letter, number]

    def _scores(self, guess: str) -> tuple[list[CodeSet], list[CodeSet]]:
        """Tallies of how many pegs of `guess` are exact, and of how many score at all."""
        pegs = list(enumerate(guess, 1))
        return (
            tally(self.at(peg, place) for place, peg in pegs),
            # The second Amber of a guess scores when the code has at least two Ambers.
            tally(self.at_least(peg, guess[:place].count(peg)) for place, peg in pegs),
        )

    def giving(self, guess: str, clue: Clue) -> CodeSet:
        """The codes that give `clue` to `guess`."""
        exact, total = self._scores(guess)
        return counting(counting(self.everything, exact, clue.exact), total, sum(clue))

    def parts(self, codes: CodeSet, guess: str) -> dict[Clue, CodeSet]:
        """Each clue that some of `codes` give to `guess`, with those that give it."""
        counts = range(self.rules.positions + 1)
        exact, total = (
            [counting(codes, digits, number) for number in counts] for digits in self._scores(guess)
        )
        return {
            Clue(right, shared - right): part
            for right in counts
            for shared in counts[right:]
            if (part := exact[right] & total[shared])
        }

    def partition(self, codes: CodeSet, guess: str) -> dict[Clue, int]:
        """Each clue that some of `codes` give to `guess`, with how many of them give it."""
        return {clue: part.bit_count() for clue, part in self.parts(codes, guess).items()}

    def members(self, codes: CodeSet) -> Iterator[str]:
        """The codes of a set, in alphabetical order."""
        bits, index = f"{codes:b}"[::-1], -1
        while (index := bits.find("1", index + 1)) >= 0:
            yield self.rules.code_at(index)

    def member_at(self, codes: CodeSet, place: int) -> str:
        """The code at `place`, counted from 0, among the `members` of a set."""

        def count_to(index: int) -> int:
            return (codes & (2 << index) - 1).bit_count()

        return self.rules.code_at(bisect.bisect_right(range(self.rules.size), place, key=count_to))

    def any_member(self, codes: CodeSet, rng: random.Random) -> str:
        """One of a set, which must not be empty."""
        return self.member_at(codes, rng.randrange(codes.bit_count()))


@cache  # Every rule set together takes under 20 MB.
def code_space(rules: Rules) -> CodeSpace:
    """The shared `CodeSpace` of `rules`."""
    return CodeSpace(rules)
