"""How far `evaluate` has come, on standard error: a bar in a terminal, and lines in a log."""

import functools
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from codebreaker.game.rules import Rules
from codebreaker.solver.standing import Standing

_Listeners = tuple[Callable[[int], object], Callable[[Standing], object]]

_SECONDS_BETWEEN_LINES = 60


@contextmanager
def showing_progress(rules: Rules, name: str) -> Iterator[_Listeners]:
    """Functions to tell how many more secrets are done, and how a long proof stands.

    Only a terminal waits for Rich to load.
    """
    if not sys.stderr.isatty():
        yield lambda done: None, _Log(name).report
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
    from rich.table import Column

    # A standing is long, and wraps.
    columns = TextColumn("{task.description}", table_column=Column()), BarColumn(20)
    with Progress(
        *columns, TimeElapsedColumn(), console=Console(stderr=True), transient=True
    ) as bar:
        # No secret is done until the opening is chosen, which is most of an exact search. With no
        # total, the bar pulses.
        task, played = bar.add_task(f"{name}: choosing the opening", total=None), 0
        latest: Standing | None = None

        @functools.cache
        def tell_once(journal: Path) -> None:
            bar.console.out(_how_to_resume(journal), highlight=False)

        def advance(done: int) -> None:
            nonlocal played
            played += done
            description = f"{name}: {played:,} of {rules.size:,} secrets played"
            bar.update(task, description=description, total=rules.size, completed=played)

        def report(standing: Standing) -> None:
            nonlocal latest
            latest = standing
            tell_once(standing.journal)
            bar.update(task, description=f"{name}: {standing}")

        try:
            yield advance, report
        finally:
            if latest:  # The bar is erased, but what was proven stays, also after Ctrl-C.
                bar.console.out(f"{name}: {latest}", highlight=False)


class _Log:
    """Writes a line whenever more is proven about the whole game, and otherwise now and then."""

    def __init__(self, name: str) -> None:
        self._name, self._due = name, 0.0
        self._proven: Standing | None = None

    def report(self, standing: Standing) -> None:
        proven = standing._replace(searches=0)
        with suppress(OSError):  # A full log is no reason to give up a proof.
            if self._proven is None:
                print(_how_to_resume(standing.journal), file=sys.stderr)
            if proven != self._proven or time.monotonic() >= self._due:
                self._proven, self._due = proven, time.monotonic() + _SECONDS_BETWEEN_LINES
                print(f"{self._name}: {standing}", file=sys.stderr, flush=True)


def _how_to_resume(journal: Path) -> str:
    return f"You can stop this proof, and the same command will take it up again from {journal}."
