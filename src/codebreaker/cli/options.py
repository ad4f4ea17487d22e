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
    str, typer.Option(metavar="color|shapes", help="Whether to name colors or shapes.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
