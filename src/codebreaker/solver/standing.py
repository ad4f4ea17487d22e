"""How far a long proof has come."""

from pathlib import Path
from typing import NamedTuple

from codebreaker.game.words import listing


class Standing(NamedTuple):
    """Only what is proven: the lowest total is at least `floor`, and at most `best`."""

    floor: int
    best: int | None
    """The lowest total of any opening that has been searched to the end."""
    ruled_out: tuple[str, ...]
    """The other openings that cannot go under it."""
    openings: int
    """How many there are, counting as one those that differ only in spelling."""
    searches: int
    """How many sets of codes have been searched, in this run and those before it."""
    journal: Path
    """The file that keeps the work."""

    def __str__(self) -> str:
        total = f"at least {self.floor:,}"
        if self.best is not None:
            total = (
                f"{self.floor:,} to {self.best:,}" if self.floor < self.best else f"{self.best:,}"
            )
        text = f"total {total}, {self.searches:,} sets searched"
        if self.openings > 1:
            text += f", {len(self.ruled_out)} of {self.openings} openings ruled out"
        return f"{text} ({listing(self.ruled_out)})" if self.ruled_out else text
