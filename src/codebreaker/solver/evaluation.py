"""How a strategy does against every secret."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from codebreaker.game.errors import InputError, quote
from codebreaker.game.rules import Rules, require_rules
from codebreaker.game.words import count
from codebreaker.solver.compiled import CompiledSolver, is_installed
from codebreaker.solver.standing import Standing
from codebreaker.solver.strategies import MAX_THREADS, Strategy, Tree, read_strategy


class OverLimitError(InputError):
    """A strategy needs more guesses than `max_guesses` allows. For `optimal`, every one does."""


@dataclass(frozen=True, slots=True, eq=False)
class Evaluation:
    """How a strategy played every secret of a rule set."""

    rules: Rules
    histogram: list[int]
    """How many secrets took one guess, how many took two, and so on up to the worst."""
    seconds: float
    """The time of the play alone, once the kernels and the rule set's tables are loaded."""
    tree: Callable[[], Tree]
    """Builds the whole strategy."""

    @property
    def total(self) -> int:
        """The guesses summed over every secret."""
        return sum(guesses * secrets for guesses, secrets in enumerate(self.histogram, 1))


def evaluate(
    rules: Rules,
    strategy: Strategy | str,
    threads: int = 1,
    advance: Callable[[int], object] = lambda secrets: None,
    *,
    opening: str | None = None,
    max_guesses: int | None = None,
    report: Callable[[Standing], object] = lambda standing: None,
) -> Evaluation:
    """Play every secret, telling `advance` how many more are done. Threads change only the time.

    `opening` fixes the first guess. With `max_guesses`, `optimal` finds the lowest total of the
    strategies that never need more, and the others play as usual. Either way, `OverLimitError` says
    that the limit was not kept. A long proof comes before any secret is played, and tells `report`
    how it stands.

    Raises `InputError`, before any kernel is loaded, for a wrong argument, for a search out of
    reach, or if Numba is not installed, or does not load.
    """
    require_rules(rules)
    strategy = read_strategy(strategy)
    strategy.check_reach(rules)
    if type(threads) is not int or not 1 <= threads <= MAX_THREADS:
        raise InputError(f"Threads is a whole number, 1 to {MAX_THREADS}, not {quote(threads)}.")
    if not callable(advance):
        raise InputError(f"Advance is a function of the secrets done, not {quote(advance)}.")
    opening = read_opening(rules, opening)
    check_limit(max_guesses)
    if not is_installed():
        raise InputError(
            "Evaluating a strategy needs Numba, which is not installed, or does not load. "
            "Playing, solving and reviewing work without it."
        )

    from codebreaker.solver.kernels.drivers.player import Player

    player = Player(rules, strategy, threads, CompiledSolver(), opening, max_guesses)
    began = time.perf_counter()
    finished = (not strategy.is_long(rules) or player.prove(report)) and player.play(advance)
    seconds = time.perf_counter() - began
    histogram = player.histogram()
    if max_guesses is not None and (not finished or len(histogram) > max_guesses):
        raise OverLimitError(_over_limit(rules, strategy, opening, max_guesses, histogram))
    return Evaluation(rules, histogram, seconds, player.tree)


def check_limit(limit: object) -> None:
    """Raise `InputError` unless `limit` is None or a number of guesses."""
    if limit is not None and (type(limit) is not int or limit < 1):
        raise InputError(f"The limit on guesses is a whole number from 1, not {quote(limit)}.")


def read_opening(rules: Rules, opening: object) -> str | None:
    """The legal code that `opening` spells, if one is given."""
    if opening is None:
        return None
    if not isinstance(opening, str):
        example = rules.code_at(0)
        raise InputError(f'The opening is a code such as "{example}", not {quote(opening)}.')
    try:
        return rules.read_code(opening)
    except InputError as error:
        raise InputError(f"The opening {quote(opening)} is not legal. {error}") from None


def _over_limit(
    rules: Rules, strategy: Strategy, opening: str | None, limit: int, histogram: list[int]
) -> str:
    """Why the limit was not kept. The histogram matters only if the strategy ignores limits."""
    guesses = count(limit, "guess")
    if strategy is Strategy.OPTIMAL:
        which = f"strategy that opens with {opening}" if opening else "strategy"
        return f"No {which} finds every secret of {rules} within {guesses}."
    return (
        f"At {rules}, {strategy} needs more than {guesses} for "
        f"{count(sum(histogram[limit:]), 'secret')}, and {len(histogram)} at worst."
    )
