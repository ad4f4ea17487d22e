"""What a table shows of a strategy: how many guesses it took, or that it passed the limit."""

from collections import Counter
from dataclasses import dataclass, field

from codebreaker.game.rules import Rules


def histogram_of(lengths: Counter[int]) -> list[int]:
    """A count of the games of each length, as a list from one guess up to the worst."""
    return [lengths[guesses] for guesses in range(1, max(lengths) + 1)]


@dataclass(frozen=True)
class Figures:
    """How many guesses a strategy took over every secret."""

    rules: Rules
    strategy: str
    """The strategy's name."""
    histogram: list[int]
    """How many secrets took one guess, how many took two, and so on up to the worst."""
    seconds: float = field(compare=False, repr=False)
    """The time of the play alone, without loading the solver."""

    @property
    def total(self) -> int:
        """The guesses summed over every secret."""
        return sum(guesses * secrets for guesses, secrets in enumerate(self.histogram, 1))

    @property
    def mean(self) -> float:
        """The guesses that a secret takes on average."""
        return self.total / self.rules.size

    @property
    def worst(self) -> int:
        """The most guesses that any secret takes."""
        return len(self.histogram)


@dataclass(frozen=True)
class OverLimit:
    """A strategy that has no figures, since it needs more than `max_guesses`."""

    rules: Rules
    strategy: str
    failure: str
    """How it passed the limit, in a sentence."""


def json_fields(result: Figures | OverLimit) -> dict[str, object]:
    """What the commands print as JSON."""
    is_over = isinstance(result, OverLimit)
    names = ["failure"] if is_over else ["total", "mean", "worst", "histogram", "seconds"]
    about = {"rules": str(result.rules), "strategy": result.strategy}
    return about | {name: getattr(result, name) for name in names}
