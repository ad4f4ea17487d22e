"""`codebreaker check`: replay a strategy's tree against every secret."""

import json
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from codebreaker.cli.options import JsonOption, PegsOption
from codebreaker.cli.statuses import ANSWER_IS_NO
from codebreaker.cli.typed import naming
from codebreaker.game.errors import InputError, quote


def check(
    tree: Annotated[
        str, typer.Argument(metavar="TREE", help="A JSON file, or - for standard input.")
    ],
    as_json: JsonOption = False,
    names: PegsOption = None,
) -> None:
    """Replay a strategy's tree against every secret.

    TREE is as `evaluate --tree` writes it, from any program. If it fails a secret, or states a
    wrong total, this says so and exits with status 1.

    \b
    Examples:
      codebreaker evaluate 4x6r --strategy knuth --tree knuth.json
      codebreaker check knuth.json
      codebreaker check mine.json --pegs RGBYKW --json
    """
    from codebreaker.cli.replay import WrongTreeError, replay
    from codebreaker.cli.tree_file import read_tree_file
    from codebreaker.study.figures import json_fields

    with naming("TREE"):
        try:
            with nullcontext(sys.stdin.buffer) if tree == "-" else Path(tree).open("rb") as opened:
                file = read_tree_file(opened, names)
        except OSError as error:
            raise InputError(f"cannot read {quote(tree)}. {error.strerror}.") from None
    try:
        result = replay(file)
    except WrongTreeError as error:
        about = {"rules": str(file.pegs.rules), "strategy": file.strategy}
        failure = about | {"failure": str(error), "secret": error.secret}
        typer.echo(json.dumps(failure) if as_json else str(error))
        raise typer.Exit(ANSWER_IS_NO) from None
    verdict = "The tree finds every secret" + (
        "" if file.total is None else ", in its stated total"
    )
    typer.echo(json.dumps(json_fields(result)) if as_json else f"{verdict}.\n\n{result}")
