"""Spending a budget of work on one turn: on a proof, or on the best guess it can buy."""

import contextlib

from codebreaker.solver.kernels.drivers.remaining import OutOfBudgetError, Remaining
from codebreaker.solver.kernels.search import NEVER
from codebreaker.solver.kernels.workspace import UNLIMITED, Workspace, allow
from codebreaker.solver.plan import Plan

_PROVABLE = 1500
"""With more codes than this, a proof is not worth starting."""

_ROUNDS = (1, 4, 16)
"""The width at which each round searches its guesses."""

_SAMPLE_FINALISTS = 32


def prove(workspace: Workspace, remaining: Remaining, budget: int) -> Plan | None:
    """The optimal plan, if the budget is enough to find it."""
    if len(remaining) <= _PROVABLE:
        allow(workspace, budget)
        with contextlib.suppress(OutOfBudgetError):
            return remaining.solve(workspace)
    return None


def approximate(workspace: Workspace, remaining: Remaining, budget: int) -> Plan:
    """The best plan from one scan of the guesses, and then as much search as the budget allows."""
    allow(workspace, UNLIMITED)
    affordable = 64 * max(1, budget // remaining.rules.size)
    if len(remaining) > affordable:
        guesses = remaining.promising_on_sample(workspace, _SAMPLE_FINALISTS, affordable)[:1]
    else:
        guesses = remaining.promising(workspace, min(max(budget // len(remaining) // 200, 4), 1024))
    guessed = Plan(guesses[0], remaining.estimate_after(guesses[0]), proven=False)
    return (len(guesses) > 1 and _race(workspace, remaining, guesses, budget)) or guessed


def _race(
    workspace: Workspace, remaining: Remaining, guesses: list[str], budget: int
) -> Plan | None:
    """Search many guesses narrowly, then the leaders more widely. One budget covers all rounds."""
    best, lowest = None, NEVER
    # A guess that is further behind than this needs no exact total.
    margin = 2 + len(remaining) // 100
    for played, width in enumerate(_ROUNDS):
        allow(workspace, budget // (len(_ROUNDS) - played))
        totals: dict[str, int] = {}
        with contextlib.suppress(OutOfBudgetError):
            for guess in guesses:
                totals[guess] = total = remaining.total_after(
                    workspace, guess, width, lowest + margin
                )
                if total < lowest:
                    best, lowest = Plan(guess, total, proven=False), total
        budget -= int(workspace.work)
        guesses = sorted(totals, key=totals.__getitem__)
    return best
