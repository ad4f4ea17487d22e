"""The codes that remain, and the questions that the kernels can answer about them."""

import bisect
import functools
from dataclasses import dataclass

import numpy as np

from codebreaker.game.clue import Clue
from codebreaker.game.codes import code_space
from codebreaker.game.rows import Row, has_repeat
from codebreaker.game.rules import Rules
from codebreaker.solver.kernels.keys import NO_BAR, guess_of, measure_of, new_key, rank_of
from codebreaker.solver.kernels.measures import ENTROPY, ESTIMATE, ESTIMATE_UNIT, FLOOR
from codebreaker.solver.kernels.partition import CLUES, NUMBERED_CLUES, floor_for, separator, split
from codebreaker.solver.kernels.record import Ints
from codebreaker.solver.kernels.search import EXACT, NEVER, NO_LIMIT, known_total, search
from codebreaker.solver.kernels.shortlist import ALL, shortlist
from codebreaker.solver.kernels.space import Space, pack, space_of, spell
from codebreaker.solver.kernels.workspace import Workspace, is_spent
from codebreaker.solver.plan import Plan


class OutOfBudgetError(Exception):
    """The workspace's budget ran out before the answer was known."""


class OutOfTurnsError(Exception):
    """No strategy finds every code within the limit on guesses."""


@dataclass(frozen=True, slots=True, eq=False)
class Remaining:
    """Some of a rule set's codes, at least one, in alphabetical order.

    The methods that take a workspace raise `OutOfBudgetError` when they overrun its budget.
    """

    rules: Rules
    space: Space
    codes: Ints

    def __len__(self) -> int:
        return len(self.codes)

    def parts(self, guess: str) -> dict[Clue, "Remaining"]:
        """The codes that each clue would leave, the win included."""
        codes, edges = np.empty_like(self.codes), np.empty(CLUES + 2, np.int64)
        split(self.space, self.codes, pack(self.space, guess), codes, edges)
        starts = edges.tolist()
        return {
            clue: Remaining(self.rules, self.space, codes[start:end])
            for clue, start, end in zip(NUMBERED_CLUES, starts, starts[1:], strict=False)
            if start < end
        }

    def estimate(self) -> float:
        """The total that good play typically needs for this many codes."""
        return float(self.space.weights[ESTIMATE, len(self)]) / ESTIMATE_UNIT

    def estimate_after(self, guess: str) -> float:
        """The same, starting with `guess`. It depends on nothing but the sizes of the parts."""
        wins = pack(self.space, guess) in self.codes
        return len(self) - wins + sum(part.estimate() for part in self.parts(guess).values())

    def lowest(self, workspace: Workspace, measure: int) -> str:
        """The guess with the lowest measure. Of several, one that could win, and then the first."""
        return self._spell(self._shortlist(workspace, measure, NO_BAR, 1)[0])

    def promising(self, workspace: Workspace, count: int) -> list[str]:
        """Up to `count` guesses with the lowest estimates, all different, best first."""
        return list(map(self._spell, self._shortlist(workspace, ESTIMATE, NO_BAR, count)))

    def promising_on_sample(self, workspace: Workspace, count: int, size: int) -> list[str]:
        """Like `promising`, when there is only time to try every guess on `size` of the codes."""
        shuffled = np.argsort(self.codes * 0x9E3779B1 & 0xFFFFFFFF)
        sample = Remaining(self.rules, self.space, np.sort(self.codes[shuffled[:size]]))
        keys = sample._shortlist(workspace, ENTROPY, NO_BAR, count)
        return sorted(map(self._spell, keys), key=self.estimate_after)

    def total_after(
        self, workspace: Workspace, guess: str, width: int = EXACT, bound: int = NEVER
    ) -> int:
        """The total after a guess that tells something, searched at `width`; at most `bound`."""
        return measure_of(
            self._search(workspace, [pack(self.space, guess)], bound, width, NO_LIMIT)
        )

    def solve(self, workspace: Workspace, turns: int = NO_LIMIT) -> Plan:
        """The optimal guess. Of several, one that could be the secret, and then the first.

        Raises `OutOfTurnsError` if no strategy finds every code in so many turns.
        """
        if turns < min(len(self), 2):
            raise OutOfTurnsError
        if (guess := separator(self.space, self.codes)) >= 0:
            return Plan(self._spell(guess), 2 * len(self) - 1, proven=True)
        # The guess with the lowest floor gives a total to beat. Its rivals are tried in order of
        # rank: those ahead of it need only tie, and those behind it must do better.
        hopeless = min(turns, len(self)) * len(self) + 1
        first = self._shortlist(workspace, FLOOR, NO_BAR, 1)
        best = self._search(workspace, first, hopeless, EXACT, turns)
        bar = new_key(measure_of(best) - len(self), rank_of(best))
        rivals = sorted(self._shortlist(workspace, FLOOR, bar, ALL), key=rank_of)
        ahead = bisect.bisect_left(rivals, rank_of(best), key=rank_of)
        for keys, tie in ((rivals[:ahead], 1), (rivals[ahead:], 0)):
            bound = measure_of(best) + tie
            found = self._search(workspace, keys, bound, EXACT, turns)
            if measure_of(found) < bound:
                best = found
        if measure_of(best) == hopeless:
            raise OutOfTurnsError
        return Plan(self._spell(best), measure_of(best), proven=True)

    def solve_again(self, workspace: Workspace, turns: int) -> Plan:
        """As `solve`, but quicker if these codes were a part in an earlier search."""
        total = known_total(self.space, workspace, self.codes, turns)
        if total == NEVER:
            return self.solve(workspace, turns)
        # No guess can go under the total, so the search stops at the first that reaches it.
        floor = total - len(self)
        ranks = map(rank_of, self._shortlist(workspace, FLOOR, new_key(floor + 1, 0), ALL))
        keys = [new_key(floor, rank) for rank in sorted(ranks)]
        best = self._search(workspace, keys, total + 1, EXACT, turns)
        return Plan(self._spell(best), total, proven=True)

    def floor(self, workspace: Workspace) -> int:
        """The lowest floor of any guess."""
        measure = floor_for(self.space, self.codes)
        return len(self) + measure_of(self._shortlist(workspace, measure, NO_BAR, 1)[0])

    def contenders(self, workspace: Workspace, bound: int) -> list[int]:
        """The keys of the guesses whose floors are under `bound`, lowest floor first."""
        measure, bar = floor_for(self.space, self.codes), new_key(bound - len(self), 0)
        return sorted(self._shortlist(workspace, measure, bar, ALL))

    def lowest_total(self, workspace: Workspace, keys: list[int], bound: int, turns: int) -> int:
        """The lowest total of any of these contenders; at most `bound`."""
        return measure_of(self._search(workspace, keys, bound, EXACT, turns))

    def _spell(self, key: int) -> str:
        return spell(self.space, guess_of(key))

    def _shortlist(self, workspace: Workspace, measure: int, bar: int, keep: int) -> list[int]:
        stack = workspace.stack
        count = shortlist(self.space, workspace, self.codes, measure, bar, keep, stack)
        if is_spent(workspace):
            raise OutOfBudgetError
        keys: list[int] = stack[:count].tolist()
        return keys

    def _search(
        self, workspace: Workspace, keys: list[int], bound: int, width: int, turns: int
    ) -> int:
        guesses, stack = np.array(keys, np.int64), workspace.stack
        best = search(self.space, workspace, self.codes, guesses, bound, width, turns, stack)
        if is_spent(workspace):
            raise OutOfBudgetError
        return best


@functools.lru_cache(maxsize=64)
def remaining_after(rules: Rules, rows: tuple[Row, ...]) -> Remaining:
    """The codes that fit `rows`. There must be one."""
    if not rows:
        return Remaining(rules, space_of(rules), np.arange(rules.size, dtype=np.int64))
    before, (guess, clue) = remaining_after(rules, rows[:-1]), rows[-1]
    if rules.repeats or not has_repeat(guess):
        return Remaining(rules, before.space, before.parts(guess)[clue].codes.copy())
    # The kernels know a guess by its index among the legal codes, and this one has none.
    allowed = code_space(rules).giving(guess, clue).to_bytes(rules.size // 8 + 1, "little")
    fits = np.unpackbits(np.frombuffer(allowed, np.uint8), bitorder="little")
    return Remaining(rules, before.space, before.codes[fits[before.codes] == 1])
