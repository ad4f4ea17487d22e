"""The `best` strategy, and what any other guess costs beside it.

Both solvers play it, each with its own `Searcher`. Every function takes rows that have been read
and that some code fits. Budgets count work, not time, and every search starts from an empty memo,
so an answer depends on its arguments alone. Any number of threads may call at once.
"""

import functools

from codebreaker.game.rows import Row, has_repeat
from codebreaker.game.rules import Rules
from codebreaker.solver import book
from codebreaker.solver.canonical import canonical_rows, respelling_for
from codebreaker.solver.plan import FEW, Plan
from codebreaker.solver.questions import Appraisal, Choice
from codebreaker.solver.searcher import Searcher

BUDGET = 3_000_000
"""The work that one search may do: some 50 ms if it is compiled, and a few times that if not.

A choice makes at most two searches, and an appraisal three.
"""

DEFAULT_GAMES = (Rules(4, 6, repeats=True), Rules(4, 6, repeats=False))

_SMALL = "3x3r 3x3u 3x4r 3x4u 3x5r 3x5u 3x6r 3x6u 3x7r 3x7u 3x8u 4x3r 4x4r 4x4u 4x5r 4x5u 5x3r 5x5u"

ALWAYS_EXACT = (*DEFAULT_GAMES, *map(Rules.parse, _SMALL.split()))
"""The rule sets that are small enough to search any game to the end, with no budget."""

TABLED = (*ALWAYS_EXACT, *map(Rules.parse, ("3x8r", "3x9u", "3x10u", "4x7u", "5x4r")))
"""Those whose hard cases the plain solver has in a table.

The last few keep their budget, since several poor guesses can leave a case that takes it seconds.
"""


def choose(searcher: Searcher, rules: Rules, rows: tuple[Row, ...]) -> Choice:
    """The best guess that the book holds or the budget can find."""
    if _is_easy(searcher, rules, rows):
        plan = _solve(searcher, rules, rows)
        return Choice(plan.guess, plan.proven)
    rows = _telling(searcher, rules, rows)
    plan = _plan(searcher, rules, canonical_rows(rules, rows))
    return Choice(respelling_for(rules, _guesses(rows)).from_canonical(plan.guess), plan.proven)


def appraise(searcher: Searcher, rules: Rules, rows: tuple[Row, ...], guess: str) -> Appraisal:
    """How `guess` compares with the guess that `choose` gives."""
    best = choose(searcher, rules, rows).guess
    if _is_easy(searcher, rules, rows):
        plan, budget = _solve(searcher, rules, rows), None
    else:
        rows = _telling(searcher, rules, rows)
        guess = respelling_for(rules, (*_guesses(rows), guess)).to_canonical(guess)
        rows = canonical_rows(rules, rows)
        plan, budget = _plan(searcher, rules, rows), BUDGET
    count = searcher.count(rules, rows)
    extra, proven = _extra(searcher, rules, rows, plan, guess, budget)
    return Appraisal(best, extra / count, proven, plan.total / count)


def _extra(
    searcher: Searcher,
    rules: Rules,
    rows: tuple[Row, ...],
    plan: Plan,
    guess: str,
    budget: int | None,
) -> tuple[float, bool]:
    """How much `guess` adds to the plan's total, and whether that is exact."""
    wasted = searcher.count(rules, rows)  # One more guess for every code.
    if guess == plan.guess:
        return 0, plan.proven
    if searcher.tells_nothing(rules, rows, guess):
        return wasted, plan.proven
    if plan.proven and (total := searcher.total_after(rules, rows, guess, budget)) is not None:
        return total - plan.total, True
    extra = searcher.estimate_after(rules, rows, guess)
    extra -= searcher.estimate_after(rules, rows, plan.guess)
    return min(max(extra, 0), wasted), False


def _is_easy(searcher: Searcher, rules: Rules, rows: tuple[Row, ...]) -> bool:
    # Given rows that no game allows can leave far harder cases than any game does.
    is_playable = rules.repeats or not any(map(has_repeat, _guesses(rows)))
    return (rules in ALWAYS_EXACT and is_playable) or searcher.count(rules, rows) <= FEW


@functools.lru_cache(maxsize=4096)
def _solve(searcher: Searcher, rules: Rules, rows: tuple[Row, ...]) -> Plan:
    return searcher.solve(rules, rows)


@functools.lru_cache(maxsize=4096)
def _plan(searcher: Searcher, rules: Rules, canonical: tuple[Row, ...]) -> Plan:
    return book.look_up(rules, canonical) or searcher.plan(rules, canonical, BUDGET)


def _telling(searcher: Searcher, rules: Rules, rows: tuple[Row, ...]) -> tuple[Row, ...]:
    """`rows` without those that ruled nothing out."""
    sizes = [searcher.count(rules, rows[:count]) for count in range(len(rows) + 1)]
    return tuple(row for turn, row in enumerate(rows) if sizes[turn + 1] < sizes[turn])


def _guesses(rows: tuple[Row, ...]) -> tuple[str, ...]:
    return tuple(row.guess for row in rows)
