"""Results as HTML. Styles are inline and text takes the page's color, so any theme will do."""

import html
from collections.abc import Sequence
from typing import TYPE_CHECKING

from codebreaker.game.words import count
from codebreaker.study.wording import label

if TYPE_CHECKING:
    from codebreaker.study.results import Result

_TALLEST_EM = 3
_BAR_COLOR = "#3987c9"  # At least 3:1 against both white and black.
_CELL = "padding:.3em .6em;vertical-align:bottom;text-align:{}"
_BAR_CELL = "padding:.3em 1px;min-width:2.8em;vertical-align:bottom;text-align:center"
_ROW = "border-top:1px solid #8886"


def table(results: Sequence["Result"]) -> str:
    """A row for each result, which ends in its histogram. All the bars are to one scale."""
    rules, worst = results[0].rules, max(result.worst for result in results)
    most = max(max(result.histogram) for result in results)
    titles = [
        f'<th scope="col" rowspan="2" style="{_CELL.format(side)}">{title}</th>'
        for title, side in (
            ("Strategy", "left"),
            ("Total", "right"),
            ("Mean", "right"),
            ("Worst", "right"),
        )
    ]
    lengths = [f'<th scope="col" style="{_BAR_CELL}">{n}</th>' for n in range(1, worst + 1)]
    return (
        '<table style="border-collapse:collapse;font-variant-numeric:tabular-nums">'
        f'<caption style="{_CELL.format("left")};caption-side:top;color:inherit">'
        f"{rules}: {count(rules.size, 'secret')}</caption>"
        f"<thead><tr>{''.join(titles)}"
        f'<th colspan="{worst}" style="{_BAR_CELL}">Secrets, by guesses needed</th></tr>'
        f"<tr>{''.join(lengths)}</tr></thead>"
        f"<tbody>{''.join(_row(result, worst, most) for result in results)}</tbody></table>"
    )


def _row(result: "Result", columns: int, most: int) -> str:
    figures = (f"{result.total:,}", f"{result.mean:.4f}", result.worst)
    # The classes keep a notebook from typesetting a name with dollar signs as mathematics.
    cells = [
        f'<th scope="row" class="tex2jax_ignore mathjax_ignore" style="{_CELL.format("left")}">'
        f"{html.escape(label(result.strategy))}</th>",
        *(f'<td style="{_CELL.format("right")}">{figure}</td>' for figure in figures),
        *(f'<td style="{_BAR_CELL}">{_bar(secrets, most)}</td>' for secrets in result.histogram),
        *["<td></td>"] * (columns - result.worst),
    ]
    return f'<tr style="{_ROW}">{"".join(cells)}</tr>'


def _bar(secrets: int, most: int) -> str:
    """The count over its bar, which is a border because printers leave out backgrounds."""
    height = _TALLEST_EM * secrets / most
    bar = f'<div style="border-bottom:{height:.3f}em solid {_BAR_COLOR}"></div>'
    return f"<small>{secrets:,}</small>{bar}"
