"""The entry point: which command runs, and which exit status it ends in."""

import gc
import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from codebreaker.cli import streams
from codebreaker.cli.check import check
from codebreaker.cli.evaluate import evaluate
from codebreaker.cli.export import export
from codebreaker.cli.puzzle import puzzle
from codebreaker.cli.review import review
from codebreaker.cli.serve import serve
from codebreaker.cli.solve import solve
from codebreaker.cli.statuses import BAD_INPUT, CLOSED_PIPE, FAILED, INTERRUPTED
from codebreaker.game.errors import InputError

EXAMPLES = """\b
Examples:
  codebreaker                  play in the browser
  codebreaker --port 9000      the same, on another port
  codebreaker export site      write the game as files, for any web host
  codebreaker solve 4x6r AABB=1,1 ACDE=0,2
  codebreaker review 4x6r --secret FEFC AABB CDEF FEFC
  codebreaker puzzle 4x6r --level 3
  codebreaker evaluate 4x6r --strategy minimax
  codebreaker check tree.json
"""

# Plain help keeps Rich out of the start-up, and leaves the examples as they are written.
app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, export, solve, review, puzzle, evaluate, check):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"codebreaker {version('codebreaker-games')}")
        raise typer.Exit


@app.callback(epilog=EXAMPLES)
def _codebreaker(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Show the version and exit."
        ),
    ] = False,
) -> None:
    """Code-breaking games with a coach. With no command, serves the games to your browser."""


def with_command(arguments: Sequence[str]) -> list[str]:
    """`arguments`, with `serve` in front unless they name a command or ask about the program."""
    if arguments and (
        not arguments[0].startswith("-") or arguments[0] in ("-h", "--help", "--version")
    ):
        return list(arguments)
    return ["serve", *arguments]


def run(arguments: Sequence[str]) -> int:
    """Run one command line, and return its exit status."""
    try:
        status = app(with_command(arguments), prog_name="codebreaker", standalone_mode=False)
    except typer.Abort:
        return INTERRUPTED
    except InputError as error:
        streams.complain(str(error))
        return BAD_INPUT
    except typer.TyperException as error:
        streams.complain(error.format_message().replace("Value error, ", ""))
        return BAD_INPUT
    except OSError as error:
        streams.complain(f"Reading or writing failed: {error}.")
        return FAILED
    except SystemExit as stop:
        # Typer and Rich both answer a closed pipe with status 1, which here means "no code fits".
        if isinstance(stop.__context__, BrokenPipeError):
            return CLOSED_PIPE
        raise
    return status or 0


def _load_quickly() -> None:
    """Most of a short command's time goes on importing, and some of that is needless."""
    # Modules leave no garbage, but by default it is looked for after every few hundred objects.
    gc.set_threshold(500_000)
    # NumPy starts a busy thread on each core, for linear algebra that the solver never does.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main() -> None:
    """The `codebreaker` command."""
    streams.prepare()
    arguments = with_command(sys.argv[1:])
    if arguments[0] != "serve":
        _load_quickly()
    try:
        sys.exit(run(arguments))
    except Exception as error:
        # A fault of the program's own. Left to Python, it too would end in status 1.
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(FAILED)
    finally:
        streams.drop_unwritable()
        # Otherwise Python frees all of Numba, object by object, just before the system does.
        gc.freeze()
