"""Spending a budget of work on one position."""

import contextlib

from codebreaker.solver.desk import UNLIMITED, Desk, allow
from codebreaker.solver.position import NO_BOUND, OutOfBudgetError, Plan, Position

_WIDTHS = (2, 4, 8, 16, 32, 64, 128, 256)
_SAMPLE_FINALISTS = 32


def plan_within(desk: Desk, position: Position, budget: int) -> Plan:
    """The best plan that about `budget` units of work can find. A proof gets the first half."""
    allow(desk, budget // 2)
    if len(position) <= 400:
        with contextlib.suppress(OutOfBudgetError):
            return position.solve(desk)
    allow(desk, UNLIMITED)
    affordable = 64 * max(1, budget // 2 // int(position.space["size"]))
    if len(position) > affordable:
        guess = position.promising_on_sample(desk, _SAMPLE_FINALISTS, affordable)[0]
        return Plan(guess, position.estimate_after(guess), proven=False)
    guesses = position.promising(desk, _WIDTHS[-1])
    best = Plan(guesses[0], position.estimate_after(guesses[0]), proven=False)
    allow(desk, budget // 2)
    bound = NO_BOUND
    with contextlib.suppress(OutOfBudgetError):
        for width in _WIDTHS:
            for guess in dict.fromkeys([best.guess, *guesses[:width]]):
                if (total := position.total_after(desk, guess, width // 2, bound)) < bound:
                    best, bound = Plan(guess, total, proven=False), total
    return best
