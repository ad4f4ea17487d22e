"""The plain solver: the table or a search where they reach, and an estimate elsewhere."""

import contextlib
from dataclasses import dataclass

from codebreaker.game.codes import code_space
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver import best
from codebreaker.solver.plain import estimate, table
from codebreaker.solver.plain.budget import Budget, OutOfBudgetError
from codebreaker.solver.plain.codes import fitting, fitting_set
from codebreaker.solver.plain.search import Search
from codebreaker.solver.plan import Plan
from codebreaker.solver.questions import Appraisal, Choice

_PROVABLE = 80
"""With more codes than this, a search that has a budget is not worth starting without a table."""


class PlainSolver:
    """Exact in the small games. Elsewhere it proves less than the compiled solver does."""

    def choose(self, rules: Rules, rows: tuple[Row, ...]) -> Choice:
        return best.choose(PlainSearcher(), rules, rows)

    def appraise(self, rules: Rules, rows: tuple[Row, ...], guess: str) -> Appraisal:
        return best.appraise(PlainSearcher(), rules, rows, guess)


@dataclass(frozen=True)
class PlainSearcher:
    """A `Searcher`. All are equal, so `best` keeps one set of answers for them."""

    def count(self, rules: Rules, rows: tuple[Row, ...]) -> int:
        return fitting_set(rules, rows).bit_count()

    def tells_nothing(self, rules: Rules, rows: tuple[Row, ...], guess: str) -> bool:
        return len(code_space(rules).parts(fitting_set(rules, rows), guess)) == 1

    def solve(self, rules: Rules, rows: tuple[Row, ...]) -> Plan:
        return _solve(Search(rules, Budget()), rules, rows)

    def plan(self, rules: Rules, rows: tuple[Row, ...], budget: int) -> Plan:
        if _is_worth_searching(rules, self.count(rules, rows)):
            with contextlib.suppress(OutOfBudgetError):
                return _solve(Search(rules, Budget(budget)), rules, rows)
        return estimate.good_plan(rules, fitting_set(rules, rows))

    def total_after(
        self, rules: Rules, rows: tuple[Row, ...], guess: str, budget: int | None
    ) -> int | None:
        sizes = code_space(rules).partition(fitting_set(rules, rows), guess)
        if budget is not None and not _is_worth_searching(rules, max(sizes.values())):
            return None
        search = Search(rules, Budget(budget))
        later = [(*rows, Row(guess, clue)) for clue in sizes if clue.exact < rules.positions]
        with contextlib.suppress(OutOfBudgetError):
            return sum(sizes.values()) + sum(int(_solve(search, rules, r).total) for r in later)
        return None

    def estimate_after(self, rules: Rules, rows: tuple[Row, ...], guess: str) -> float:
        return estimate.estimate_after(rules, fitting_set(rules, rows), guess)


def _is_worth_searching(rules: Rules, codes: int) -> bool:
    return codes <= _PROVABLE or rules in best.TABLED


def _solve(search: Search, rules: Rules, rows: tuple[Row, ...]) -> Plan:
    if rules in best.TABLED and (plan := table.look_up(rules, rows)):
        return plan
    option = search.best(fitting(rules, rows))
    return Plan(option.guess, option.total, proven=True)
