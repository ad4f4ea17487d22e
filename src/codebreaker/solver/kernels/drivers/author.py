"""Finding a book's plans, by following the best guess down every branch of the game."""

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver.canonical import respelling_for
from codebreaker.solver.kernels.drivers.planning import approximate, prove
from codebreaker.solver.kernels.drivers.remaining import Remaining, remaining_after
from codebreaker.solver.kernels.workspace import UNLIMITED, allow, new_workspace
from codebreaker.solver.plan import FEW, Plan
from codebreaker.solver.strategies import Strategy


class Author:
    """Gives each search `effort` for each remaining code, and at least `least_budget` in all."""

    def __init__(self, rules: Rules, effort: int, least_budget: int) -> None:
        self._rules, self._effort, self._least_budget = rules, effort, least_budget
        self._workspace = new_workspace()
        self._plans: dict[tuple[Row, ...], Plan] = {}

    def plan_game(self, exact: bool) -> dict[tuple[Row, ...], Plan]:
        """The plans by their canonical rows. With `exact`, no search has a budget."""
        if exact and Strategy.OPTIMAL.is_long(self._rules):
            from codebreaker.solver.kernels.drivers.proof import Proof

            # A tie goes to the first in the alphabet, so a proof's rows are canonical already.
            self._plans = Proof(self._rules, Strategy.OPTIMAL.usual_threads(self._rules)).run()
        self._cover((), remaining_after(self._rules, ()), exact)
        return self._plans

    def _cover(self, rows: tuple[Row, ...], remaining: Remaining, exact: bool) -> int:
        """Plan the guess after `rows` and all that follow, and return the total that they reach."""
        plan = self._plans.get(rows) or self._plan(remaining, exact)
        if len(remaining) <= FEW:
            return int(plan.total)
        guesses = (*(row.guess for row in rows), plan.guess)
        guess = respelling_for(self._rules, guesses).to_canonical(plan.guess)
        total = len(remaining) + sum(
            self._cover((*rows, Row(guess, clue)), part, plan.proven)
            for clue, part in remaining.parts(guess).items()
            if clue.exact < self._rules.positions
        )
        self._plans[rows] = Plan(guess, total, plan.proven)
        return total

    def _plan(self, remaining: Remaining, exact: bool) -> Plan:
        if exact or len(remaining) <= FEW:
            allow(self._workspace, UNLIMITED)
            return remaining.solve(self._workspace)
        budget = self._effort * len(remaining)
        proof = prove(self._workspace, remaining, max(self._least_budget, budget // 4))
        return proof or approximate(self._workspace, remaining, max(self._least_budget, budget))
