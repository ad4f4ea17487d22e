"""Write the opening books: `python -m codebreaker.solver.write_books [RULES]...`.

A book has a plan for each position that `best` reaches with more than a few codes left. Rule sets
within reach are searched exactly. In the others, each position gets a budget in proportion to its
size, so every turn of the game gets the same effort. The output is the same on every run.
"""

import argparse
import time
from collections.abc import Sequence
from pathlib import Path

from codebreaker.game.rows import Row
from codebreaker.game.rules import ALL_RULES, Rules
from codebreaker.solver import book
from codebreaker.solver.best import ALWAYS_EXACT, BUDGET
from codebreaker.solver.desk import UNLIMITED, Desk, allow, new_desk
from codebreaker.solver.frame import frame_of
from codebreaker.solver.planning import approximate, prove
from codebreaker.solver.position import Plan, Position, position_after
from codebreaker.solver.search import FEW
from codebreaker.solver.space import pack, spell
from codebreaker.solver.strategies import WITHIN_REACH


def usual_effort(rules: Rules) -> int:
    """The work that a position gets for each of its codes. Small rule sets can afford more."""
    return max(50_000, 1_000_000_000 // rules.size)


class _Author:
    def __init__(self, rules: Rules, effort: int) -> None:
        self.rules, self.effort = rules, effort
        self.desk: Desk = new_desk()
        self.plans: dict[tuple[Row, ...], Plan] = {}

    def cover(self, rows: tuple[Row, ...], position: Position, exact: bool) -> int:
        """Plan this position and all that follow from it, and return the total that they reach."""
        if exact or len(position) <= FEW:
            allow(self.desk, UNLIMITED)
            plan = position.solve(self.desk)
        else:
            budget = self.effort * len(position)
            proof = prove(self.desk, position, max(BUDGET, budget // 4))
            plan = proof or approximate(self.desk, position, max(BUDGET, budget))
        if len(position) <= FEW:
            return int(plan.total)
        guess = spell(self.rules, plan.guess)
        guess = frame_of(self.rules, (*(row.guess for row in rows), guess)).to_standard(guess)
        total = len(position) + sum(
            self.cover((*rows, Row(guess, clue)), part, plan.proven)
            for clue, part in position.parts(pack(guess)).items()
            if clue.exact < self.rules.positions
        )
        self.plans[rows] = Plan(pack(guess), total, plan.proven)
        return total


def write_book(folder: Path, rules: Rules, effort: int) -> int:
    """Write one book, and return the total that `best` reaches with it."""
    author = _Author(rules, effort)
    total = author.cover((), position_after(rules, ()), exact=str(rules) in WITHIN_REACH)
    book.write(folder, rules, author.plans)
    return total


def main(command_line: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Write the solver's opening books.")
    parser.add_argument("rules", nargs="*", type=Rules.parse, help="default: all that need one")
    parser.add_argument("--effort", type=int, help="units of work for each code of a position")
    parser.add_argument("--folder", type=Path, default=book.FOLDER)
    arguments = parser.parse_args(command_line)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for rules in arguments.rules or [rules for rules in ALL_RULES if rules not in ALWAYS_EXACT]:
        began = time.process_time()
        total = write_book(arguments.folder, rules, arguments.effort or usual_effort(rules))
        print(f"{rules}: total {total:,} in {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
