"""Results as HTML. Styles are inline and text takes the page's color, so any theme will do."""

import html
from collections.abc import Sequence

from codebreaker.game.words import count
from codebreaker.study.figures import Figures, OverLimit
from codebreaker.study.wording import label

_TALLEST_EM = 3
_BAR_COLOR = "#3987c9"  # At least 3:1 against both white and black.
_CELL = "padding:.3em .6em;vertical-align:bottom;text-align:{}"
_BAR_CELL = "padding:.3em 1px;min-width:2.8em;vertical-align:bottom;text-align:center"
_ROW = "border-top:1px solid #8886"


def table(results: Sequence[Figures | OverLimit]) -> str:
    """A row for each result, which ends in its histogram. All the bars are to one scale."""
    kept = [result for result in results if isinstance(result, Figures)]
    rules, worst = results[0].rules, max((result.worst for result in kept), default=1)
    most = max((max(result.histogram) for result in kept), default=1)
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


def _row(result: Figures | OverLimit, columns: int, most: int) -> str:
    left = _CELL.format("left")
    cells = [f'<th scope="row" style="{left}">{html.escape(label(result.strategy))}</th>']
    if isinstance(result, OverLimit):
        failure = f"Over the limit. {html.escape(result.failure)}"
        cells.append(f'<td colspan="{3 + columns}" style="{left}">{failure}</td>')
    else:
        figures = (f"{result.total:,}", f"{result.mean:.4f}", result.worst)
        cells += [f'<td style="{_CELL.format("right")}">{figure}</td>' for figure in figures]
        cells += [f'<td style="{_BAR_CELL}">{_bar(n, most)}</td>' for n in result.histogram]
        cells += ["<td></td>"] * (columns - result.worst)
    # The classes keep a notebook from typesetting a name with dollar signs as mathematics.
    return f'<tr class="tex2jax_ignore mathjax_ignore" style="{_ROW}">{"".join(cells)}</tr>'


def _bar(secrets: int, most: int) -> str:
    """The count over its bar, which is a border because printers leave out backgrounds."""
    height = _TALLEST_EM * secrets / most
    bar = f'<div style="border-bottom:{height:.3f}em solid {_BAR_COLOR}"></div>'
    return f"<small>{secrets:,}</small>{bar}"
