"""A logic puzzle with its level and its worked answer, as a program gets it."""

from dataclasses import dataclass

from codebreaker.coach.hints.telling import Line
from codebreaker.coach.puzzles.logic import LogicPuzzle
from codebreaker.coach.puzzles.solution import solve
from codebreaker.game import notebook
from codebreaker.game.words import count


@dataclass(frozen=True, repr=False)
class WorkedPuzzle(LogicPuzzle):
    """`level` and `seed` make it again. Shown, it gives away neither `secret` nor `steps`."""

    level: int
    seed: str

    @property
    def steps(self) -> tuple[Line, ...]:
        """The worked answer. Each step has a `text`, its `rows`, and a `depth` in suppositions."""
        return solve(self, self.level)

    def _summary(self) -> str:
        rows = count(len(self.rows), "row")
        return f"{self.rules}, level {self.level}, seed {self.seed!r}: {rows}"

    def __repr__(self) -> str:
        return f"<Logic puzzle {self._summary()}>"

    def _repr_html_(self) -> str:
        lines = [notebook.row_cells(self.variant, *row) for row in enumerate(self.rows, 1)]
        return notebook.table(f"{self._summary()}. Exactly one code fits.", lines)
