"""`codebreaker review`: grade each guess of a game."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from codebreaker.cli.options import JsonOption, RulesArgument, VariantOption
from codebreaker.cli.typed import lines_of, naming, read_game
from codebreaker.game.errors import InputError


def review(
    rules: RulesArgument,
    secret: Annotated[str, typer.Option(metavar="CODE", help="The code that was hidden.")],
    guesses: Annotated[
        list[str] | None, typer.Argument(metavar="GUESS", help="The guesses, in order.")
    ] = None,
    variant: VariantOption = "color",
    as_json: JsonOption = False,
) -> None:
    """Grade each guess of a game, and see how the coach would have played.

    \b
    Examples:
      codebreaker review 4x6r --secret FEFC AABB CDEF FEFC
      codebreaker review 4x6u --variant shapes --secret 4612 1234 4612 --json
    """
    parsed, chosen = read_game(rules, variant)
    with naming("--secret"):
        secret = parsed.read_code(secret, chosen)
    from codebreaker import coach

    played = lines_of(guesses or ())
    if any("=" in guess for guess in played):
        raise InputError("GUESS: leave out the clues, which follow from --secret.")
    result = coach.review(parsed, secret, played, chosen.key)
    if as_json:
        coach_rows = [row._asdict() for row in result.coach_rows]
        typer.echo(json.dumps(asdict(result) | {"coach_rows": coach_rows}))
    else:
        from codebreaker.cli.screen import Screen

        Screen(chosen).review(result)
