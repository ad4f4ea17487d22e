"""The searches that `best` asks for, in its own terms: rules, rows and letters."""

import threading

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver.kernels.drivers.planning import approximate, prove
from codebreaker.solver.kernels.drivers.remaining import OutOfBudgetError, remaining_after
from codebreaker.solver.kernels.workspace import UNLIMITED, Workspace, allow, forget, new_workspace
from codebreaker.solver.plan import Plan

_MEMO_BITS = 18


class Searcher(threading.local):
    """Each thread has a workspace of its own, and each search starts from an empty memo."""

    def __init__(self) -> None:
        self._workspace = new_workspace(_MEMO_BITS)

    def count(self, rules: Rules, rows: tuple[Row, ...]) -> int:
        """How many codes fit."""
        return len(remaining_after(rules, rows))

    def tells_nothing(self, rules: Rules, rows: tuple[Row, ...], guess: str) -> bool:
        """Whether every code that fits gives `guess` the same clue."""
        return len(remaining_after(rules, rows).parts(guess)) == 1

    def solve(self, rules: Rules, rows: tuple[Row, ...]) -> Plan:
        """The optimal plan, however long it takes."""
        return remaining_after(rules, rows).solve(self._fresh(None))

    def plan(self, rules: Rules, rows: tuple[Row, ...], budget: int) -> Plan:
        """The optimal plan if one budget can prove it, or else the best that a second can find."""
        workspace, remaining = self._fresh(budget), remaining_after(rules, rows)
        return prove(workspace, remaining, budget) or approximate(workspace, remaining, budget)

    def total_after(
        self, rules: Rules, rows: tuple[Row, ...], guess: str, budget: int | None
    ) -> int | None:
        """The lowest total that starts with `guess`, unless the search overruns its budget."""
        try:
            return remaining_after(rules, rows).total_after(self._fresh(budget), guess)
        except OutOfBudgetError:
            return None

    def estimate_after(self, rules: Rules, rows: tuple[Row, ...], guess: str) -> float:
        """The total that good play typically needs, starting with `guess`."""
        return remaining_after(rules, rows).estimate_after(guess)

    def _fresh(self, budget: int | None) -> Workspace:
        forget(self._workspace)
        allow(self._workspace, UNLIMITED if budget is None else budget)
        return self._workspace
