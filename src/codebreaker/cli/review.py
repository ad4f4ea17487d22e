"""`codebreaker review`: grade each guess of a game."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from codebreaker.cli.options import JsonOption, PegsOption, RulesArgument, VariantOption
from codebreaker.cli.typed import lines_of, naming, read_board
from codebreaker.game.errors import InputError


def review(
    rules: RulesArgument,
    secret: Annotated[str, typer.Option(metavar="CODE", help="The code that was hidden.")],
    guesses: Annotated[
        list[str] | None, typer.Argument(metavar="GUESS", help="The guesses, in order.")
    ] = None,
    variant: VariantOption = None,
    as_json: JsonOption = False,
    names: PegsOption = None,
) -> None:
    """Grade each guess of a game, and see how the coach would have played.

    \b
    Examples:
      codebreaker review 4x6r --secret FEFC AABB CDEF FEFC
      codebreaker review 4x6u --variant shapes --secret 4612 1234 4612 --json
      codebreaker review 4x6r --pegs 012345 --secret 5452 0011 2345 5452
    """
    pegs = read_board(rules, variant, names)
    typed = list(lines_of(guesses or ()))
    with naming("--secret"):
        code = pegs.as_typed([secret]).read(secret)
    if any("=" in guess for guess in typed):
        raise InputError("GUESS: leave out the clues, which follow from --secret.")
    played = []
    for number, guess in enumerate(typed, 1):
        with naming(f"Guess {number}"):
            played.append(pegs.as_typed([guess]).read(guess))
    from codebreaker.coach.reviews import review_game
    from codebreaker.solver.local import solver_for

    as_typed = pegs if as_json else pegs.as_typed([secret, *typed])
    result = review_game(solver_for(pegs.rules), pegs.rules, code, played, as_typed.variant)
    if as_json:
        coach_rows = [row._asdict() for row in result.coach_rows]
        typer.echo(json.dumps(asdict(result) | {"coach_rows": coach_rows}))
    else:
        from codebreaker.cli.screen import Screen

        Screen(as_typed).review(result)
