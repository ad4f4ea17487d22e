"""How one strategy did against every secret, and how several compare."""

import copy
import functools
import json
from collections.abc import Callable
from dataclasses import dataclass, field

from codebreaker.solver.strategies import Tree
from codebreaker.study import notebook, terminal
from codebreaker.study.figures import Figures, OverLimit


@dataclass(frozen=True)
class Result(Figures):
    """How a strategy played every secret. Printed, or in a notebook, it draws its histogram."""

    _build_tree: Callable[[], Tree] = field(compare=False, repr=False)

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

    results: tuple[Result | OverLimit, ...]

    def __repr__(self) -> str:
        return terminal.table(self.results)

    def _repr_html_(self) -> str:
        return notebook.table(self.results)
