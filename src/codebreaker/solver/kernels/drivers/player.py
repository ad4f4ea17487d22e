"""Playing a strategy against every secret, on any number of threads."""

import queue
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

import numpy as np

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver.kernels import measures
from codebreaker.solver.kernels.classic import FIRST_POSSIBLE, Games, play_out
from codebreaker.solver.kernels.drivers.remaining import (
    OutOfBudgetError,
    OutOfTurnsError,
    Remaining,
    remaining_after,
)
from codebreaker.solver.kernels.partition import separator
from codebreaker.solver.kernels.search import NO_LIMIT, TIGHT
from codebreaker.solver.kernels.space import TURNS, pack, spell
from codebreaker.solver.kernels.workspace import Workspace, allow, is_spent, new_workspace
from codebreaker.solver.plan import FEW, Plan
from codebreaker.solver.questions import Solver
from codebreaker.solver.standing import Standing
from codebreaker.solver.strategies import Strategy, Tree

MEASURE_OF = {
    Strategy.FIRST_POSSIBLE: FIRST_POSSIBLE,
    Strategy.MINIMAX: measures.MINIMAX,
    Strategy.KNUTH: measures.MINIMAX,
    Strategy.ENTROPY: measures.ENTROPY,
    Strategy.EXPECTED_SIZE: measures.EXPECTED_SIZE,
    Strategy.MOST_PARTS: measures.MOST_PARTS,
}

_LARGE = 1 / 64
"""A branch with more than this fraction of the secrets is left for any thread to take."""

_Branch = tuple[tuple[Row, ...], Remaining]


class Player:
    """Fills in the games. Branches hold different secrets, so threads never write the same one."""

    def __init__(
        self,
        rules: Rules,
        strategy: Strategy,
        threads: int,
        best: Solver,
        opening: str | None,
        max_guesses: int | None,
    ) -> None:
        self._rules, self._strategy, self._best = rules, strategy, best
        self._opening = opening
        self._proven: dict[tuple[Row, ...], Plan] = {}
        self._turns = max_guesses if max_guesses and max_guesses < TURNS else NO_LIMIT
        self._start = remaining_after(rules, ())
        self._games: Games = np.full((rules.size, TURNS), -1, np.int32)
        self._workspaces = [new_workspace() for _ in range(threads)]
        self._idle: queue.LifoQueue[Workspace] = queue.LifoQueue()
        for workspace in self._workspaces:
            workspace.largest_first = self._turns <= TIGHT
            self._idle.put(workspace)

    def prove(self, report: Callable[[Standing], object]) -> bool:
        """Before `play`, find the hard guesses of `optimal`. Returns False as `play` does."""
        # Only a long proof waits for its kernel to load.
        from codebreaker.solver.kernels.drivers.proof import Proof

        proof = Proof(self._rules, len(self._workspaces), self._opening, self._turns)
        try:
            self._proven = proof.run(report)
        except OutOfTurnsError:
            return False
        return True

    def play(self, advance: Callable[[int], object]) -> bool:
        """Play every secret, telling `advance` how many more are done.

        Returns False, with the games unfinished, if `optimal` has no way to keep to its limit.
        """
        with ThreadPoolExecutor(len(self._workspaces)) as pool:
            try:
                running = {pool.submit(self._take, ((), self._start)): len(self._start)}
                while running:
                    # Waking now and then lets Ctrl-C through on every platform.
                    for future in wait(running, timeout=0.2, return_when=FIRST_COMPLETED).done:
                        left = future.result()
                        advance(running.pop(future) - sum(len(part) for _, part in left))
                        for branch in left:
                            running[pool.submit(self._take, branch)] = len(branch[1])
            except OutOfTurnsError:
                return False
            finally:
                self._stop()
                pool.shutdown(cancel_futures=True)
        return True

    def histogram(self) -> list[int]:
        """How many secrets took one guess, how many took two, and so on up to the worst."""
        lengths = np.count_nonzero(self._games >= 0, axis=1)
        return [int(secrets) for secrets in np.bincount(lengths)[1:]]

    def tree(self) -> Tree:
        """The whole strategy, as it was played."""
        return self._subtree(self._start, 0)

    def _subtree(self, remaining: Remaining, turn: int) -> Tree:
        tree = Tree(guess=spell(remaining.space, int(self._games[remaining.codes[0], turn])))
        if len(remaining) > 1:
            tree["clues"] = {
                f"{clue.exact},{clue.misplaced}": self._subtree(part, turn + 1)
                for clue, part in remaining.parts(tree["guess"]).items()
                if clue.exact < self._rules.positions
            }
        return tree

    def _stop(self) -> None:
        """Make every kernel that is running give up."""
        for workspace in self._workspaces:
            allow(workspace, -1)

    def _take(self, branch: _Branch) -> list[_Branch]:
        """Play one guess, and the small branches after it. Return the others, largest first."""
        workspace, left = self._idle.get(), []
        try:
            for rows, part in self._move(workspace, *branch):
                # Other threads are idle until the opening returns, so it keeps nothing for itself.
                if len(rows) == 1 or len(part) > _LARGE * len(self._start):
                    left.append((rows, part))
                else:
                    self._finish(workspace, rows, part)
            return sorted(left, key=lambda branch: -len(branch[1]))
        finally:
            self._idle.put(workspace)

    def _finish(self, workspace: Workspace, rows: tuple[Row, ...], remaining: Remaining) -> None:
        space, codes = remaining.space, remaining.codes
        if len(codes) <= 2:  # Every strategy guesses the first, and then the other.
            self._games[codes[0], len(rows)] = codes[0]
            if len(codes) == 2:
                self._games[codes[1], len(rows) : len(rows) + 2] = codes
        elif self._strategy in MEASURE_OF or (len(codes) <= FEW and separator(space, codes) >= 0):
            # The searches play a separator as every measure does, and the kernel is quicker.
            measure = MEASURE_OF.get(self._strategy, measures.MOST_PARTS)
            play_out(space, workspace, codes, measure, self._games, len(rows), workspace.stack)
        else:
            for branch in self._move(workspace, rows, remaining):
                self._finish(workspace, *branch)

    def _move(
        self, workspace: Workspace, rows: tuple[Row, ...], remaining: Remaining
    ) -> list[_Branch]:
        if self._opening and not rows:
            guess = self._opening
        elif self._strategy is Strategy.BEST:
            guess = self._best.choose(self._rules, rows).guess
        elif rows in self._proven:
            guess = self._proven[rows].guess
        elif self._strategy is Strategy.OPTIMAL:
            guess = remaining.solve_again(workspace, self._turns - len(rows)).guess
        elif self._strategy is Strategy.FIRST_POSSIBLE:
            guess = spell(remaining.space, int(remaining.codes[0]))
        else:
            guess = remaining.lowest(workspace, MEASURE_OF[self._strategy])
        if is_spent(workspace):
            raise OutOfBudgetError
        self._games[remaining.codes, len(rows)] = pack(remaining.space, guess)
        return [
            ((*rows, Row(guess, clue)), part)
            for clue, part in remaining.parts(guess).items()
            if clue.exact < self._rules.positions
        ]
