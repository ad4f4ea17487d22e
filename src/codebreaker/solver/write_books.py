"""Write the opening books: `python -m codebreaker.solver.write_books [RULES]...`.

A book has a plan for each turn of `best` with more than a few codes left. Rule sets within reach
are searched exactly. In the others, each search gets a budget in proportion to the codes left, so
every turn of the game gets the same effort. The output is the same on every run.
"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

from codebreaker.game.rules import ALL_RULES, Rules
from codebreaker.solver import book
from codebreaker.solver.best import ALWAYS_EXACT, BUDGET
from codebreaker.solver.strategies import WITHIN_REACH


def usual_effort(rules: Rules) -> int:
    """The work that a search gets for each code left. Small rule sets can afford more."""
    return max(50_000, 1_000_000_000 // rules.size)


def write_book(folder: Path, rules: Rules, effort: int) -> int:
    """Write one book, and return the total that `best` reaches with it."""
    from codebreaker.solver.kernels.drivers.author import Author

    plans = Author(rules, effort, BUDGET).plan_game(exact=str(rules) in WITHIN_REACH)
    book.write(folder, rules, plans)
    return int(plans[()].total)


def main(command_line: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Write the solver's opening books.")
    parser.add_argument("rules", nargs="*", type=Rules.parse, help="default: all that need one")
    parser.add_argument("--effort", type=int, help="units of work for each code left")
    parser.add_argument("--folder", type=Path, default=book.FOLDER)
    arguments = parser.parse_args(command_line)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for rules in arguments.rules or [rules for rules in ALL_RULES if rules not in ALWAYS_EXACT]:
        began = time.process_time()
        total = write_book(arguments.folder, rules, arguments.effort or usual_effort(rules))
        print(f"{rules}: total {total:,} in {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
