"""The exact search for the guess with the lowest *total*: the guesses summed over every code.

Every remaining code pays for the next guess, and then each part is a smaller game of its own:

    def total(codes):
        return min(total_after(codes, guess) for guess in guesses)

    def total_after(codes, guess):
        return len(codes) + sum(total(part) for part in split(codes, guess) if part != (guess,))

`Search` is those two functions, with a way to give up early. Each takes a *bound*, the total to
beat, and stops as soon as a *floor*, a number that the total cannot be under, has reached it.
"""

import sys

from codebreaker.game.rules import Rules
from codebreaker.solver.plain.budget import Budget
from codebreaker.solver.plain.codes import Codes, split
from codebreaker.solver.plain.floors import Floors, Option

NO_BOUND = sys.maxsize


class Search:
    """Remembers what it learns. Any method raises `OutOfBudgetError` once the budget is spent."""

    def __init__(self, rules: Rules, budget: Budget) -> None:
        self._budget = budget
        self._options = Floors(rules, budget).options
        self._floors: dict[Codes, int] = {}
        self._solved: set[Codes] = set()

    def best(self, codes: Codes, bound: int = NO_BOUND) -> Option:
        """The best guess with its total, or no guess and `bound` if none is under that."""
        best = Option(bound)
        for option in self._options(codes):
            if option >= best:
                break  # Even its floor loses, and those that follow are no lower.
            wins_a_tie = option._replace(total=best.total) < best
            total = self.total_after(codes, option.guess, best.total + wins_a_tie)
            best = min(best, option._replace(total=total))
        return best

    def total_after(self, codes: Codes, guess: str, bound: int = NO_BOUND) -> int:
        """The lowest total that starts with `guess` if it is under `bound`, or else a floor."""
        self._budget.spend_on_codes(len(codes))
        parts = sorted((part for part in split(codes, guess) if part != (guess,)), key=len)
        total = len(codes) + sum(map(self._floor, parts))
        # One code or two meet their floor. Larger parts raise theirs, the cheap way first.
        parts = [part for part in parts if len(part) > 2]
        for part in reversed(parts):
            if total < bound:
                total += self._glance(part)
        for part in parts:
            if total < bound:
                total += self._solve(part, slack=bound - total)
        return total

    def _floor(self, codes: Codes) -> int:
        """The highest floor known. At first: one code is guessed at once, and the rest next."""
        return self._floors.get(codes, 2 * len(codes) - 1)

    def _glance(self, codes: Codes) -> int:
        """Raise the floor to that of the most promising guess. Returns how much it rose."""
        if codes in self._floors:
            return 0
        return self._raise_floor(codes, next(self._options(codes)).total)

    def _solve(self, codes: Codes, slack: int) -> int:
        """Raise the floor to the total, but by `slack` at most. Returns how much it rose."""
        if codes in self._solved:
            return 0
        best = self.best(codes, self._floor(codes) + slack)
        if best.guess:
            self._solved.add(codes)
        return self._raise_floor(codes, best.total)

    def _raise_floor(self, codes: Codes, floor: int) -> int:
        rise = floor - self._floor(codes)
        self._floors[codes] = floor
        return rise
