"""Write the opening books: `python -m codebreaker.solver.write_books [RULES]...`.

A book has a plan for each turn of `best` with more than a few codes left. Rule sets within reach
are searched exactly. In the others, each search gets a budget in proportion to the codes left, so
every turn of the game gets the same effort. The small games get the plain solver's table too,
or instead if they are always searched exactly. The output is the same on every run.
"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

from codebreaker.game.rows import Row
from codebreaker.game.rules import LEGAL_RULES, Rules
from codebreaker.solver import book
from codebreaker.solver.best import ALWAYS_EXACT, BUDGET, TABLED
from codebreaker.solver.plain import table
from codebreaker.solver.plain.codes import fitting
from codebreaker.solver.strategies import WITHIN_REACH


def usual_effort(rules: Rules) -> int:
    """The work that a search gets for each code left. Small rule sets can afford more."""
    return max(50_000, 1_000_000_000 // rules.size)


def write_book(folder: Path, rules: Rules, effort: int) -> int:
    """Write one book, and return the total that `best` reaches with it."""
    from codebreaker.solver.kernels.drivers.author import Author

    plans = Author(rules, effort, BUDGET).plan_game(exact=str(rules) in WITHIN_REACH)
    book.write(folder, str(rules), plans)
    return int(plans[()].total)


def write_table(folder: Path, rules: Rules) -> int:
    """Write the plain solver's table of a small game, and return the game's lowest total."""
    entries = {rows: _best_guesses(rules, rows) for rows in table.cases(rules)}
    if entries:  # The smallest games have no hard case.
        book.write(folder, table.name_of(rules), entries)
    return _best_guesses(rules, ())[0]


def _best_guesses(rules: Rules, rows: tuple[Row, ...]) -> tuple[int, str]:
    """The lowest total, and every guess that reaches it, or just the possible ones if any do."""
    from codebreaker.solver.kernels.drivers.remaining import remaining_after
    from codebreaker.solver.kernels.workspace import new_workspace

    remaining, workspace = remaining_after(rules, rows), new_workspace(memo_bits=16)
    plan, possible = remaining.solve(workspace), fitting(rules, rows)
    total = int(plan.total)
    return total, " ".join(
        guess
        for guess in (possible if plan.guess in possible else rules.codes())
        if remaining.total_after(workspace, guess, bound=total + 1) == total
    )


def main(command_line: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Write the solver's opening books.")
    parser.add_argument("rules", nargs="*", type=Rules.parse, help="default: all")
    parser.add_argument("--effort", type=int, help="units of work for each code left")
    parser.add_argument("--folder", type=Path, default=book.FOLDER)
    arguments = parser.parse_args(command_line)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for rules in arguments.rules or LEGAL_RULES:
        began = time.process_time()
        if rules in TABLED:
            total = write_table(arguments.folder, rules)
        if rules not in ALWAYS_EXACT:
            total = write_book(arguments.folder, rules, arguments.effort or usual_effort(rules))
        print(f"{rules}: total {total:,} in {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
