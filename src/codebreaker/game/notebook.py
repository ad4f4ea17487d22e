"""A board as HTML. Styles are inline and text takes the page's color, so any theme will do."""

from collections.abc import Iterable, Sequence
from html import escape

from codebreaker.game.colors import PEG_COLORS
from codebreaker.game.rows import Row
from codebreaker.game.variant import DIGITS, LETTERS, SHAPES, Variant

_SIGNS = {SHAPES.key: "●▲■◆☾★", DIGITS.key: "0123456789"}
_PEG = (
    "display:inline-block;width:1.8em;line-height:1.8em;margin:1px;text-align:center;"
    "font-weight:bold;border:1px solid #888;border-radius:50%"
)
_CELL = "padding:.2em .6em;text-align:left"


def pegs(variant: Variant, code: str) -> str:
    """A code's pegs, each with its sign. A screen reader says their names."""
    drawn = []
    for peg in code:
        sign = _SIGNS.get(variant.key, LETTERS)[LETTERS.index(peg)]
        colors = "" if variant.key in _SIGNS else ";color:{};background:{}".format(*PEG_COLORS[peg])
        drawn.append(f'<span style="{_PEG}{colors}">{sign}</span>')
    names = escape(variant.spell(code))
    return (
        f'<span role="img" aria-label="{names}" title="{names}" style="white-space:nowrap">'
        f"{''.join(drawn)}</span>"
    )


def row_cells(variant: Variant, number: int, row: Row) -> list[str]:
    """A row's number, its pegs and its clue."""
    return [str(number), pegs(variant, row.guess), row.clue.describe()]


def table(caption: str, lines: Iterable[Sequence[str]]) -> str:
    """`caption` is text, and each cell of `lines` is HTML."""
    rows = ("".join(f'<td style="{_CELL}">{cell}</td>' for cell in line) for line in lines)
    # The classes keep a notebook from typesetting a seed with dollar signs as mathematics.
    return (
        '<table class="tex2jax_ignore mathjax_ignore" style="border-collapse:collapse">'
        f'<caption style="{_CELL};caption-side:top;color:inherit;min-width:22em">'
        f"{escape(caption)}</caption>"
        f"<tbody>{''.join(f'<tr>{row}</tr>' for row in rows)}</tbody></table>"
    )
