"""`codebreaker solve`: help with a game on another board."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated

import typer

from codebreaker.cli.options import JsonOption, RulesArgument, VariantOption
from codebreaker.cli.typed import read_game, read_typed_rows
from codebreaker.game.errors import InputError
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant

NOTHING_FITS = 1


def solve(
    rules: RulesArgument,
    rows: Annotated[
        list[str] | None,
        typer.Argument(metavar="ROW", help="A guess and its clue: GUESS=EXACT,MISPLACED."),
    ] = None,
    interactive: Annotated[
        bool, typer.Option("--interactive", "-i", help="Ask for each clue in turn.")
    ] = False,
    variant: VariantOption = "color",
    as_json: JsonOption = False,
) -> None:
    """Get the proven facts and the next guess, for a game on any board.

    Pegs are the letters A-H or the digits 1-8. If no code fits, this names the rows to check and
    exits with status 1.

    \b
    Examples:
      codebreaker solve 4x6r
      codebreaker solve 4x6r AABB=1,1 ACDE=0,2
      codebreaker solve 4x6r 1122=1,1 "A C D E: 0 2" --json
      codebreaker solve 5x8u --interactive
    """
    parsed, chosen = read_game(rules, variant)
    played = read_typed_rows(parsed, chosen, rows or ())
    if interactive and as_json:
        raise InputError("--json cannot be used with --interactive.")
    from codebreaker.cli.dialogue import Dialogue

    if as_json:
        fits = _print_json(parsed, chosen, played)
    else:
        dialogue = Dialogue(parsed, chosen, played)
        fits = (dialogue.play() if interactive else dialogue.advise()).remaining > 0
    if not fits:
        raise typer.Exit(NOTHING_FITS)


def _print_json(rules: Rules, variant: Variant, rows: Sequence[Row]) -> bool:
    """Print the assessment, and return whether any code fits."""
    from codebreaker.coach import suggest
    from codebreaker.coach.assessment import assess

    assessment = assess(rules, rows, variant)
    suggestion = suggest(rules, rows) if assessment.remaining else None
    answer = asdict(assessment) | {
        "guess": suggestion and suggestion.guess,
        "proven": suggestion is not None and suggestion.proven,
        "suspects": [suspect.row for suspect in assessment.suspects],
        "corrections": [suspect._asdict() for suspect in assessment.suspects],
    }
    typer.echo(json.dumps(answer))
    return assessment.remaining > 0
