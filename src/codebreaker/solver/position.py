"""The codes that remain, and the questions that the kernels can answer about them."""

import functools
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from codebreaker.game.clue import Clue
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver.desk import Desk
from codebreaker.solver.jit import Ints
from codebreaker.solver.measures import ENTROPY, ESTIMATE, ESTIMATE_UNIT, FLOOR
from codebreaker.solver.partition import CLUES, NUMBERED_CLUES, separator, split
from codebreaker.solver.search import EXACT, search
from codebreaker.solver.shortlist import ALL, GUESS, NO_BAR, RANK, RANK_BITS, shortlist
from codebreaker.solver.space import Space, pack, space_of

NO_BOUND = 1 << 30


class OutOfBudgetError(Exception):
    """The desk's budget ran out before the answer was known."""


class Plan(NamedTuple):
    """A guess, and the guesses that it leads to, summed over the remaining codes."""

    guess: int
    total: float
    proven: bool


@dataclass(frozen=True, slots=True, eq=False)
class Position:
    """Some of a rule set's codes, at least one, in alphabetical order.

    The methods that take a desk raise `OutOfBudgetError` when they overrun its budget.
    """

    space: Space
    codes: Ints

    def __len__(self) -> int:
        return len(self.codes)

    def parts(self, guess: int) -> dict[Clue, "Position"]:
        """The position that each clue would leave, the win included."""
        codes, edges = np.empty_like(self.codes), np.empty(CLUES + 2, np.int64)
        split(self.space, self.codes, guess, codes, edges)
        starts = edges.tolist()
        return {
            clue: Position(self.space, codes[start:end])
            for clue, start, end in zip(NUMBERED_CLUES, starts, starts[1:], strict=False)
            if start < end
        }

    def estimate(self) -> float:
        """The total that good play typically needs for this many codes."""
        return float(self.space["weights"][ESTIMATE, len(self)]) / ESTIMATE_UNIT

    def estimate_after(self, guess: int) -> float:
        """The same, starting with `guess`. It depends on nothing but the sizes of the parts."""
        wins = guess in self.codes
        return len(self) - wins + sum(part.estimate() for part in self.parts(guess).values())

    def lowest(self, desk: Desk, measure: int) -> int:
        """The guess with the lowest measure. Of several, one that could win, and then the first."""
        return int(self._shortlist(desk, measure, NO_BAR, 1)[0]) & GUESS

    def promising(self, desk: Desk, count: int) -> list[int]:
        """Up to `count` guesses with the lowest estimates, all different, best first."""
        return [key & GUESS for key in self._shortlist(desk, ESTIMATE, NO_BAR, count).tolist()]

    def promising_on_sample(self, desk: Desk, count: int, size: int) -> list[int]:
        """Like `promising`, when there is only time to try every guess on `size` of the codes."""
        shuffled = np.argsort(self.codes * 0x9E3779B1 & 0xFFFFFFFF)
        sample = Position(self.space, np.sort(self.codes[shuffled[:size]]))
        keys = sample._shortlist(desk, ENTROPY, NO_BAR, count)
        return sorted((keys & GUESS).tolist(), key=self.estimate_after)

    def total_after(self, desk: Desk, guess: int, width: int, bound: int = NO_BOUND) -> int:
        """The total after a guess that tells something, searched at `width`; at most `bound`."""
        return self._search(desk, np.array([guess]), bound, width) >> RANK_BITS

    def solve(self, desk: Desk) -> Plan:
        """The optimal guess. Of several, one that could be the secret, and then the first."""
        if (guess := separator(self.space, self.codes)) >= 0:
            return Plan(guess, 2 * len(self) - 1, proven=True)
        # Any good guess sets a bar. Those that might clear it are tried in tie-break order: the
        # ones ahead of it need only tie, and the rest must do better.
        first = self._search(desk, self._shortlist(desk, FLOOR, NO_BAR, 1), NO_BOUND, EXACT)
        rivals = self._shortlist(desk, FLOOR, first - (len(self) << RANK_BITS), ALL)
        rivals = rivals[np.argsort(rivals & RANK)]
        ahead = np.count_nonzero(rivals & RANK < first & RANK)
        best, total = first, first >> RANK_BITS
        for keys, ties in ((rivals[:ahead], 1), (rivals[ahead:], 0)):
            found = self._search(desk, keys, total + ties, EXACT)
            if found >> RANK_BITS < total + ties:
                best, total = found, found >> RANK_BITS
        return Plan(best & GUESS, total, proven=True)

    def _shortlist(self, desk: Desk, measure: int, bar: int, keep: int) -> Ints:
        stack: Ints = desk["stack"]
        count = shortlist(self.space, desk, self.codes, measure, bar, keep, stack)
        _check(desk)
        return stack[:count].copy()

    def _search(self, desk: Desk, keys: Ints, bound: int, width: int) -> int:
        best = search(self.space, desk, self.codes, keys, bound, width, desk["stack"])
        _check(desk)
        return best


def _check(desk: Desk) -> None:
    if desk["work"] > desk["budget"]:
        raise OutOfBudgetError


@functools.lru_cache(maxsize=64)
def position_after(rules: Rules, rows: tuple[Row, ...]) -> Position:
    """The codes that fit `rows`. There must be one."""
    if not rows:
        space = space_of(rules)
        return Position(space, space["codes"][: rules.size])
    part = position_after(rules, rows[:-1]).parts(pack(rows[-1].guess))[rows[-1].clue]
    return Position(part.space, part.codes.copy())
