"""Playing one of the solver's own strategies against every secret."""

from collections.abc import Callable

from codebreaker.game.rules import Rules
from codebreaker.solver import evaluation
from codebreaker.solver.strategies import read_strategy
from codebreaker.study.results import Result
from codebreaker.study.wording import name_of


def play(
    rules: Rules,
    name: str,
    opening: str | None,
    max_guesses: int | None,
    threads: int = 1,
    advance: Callable[[int], object] = lambda secrets: None,
) -> Result:
    """The result of the strategy called `name`. `advance` is told as more secrets are done."""
    strategy = read_strategy(name_of(name))
    played = evaluation.evaluate(
        rules, strategy, threads, advance, opening=opening, max_guesses=max_guesses
    )
    return Result(rules, strategy.value, played.histogram, played.seconds, played.tree)
