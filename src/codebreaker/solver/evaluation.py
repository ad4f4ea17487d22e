"""Playing a strategy against every secret."""

import queue
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import NotRequired, TypedDict

import numpy as np

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver import measures
from codebreaker.solver.best import choose
from codebreaker.solver.classic import FIRST_POSSIBLE, Games, play_out
from codebreaker.solver.desk import Desk, allow, new_desk
from codebreaker.solver.partition import separator
from codebreaker.solver.position import OutOfBudgetError, Position, position_after
from codebreaker.solver.search import FEW
from codebreaker.solver.space import pack, spell
from codebreaker.solver.strategies import Strategy

TURNS = 20
"""More than any strategy needs in any rule set."""

MEASURE_OF = {
    Strategy.FIRST_POSSIBLE: FIRST_POSSIBLE,
    Strategy.MINIMAX: measures.MINIMAX,
    Strategy.ENTROPY: measures.ENTROPY,
    Strategy.EXPECTED_SIZE: measures.EXPECTED_SIZE,
    Strategy.MOST_PARTS: measures.MOST_PARTS,
}

_SHARES = 64
"""A branch with more than one in this many of the secrets is left for any thread to take."""

_Branch = tuple[tuple[Row, ...], Position]


class Tree(TypedDict):
    """A guess, and what follows each clue but the win. A clue is written `"exact,misplaced"`."""

    guess: str
    clues: NotRequired[dict[str, "Tree"]]


@dataclass(frozen=True, slots=True, eq=False)
class Evaluation:
    """How a strategy played every secret of a rule set."""

    rules: Rules
    games: Games
    histogram: list[int]
    """How many secrets took one guess, how many took two, and so on up to the worst."""
    seconds: float

    @property
    def total(self) -> int:
        """The guesses summed over every secret."""
        return sum(guesses * secrets for guesses, secrets in enumerate(self.histogram, 1))

    def tree(self) -> Tree:
        """The whole strategy."""
        return self._subtree(position_after(self.rules, ()), 0)

    def _subtree(self, position: Position, turn: int) -> Tree:
        guess = int(self.games[position.codes[0], turn])
        tree = Tree(guess=spell(self.rules, guess))
        if len(position) > 1:
            tree["clues"] = {
                f"{clue.exact},{clue.misplaced}": self._subtree(part, turn + 1)
                for clue, part in position.parts(guess).items()
                if clue.exact < self.rules.positions
            }
        return tree


def evaluate(
    rules: Rules,
    strategy: Strategy,
    threads: int = 1,
    advance: Callable[[int], object] = lambda secrets: None,
) -> Evaluation:
    """Play every secret, telling `advance` how many more are done. Threads change only the time."""
    strategy.check_reach(rules)
    start = position_after(rules, ())
    player = _Player(rules, strategy, threads)
    began = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        try:
            running = {pool.submit(player.take, ((), start)): len(start)}
            while running:
                # Waking now and then lets Ctrl-C through on every platform.
                for future in wait(running, timeout=0.2, return_when=FIRST_COMPLETED).done:
                    left = future.result()
                    advance(running.pop(future) - sum(len(position) for _, position in left))
                    running |= {pool.submit(player.take, branch): len(branch[1]) for branch in left}
        finally:
            player.stop()
            pool.shutdown(cancel_futures=True)
    seconds = time.perf_counter() - began
    lengths = np.count_nonzero(player.games >= 0, axis=1)
    return Evaluation(rules, player.games, np.bincount(lengths)[1:].tolist(), seconds)


class _Player:
    """Fills in the games. Branches hold different secrets, so threads never write the same one."""

    def __init__(self, rules: Rules, strategy: Strategy, threads: int) -> None:
        self.rules, self.strategy = rules, strategy
        self.games: Games = np.full((8**rules.positions, TURNS), -1, np.int32)
        self._desks = [new_desk() for _ in range(threads)]
        self._idle: queue.LifoQueue[Desk] = queue.LifoQueue()
        for desk in self._desks:
            self._idle.put(desk)

    def take(self, branch: _Branch) -> list[_Branch]:
        """Play one guess, and the small branches after it. Return the others, largest first."""
        desk, left = self._idle.get(), []
        try:
            for rows, position in self._move(desk, *branch):
                # Other threads are idle until the opening returns, so it keeps nothing for itself.
                if len(rows) == 1 or len(position) * _SHARES > self.rules.size:
                    left.append((rows, position))
                else:
                    self._finish(desk, rows, position)
            return sorted(left, key=lambda branch: -len(branch[1]))
        finally:
            self._idle.put(desk)

    def stop(self) -> None:
        """Make every kernel that is running give up."""
        for desk in self._desks:
            allow(desk, -1)

    def _finish(self, desk: Desk, rows: tuple[Row, ...], position: Position) -> None:
        space, codes = position.space, position.codes
        if len(codes) == 1:
            self.games[codes[0], len(rows)] = codes[0]
        elif self.strategy in MEASURE_OF or (len(codes) <= FEW and separator(space, codes) >= 0):
            # The searches play a separator as every measure does, and the kernel is quicker.
            measure = MEASURE_OF.get(self.strategy, measures.MOST_PARTS)
            play_out(space, desk, codes, measure, self.games, len(rows), desk["stack"])
        else:
            for branch in self._move(desk, rows, position):
                self._finish(desk, *branch)

    def _move(self, desk: Desk, rows: tuple[Row, ...], position: Position) -> list[_Branch]:
        if self.strategy is Strategy.BEST:
            guess = pack(choose(self.rules, rows).guess)
        elif self.strategy is Strategy.OPTIMAL:
            guess = position.solve(desk).guess
        elif self.strategy is Strategy.FIRST_POSSIBLE:
            guess = int(position.codes[0])
        else:
            guess = position.lowest(desk, MEASURE_OF[self.strategy])
        if desk["budget"] < 0:
            raise OutOfBudgetError
        self.games[position.codes, len(rows)] = guess
        spelling = spell(self.rules, guess)
        return [
            ((*rows, Row(spelling, clue)), part)
            for clue, part in position.parts(guess).items()
            if clue.exact < self.rules.positions
        ]
