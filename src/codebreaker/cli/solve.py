"""`codebreaker solve`: help with a game on another board."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated

import typer

from codebreaker.cli.options import JsonOption, PegsOption, RulesArgument, VariantOption
from codebreaker.cli.pegs import Pegs
from codebreaker.cli.puzzle import describe_step
from codebreaker.cli.statuses import ANSWER_IS_NO
from codebreaker.cli.typed import read_board, read_typed_rows
from codebreaker.game.errors import InputError
from codebreaker.game.rows import Row


def solve(
    rules: RulesArgument,
    rows: Annotated[
        list[str] | None,
        typer.Argument(metavar="ROW", help="GUESS=EXACT,MISPLACED, or - for standard input."),
    ] = None,
    interactive: Annotated[
        bool, typer.Option("--interactive", "-i", help="Ask for each clue in turn.")
    ] = False,
    variant: VariantOption = None,
    as_json: JsonOption = False,
    names: PegsOption = None,
) -> None:
    """Get the proven facts and the next guess, for a game on any board.

    Pegs are letters from A, or digits from 1. With ten symbols, digits mean themselves. If no code
    fits, this names the rows to check and exits with status 1.

    \b
    Examples:
      codebreaker solve 4x6r
      codebreaker solve 4x6r AABB=1,1 ACDE=0,2
      codebreaker solve 4x6r 1122=1,1 "A C D E: 0 2" --json
      codebreaker solve 4x6r - < rows.txt
      codebreaker solve 3x10u 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1
      codebreaker solve 4x6r --pegs red,green,blue,yellow,black,white --interactive
    """
    pegs = read_board(rules, variant, names)
    if interactive and as_json:
        raise InputError("--json cannot be used with --interactive.")
    if interactive and "-" in (rows or ()):
        raise InputError("--interactive reads standard input itself, so leave out -.")
    played, as_typed = read_typed_rows(pegs, rows or ())
    if not played and not interactive:
        how = "Add them to the command, or add - to read them from standard input."
        how = "Standard input, which - stands for, was empty." if "-" in (rows or ()) else how
        typer.echo(f"No rows were given. {how}", err=as_json)
    from codebreaker.cli.dialogue import Dialogue

    if as_json:
        fits = _print_json(pegs, played)
    else:
        dialogue = Dialogue(as_typed, played)
        for number, row in enumerate(played, 1):
            dialogue.screen.row(number, row)
        fits = (dialogue.play() if interactive else dialogue.advise(with_steps=True)).remaining > 0
    if not fits:
        raise typer.Exit(ANSWER_IS_NO)


def _print_json(pegs: Pegs, rows: Sequence[Row]) -> bool:
    """Print the assessment, and return whether any code fits."""
    from codebreaker.coach import suggest
    from codebreaker.coach.assessment import assess
    from codebreaker.coach.puzzles.solution import reasoning

    rules, variant = pegs.rules, pegs.variant
    assessment = assess(rules, rows, variant)
    suggestion = suggest(rules, rows) if assessment.remaining else None
    answer = asdict(assessment) | {
        "guess": suggestion and suggestion.guess,
        "proven": suggestion is not None and suggestion.proven,
        "suspects": [suspect.row for suspect in assessment.suspects],
        "corrections": [suspect._asdict() for suspect in assessment.suspects],
        "steps": [describe_step(line) for line in reasoning(rules, rows, variant)],
    }
    typer.echo(json.dumps(answer))
    return assessment.remaining > 0
