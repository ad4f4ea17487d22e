"""Spending a budget of work on one position: on a proof, or on the best guess it can buy."""

import contextlib

from codebreaker.solver.desk import UNLIMITED, Desk, allow
from codebreaker.solver.position import NO_BOUND, OutOfBudgetError, Plan, Position

_PROVABLE = 1500
"""With more codes than this, a proof is not worth starting."""

_ROUNDS = (1, 4, 16)
"""The width at which each round searches its guesses."""

_SAMPLE_FINALISTS = 32


def prove(desk: Desk, position: Position, budget: int) -> Plan | None:
    """The optimal plan, if the budget is enough to find it."""
    if len(position) <= _PROVABLE:
        allow(desk, budget)
        with contextlib.suppress(OutOfBudgetError):
            return position.solve(desk)
    return None


def approximate(desk: Desk, position: Position, budget: int) -> Plan:
    """The best plan from one scan of the guesses, and then as much search as the budget allows."""
    allow(desk, UNLIMITED)
    affordable = 64 * max(1, budget // int(position.space["size"]))
    if len(position) > affordable:
        guesses = position.promising_on_sample(desk, _SAMPLE_FINALISTS, affordable)[:1]
    else:
        guesses = position.promising(desk, min(max(budget // len(position) // 200, 4), 1024))
    guessed = Plan(guesses[0], position.estimate_after(guesses[0]), proven=False)
    return (len(guesses) > 1 and _race(desk, position, guesses, budget)) or guessed


def _race(desk: Desk, position: Position, guesses: list[int], budget: int) -> Plan | None:
    """Search many guesses narrowly, then the leaders more widely. The rounds share the budget."""
    best, lowest = None, NO_BOUND
    # A guess that is further behind than this needs no exact place in the order.
    margin = 2 + len(position) // 100
    for played, width in enumerate(_ROUNDS):
        allow(desk, budget // (len(_ROUNDS) - played))
        totals: dict[int, int] = {}
        with contextlib.suppress(OutOfBudgetError):
            for guess in guesses:
                totals[guess] = total = position.total_after(desk, guess, width, lowest + margin)
                if total < lowest:
                    best, lowest = Plan(guess, total, proven=False), total
        budget -= int(desk["work"])
        guesses = sorted(totals, key=totals.__getitem__)
    return best
