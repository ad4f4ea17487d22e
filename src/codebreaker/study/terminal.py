"""Results as plain text."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from codebreaker.game.words import count
from codebreaker.study.wording import label

if TYPE_CHECKING:
    from codebreaker.study.results import Result

_BAR_WIDTH = 40


def summary(result: "Result") -> str:
    """One result's figures, and its histogram in bars."""
    rules, histogram = result.rules, result.histogram
    played = f"{count(rules.size, 'secret')} in {result.seconds:.2f} s"
    lines = [
        f"{label(result.strategy)} at {rules}: {played}",
        f"Total  {count(result.total, 'guess')}",
        f"Mean   {result.mean:.4f}",
        f"Worst  {result.worst}",
        "",
        "Guesses  Secrets",
    ]
    for guesses, secrets in enumerate(histogram, 1):
        bar = "#" * -(-secrets * _BAR_WIDTH // max(histogram))
        lines.append(f"{guesses:>7}  {secrets:>7,}  {bar}")
    return "\n".join(lines)


def table(results: Sequence["Result"]) -> str:
    """A line for each result, and a column for each number of guesses."""
    rules, worst = results[0].rules, max(result.worst for result in results)
    rows = [["Strategy", "Total", "Mean", "Worst", *map(str, range(1, worst + 1))]]
    for result in results:
        figures = [f"{result.total:,}", f"{result.mean:.4f}", str(result.worst)]
        secrets = [f"{secrets:,}" for secrets in result.histogram] + [""] * (worst - result.worst)
        rows.append([label(result.strategy), *figures, *secrets])
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = [
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        for name, *cells in rows
    ]
    title = f"{rules}: {count(rules.size, 'secret')}, and how many take 1 to {worst} guesses"
    return "\n".join([title, *lines])
