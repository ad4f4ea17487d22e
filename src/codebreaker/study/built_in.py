"""Playing one of the solver's own strategies against every secret."""

from collections.abc import Callable

from codebreaker.game.rules import Rules
from codebreaker.solver import evaluation
from codebreaker.solver.standing import Standing
from codebreaker.solver.strategies import read_strategy
from codebreaker.study.results import Result
from codebreaker.study.wording import name_of


def play(
    rules: Rules,
    name: str,
    opening: str | None,
    max_guesses: int | None,
    threads: int | None = None,
    advance: Callable[[int], object] = lambda secrets: None,
    report: Callable[[Standing], object] = lambda standing: None,
) -> Result:
    """The result of the strategy called `name`, telling `advance` and `report` how far it is."""
    strategy = read_strategy(name_of(name))
    threads = threads or strategy.usual_threads(rules)
    played = evaluation.evaluate(
        rules, strategy, threads, advance, opening=opening, max_guesses=max_guesses, report=report
    )
    return Result(rules, strategy.value, played.histogram, played.seconds, played.tree)
