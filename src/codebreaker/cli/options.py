"""The arguments that several commands share."""

from typing import Annotated

import typer

RulesArgument = Annotated[
    str,
    typer.Argument(
        metavar="RULES", help="Positions x colors, then r for repeats or u for unique: 4x6r."
    ),
]
VariantOption = Annotated[
    str | None,
    typer.Option(metavar="color|shapes|digits", help="What the pegs are called."),
]
PegsOption = Annotated[
    str | None,
    typer.Option(
        "--pegs", metavar="NAMES", help="Your board's own pegs: red,green,blue,… or 012345."
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
