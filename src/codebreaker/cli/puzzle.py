"""`codebreaker puzzle`: make a logic puzzle."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from codebreaker.cli.options import JsonOption, PegsOption, VariantOption
from codebreaker.cli.typed import naming, read_board
from codebreaker.game.seed import random_seed, read_seed
from codebreaker.game.variant import VARIANTS, read_variant

if TYPE_CHECKING:
    from codebreaker.coach.hints.telling import Line


def describe_step(line: "Line") -> dict[str, object]:
    """One step of a worked answer, for `--json`."""
    return {"text": line.text, "rows": line.rows, "depth": line.depth}


def puzzle(
    rules: Annotated[
        str | None, typer.Argument(metavar="RULES", help="As for solve. The variant's usual ones.")
    ] = None,
    level: Annotated[str, typer.Option(metavar="1-5", help="How hard it is.")] = "1",
    seed: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The same seed gives the same puzzle.")
    ] = None,
    variant: VariantOption = None,
    answer: Annotated[bool, typer.Option("--answer", help="Print the worked answer too.")] = False,
    as_json: JsonOption = False,
    names: PegsOption = None,
) -> None:
    """Make a logic puzzle: rows that exactly one code fits.

    \b
    Examples:
      codebreaker puzzle 4x6r --level 3
      codebreaker puzzle 4x6u --variant shapes --seed monday --answer
    """
    from codebreaker.coach.puzzles.levels import LEVELS, read_level
    from codebreaker.coach.puzzles.making import make
    from codebreaker.coach.puzzles.solution import solve

    with naming("--variant"):
        usual = read_variant("color" if variant is None else variant).usual_rules
    pegs = read_board(usual if rules is None else rules, variant, names)
    parsed, chosen = pegs.rules, pegs.variant
    with naming("--level"):
        number = read_level(level)
    with naming("--seed"):
        seed = random_seed() if seed is None else read_seed(seed)
    made = make(chosen, parsed, number, seed)
    lines = solve(made, number) if answer or as_json else ()
    if as_json:
        rows = [row._asdict() for row in made.rows]
        steps = [describe_step(line) for line in lines]
        link = made.link if VARIANTS[chosen.key].plays(str(parsed)) else None
        about = {"rules": str(parsed), "level": number, "seed": seed, "link": link}
        typer.echo(json.dumps(about | {"rows": rows, "secret": made.secret, "steps": steps}))
        return
    from codebreaker.cli.screen import Screen

    screen = Screen(pegs)
    screen.say((f"Level {number}: {LEVELS[number]}", "bold"))
    screen.say(f"{parsed.describe(chosen)} · seed {seed}\n")
    for index, (guess, clue) in enumerate(made.rows, 1):
        screen.say(f"  {index}  ", screen.pegs(guess), f"  {clue.describe()}")
    screen.say()
    if pegs.signs != chosen.names:
        screen.say(", ".join(f"{letter} {chosen.label(letter)}" for letter in parsed.letters))
    screen.say(
        "Exactly one code fits.", "\n" if answer else " Add --answer, with this seed, to see why."
    )
    screen.steps(lines)
