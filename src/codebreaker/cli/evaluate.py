"""`codebreaker evaluate`: play a strategy against every secret."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from codebreaker.cli.options import JsonOption, RulesArgument
from codebreaker.cli.output_file import check_writable, write_whole
from codebreaker.cli.typed import naming
from codebreaker.game.rules import Rules
from codebreaker.game.words import count
from codebreaker.solver.strategies import Strategy

if TYPE_CHECKING:
    from codebreaker.solver.evaluation import Evaluation

_BAR_WIDTH = 40


def evaluate(
    rules: RulesArgument,
    strategy: Annotated[
        Strategy,
        typer.Option(case_sensitive=False, help="How to pick guesses. The coach plays best."),
    ] = Strategy.BEST,
    threads: Annotated[
        int, typer.Option(min=1, max=64, help="Threads to search on. The result is the same.")
    ] = 1,
    tree: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the whole strategy here, as JSON.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play a strategy against every secret, and count its guesses.

    \b
    Examples:
      codebreaker evaluate 4x6r --strategy minimax
      codebreaker evaluate 4x7r --strategy optimal --tree 4x7r.json
      codebreaker evaluate 6x8r --strategy most-parts --threads 2 --json
    """
    with naming("RULES"):
        parsed = Rules.parse(rules)
    with naming("--strategy"):
        strategy.check_reach(parsed)
    if tree is not None:
        with naming("--tree"):
            check_writable(tree)

    evaluation = _play(parsed, strategy, threads)
    if tree is not None:
        whole = {"rules": str(parsed), "strategy": strategy, "total": evaluation.total}
        with naming("--tree"):
            write_whole(tree, json.dumps(whole | {"tree": evaluation.tree()}))
    if as_json:
        _print_json(evaluation, strategy)
    else:
        _print_summary(evaluation, strategy)


def _play(rules: Rules, strategy: Strategy, threads: int) -> "Evaluation":
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress, TimeElapsedColumn

    from codebreaker.solver import evaluation

    console = Console(stderr=True)
    columns = (*Progress.get_default_columns()[:2], MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        # No secret is done until the opening is chosen, which is most of an exact search. With no
        # total, the bar pulses.
        task = bar.add_task("Choosing the opening", total=None)

        def advance(done: int) -> None:
            bar.update(task, description="Secrets played", total=rules.size, advance=done)

        return evaluation.evaluate(rules, strategy, threads, advance)


def _print_json(evaluation: "Evaluation", strategy: Strategy) -> None:
    figures = {
        "rules": str(evaluation.rules),
        "strategy": strategy,
        "total": evaluation.total,
        "mean": evaluation.total / evaluation.rules.size,
        "worst": len(evaluation.histogram),
        "histogram": evaluation.histogram,
        "seconds": evaluation.seconds,
    }
    typer.echo(json.dumps(figures))


def _print_summary(evaluation: "Evaluation", strategy: Strategy) -> None:
    rules, histogram = evaluation.rules, evaluation.histogram
    lines = [
        f"{strategy} at {rules}: {count(rules.size, 'secret')} in {evaluation.seconds:.2f} s",
        f"Total  {count(evaluation.total, 'guess')}",
        f"Mean   {evaluation.total / rules.size:.4f}",
        f"Worst  {len(histogram)}",
        "",
        "Guesses  Secrets",
    ]
    for guesses, secrets in enumerate(histogram, 1):
        bar = "#" * -(-secrets * _BAR_WIDTH // max(histogram))
        lines.append(f"{guesses:>7}  {secrets:>7,}  {bar}")
    typer.echo("\n".join(lines))
