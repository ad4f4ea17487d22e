"""How a strategy does against every secret."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from codebreaker.game.errors import InputError, quote
from codebreaker.game.rules import Rules, require_rules
from codebreaker.solver.compiled import CompiledSolver, is_installed
from codebreaker.solver.strategies import Strategy, Tree, read_strategy

MAX_THREADS = 64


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
) -> Evaluation:
    """Play every secret, telling `advance` how many more are done. Threads change only the time.

    Raises `InputError`, before any kernel is loaded, for a wrong argument, for a search out of
    reach, or if Numba is not installed.
    """
    require_rules(rules)
    strategy = read_strategy(strategy)
    strategy.check_reach(rules)
    if type(threads) is not int or not 1 <= threads <= MAX_THREADS:
        raise InputError(f"Threads is a whole number, 1 to {MAX_THREADS}, not {quote(threads)}.")
    if not callable(advance):
        raise InputError(f"Advance is a function of the secrets done, not {quote(advance)}.")
    if not is_installed():
        raise InputError(
            "Evaluating a strategy needs Numba and NumPy, which are not installed. "
            "Playing, solving and reviewing work without them."
        )

    from codebreaker.solver.kernels.drivers.player import Player

    player = Player(rules, strategy, threads, CompiledSolver())
    began = time.perf_counter()
    player.play(advance)
    seconds = time.perf_counter() - began
    return Evaluation(rules, player.histogram(), seconds, player.tree)
