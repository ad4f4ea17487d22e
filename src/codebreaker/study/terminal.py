"""Results as plain text."""

from collections.abc import Sequence
from itertools import zip_longest

from codebreaker.game.words import count
from codebreaker.study.figures import Figures, OverLimit
from codebreaker.study.wording import label

_BAR_WIDTH = 40


def summary(result: Figures) -> str:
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


def table(results: Sequence[Figures | OverLimit]) -> str:
    """A line for each result, and a column for each number of guesses."""
    kept = [result for result in results if isinstance(result, Figures)]
    rules, worst = results[0].rules, max((result.worst for result in kept), default=0)
    header = ["Total", "Mean", "Worst", *map(str, range(1, worst + 1))]
    columns = zip_longest(header, *map(_cells, kept), fillvalue="")
    widths = [max(map(len, column)) for column in columns]
    first = max(len("Strategy"), *(len(label(result.strategy)) for result in results))

    def line(name: str, cells: Sequence[str]) -> str:
        return "  ".join([label(name).ljust(first), *map(str.rjust, cells, widths)])

    title = f"{rules}: {count(rules.size, 'secret')}"
    heading = f"{title}, and how many take 1 to {worst} guesses\n{line('Strategy', header)}"
    lines = [line(result.strategy, _cells(result)) for result in results]
    return "\n".join([heading if kept else title, *lines])


def _cells(result: Figures | OverLimit) -> list[str]:
    if isinstance(result, OverLimit):
        return [f"Over the limit. {result.failure}"]
    secrets = [f"{secrets:,}" for secrets in result.histogram]
    return [f"{result.total:,}", f"{result.mean:.4f}", str(result.worst), *secrets]
