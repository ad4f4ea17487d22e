"""How one strategy did against every secret, and how several compare."""

import copy
import functools
import json
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from codebreaker.game.rules import Rules
from codebreaker.solver.strategies import Tree
from codebreaker.study import notebook, terminal


def histogram_of(lengths: Counter[int]) -> list[int]:
    """A count of the games of each length, as a list from one guess up to the worst."""
    return [lengths[guesses] for guesses in range(1, max(lengths) + 1)]


@dataclass(frozen=True)
class Result:
    """How a strategy played every secret. Printed, or in a notebook, it draws its histogram."""

    rules: Rules
    strategy: str
    """The strategy's name."""
    histogram: list[int]
    """How many secrets took one guess, how many took two, and so on up to the worst."""
    seconds: float = field(compare=False, repr=False)
    """The time of the play alone, without loading the solver."""
    _build_tree: Callable[[], Tree] = field(compare=False, repr=False)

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

    @functools.cached_property
    def tree(self) -> Tree:
        """The first `guess`, and in `clues` a tree for each `"exact,misplaced"` but the win."""
        return self._build_tree()

    def to_json(self) -> str:
        """The whole strategy, as `codebreaker evaluate --tree` writes it and `check` reads it."""
        about = {"rules": str(self.rules), "strategy": self.strategy, "total": self.total}
        return json.dumps(about | {"tree": self.tree})

    def __str__(self) -> str:
        return terminal.summary(self)

    def _repr_html_(self) -> str:
        return notebook.table([self])

    def __getstate__(self) -> dict[str, object]:
        # What builds a compiled strategy's tree cannot be pickled, but the tree can.
        return vars(self) | {"_build_tree": functools.partial(copy.deepcopy, self.tree)}


@dataclass(frozen=True, repr=False)
class Comparison:
    """Results under the same rules. Printed, or in a notebook, they make one table."""

    results: tuple[Result, ...]

    def __repr__(self) -> str:
        return terminal.table(self.results)

    def _repr_html_(self) -> str:
        return notebook.table(self.results)


def figures(result: Result) -> dict[str, object]:
    """What the commands print as JSON."""
    return {
        "rules": str(result.rules),
        "strategy": result.strategy,
        "total": result.total,
        "mean": result.mean,
        "worst": result.worst,
        "histogram": result.histogram,
        "seconds": result.seconds,
    }
