"""`codebreaker evaluate`: play strategies against every secret."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from codebreaker.cli.options import JsonOption, RulesArgument
from codebreaker.cli.output_file import check_writable, write_whole
from codebreaker.cli.progress import showing_progress
from codebreaker.cli.statuses import ANSWER_IS_NO
from codebreaker.cli.typed import naming
from codebreaker.game.errors import InputError
from codebreaker.game.rows import MAX_ROWS
from codebreaker.game.rules import Rules
from codebreaker.game.words import listing
from codebreaker.solver.strategies import MAX_THREADS, Strategy, read_strategy


def evaluate(
    rules: RulesArgument,
    strategy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help=f"How to pick guesses: {listing(Strategy, 'or')}. The default is best, which the "
            "coach plays. To compare several, repeat this or put commas between them.",
        ),
    ] = None,
    opening: Annotated[
        str | None, typer.Option(metavar="CODE", help="Play this first guess.")
    ] = None,
    max_guesses: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=MAX_ROWS, help="Win every game in N, or exit with status 1."
        ),
    ] = None,
    threads: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MAX_THREADS,
            help="Threads to search on. The result is the same. The default is one, or every core "
            "for a long proof.",
        ),
    ] = None,
    tree: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the whole strategy here, as JSON.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Play a strategy against every secret, and count its guesses.

    \b
    Examples:
      codebreaker evaluate 4x6r --strategy minimax
      codebreaker evaluate 4x6r --strategy knuth,entropy,optimal --opening AABB
      codebreaker evaluate 4x6r --strategy optimal --max-guesses 5
      codebreaker evaluate 4x7r --strategy optimal --tree 4x7r.json
      codebreaker evaluate 6x8r --strategy most-parts --threads 2 --json
    """
    with naming("RULES"):
        parsed = Rules.parse(rules)
    with naming("--strategy"):
        strategies = _read_strategies(parsed, strategy or [Strategy.BEST])
    with naming("--opening"):
        opening = None if opening is None else parsed.read_code(opening)
    if tree is not None:
        with naming("--tree"):
            if len(strategies) > 1:
                raise InputError("A file holds one strategy. Name only one with --strategy.")
            check_writable(tree)

    from codebreaker.study import Comparison, OverLimit, OverLimitError, Result, built_in
    from codebreaker.study.figures import json_fields

    results: list[Result | OverLimit] = []
    for name in strategies:
        try:
            with showing_progress(parsed, name) as (advance, report):
                results.append(
                    built_in.play(parsed, name, opening, max_guesses, threads, advance, report)
                )
        except OverLimitError as error:
            results.append(OverLimit(parsed, name.value, str(error)))
    first, *others = results
    if tree is not None and isinstance(first, Result):
        with naming("--tree"):
            write_whole(tree, first.to_json())
    if as_json:
        typer.echo(json.dumps(list(map(json_fields, results)) if others else json_fields(first)))
    elif others:
        typer.echo(Comparison(tuple(results)))
    else:
        typer.echo(first.failure if isinstance(first, OverLimit) else first)
    if any(isinstance(result, OverLimit) for result in results):
        raise typer.Exit(ANSWER_IS_NO)


def _read_strategies(rules: Rules, options: Sequence[str]) -> list[Strategy]:
    """Each one named, once, in the order given."""
    names = " ".join(options).lower().replace(",", " ").split() or options
    strategies = list(dict.fromkeys(map(read_strategy, names)))
    for strategy in strategies:
        strategy.check_reach(rules)
    return strategies
