"""The top of a long exact search: the branch and bound of `search`, for sets that take seconds.

At that size Python's slowness does not matter, and three things do:

1. A guess that misses the bound by 40 can be ruled out by proving each of four parts to within 10
   of its total. That is far quicker than solving three and leaving all 40 to the last, as the
   kernel would, because the last few guesses of a floor cost the most.
2. Facts are kept by `shape`, so they serve every respelling of a set, and outlast the process.
3. The threads share out a set's guesses.

Estimates choose only the order of the work, and how far to raise each floor. No fact rests on one.
"""

import contextlib
import hashlib
import threading
from collections.abc import Sequence
from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np

from codebreaker.solver.kernels.drivers.journal import Fact, Journal
from codebreaker.solver.kernels.drivers.remaining import (
    OutOfBudgetError,
    OutOfTurnsError,
    Remaining,
)
from codebreaker.solver.kernels.keys import guess_of, measure_of, new_key, rank_of
from codebreaker.solver.kernels.search import NEVER
from codebreaker.solver.kernels.shape import respell
from codebreaker.solver.kernels.space import TURNS, pack, spell
from codebreaker.solver.kernels.workspace import UNLIMITED, Workspace, allow
from codebreaker.solver.plan import Plan

SMALL = 250
"""The kernel searches a set of this many codes by itself."""

QUICK = 30_000
"""The work that the kernel may spend on a guess of a larger set, before its parts are taken up."""

MANY = 64
"""Threads share out this many guesses. With fewer, they all work on the parts of one at a time."""

_LEADERS, _WIDTH = 32, 4
"""How many guesses are searched narrowly to find a good one to begin with, and how narrowly."""

Team = Sequence[Workspace]
"""The workspaces of the threads that a call may use. The caller's own is the first."""


class Part(NamedTuple):
    """Codes to be found within so many turns, and the name under which the journal knows them."""

    remaining: Remaining
    turns: int
    shape: bytes

    @property
    def hopeless(self) -> int:
        """More than any strategy totals if it keeps to the turns."""
        return min(self.turns, len(self.remaining)) * len(self.remaining) + 1


class StoppedError(Exception):
    """The prover was told to stop."""


class Prover:
    """Raises the floors in a journal. The pool needs a thread for each of a team but the first."""

    def __init__(self, journal: Journal, pool: Executor) -> None:
        self._journal, self._pool = journal, pool
        self._stopped, self._lock = False, threading.Lock()

    def stop(self, team: Team) -> None:
        """Make every thread give up, with `StoppedError` or `OutOfBudgetError`."""
        self._stopped = True
        for workspace in team:
            workspace.budget = -1

    def part(self, workspace: Workspace, remaining: Remaining, turns: int) -> Part:
        """Name a set of codes, and see that the journal has a floor for it."""
        size, spelled = len(remaining), np.empty_like(remaining.codes)
        respell(remaining.space, workspace, remaining.codes, spelled)
        spelled.sort()
        # No best strategy needs more turns than there are codes, so all higher limits are alike.
        hashed = hashlib.sha256(b"%d:%s" % (min(turns, size), spelled.tobytes()))
        part = Part(remaining, turns, hashed.hexdigest()[:32].encode())
        if self._journal.get(part.shape) is None:
            if size > remaining.space.findable[min(turns, TURNS)]:
                fact = Fact(NEVER, solved=True)
            elif size <= 2:
                fact = Fact(2 * size - 1, solved=True)
            else:
                fact = Fact(remaining.floor(workspace), solved=False)
            self._journal.note(part.shape, fact)
        return part

    def parts(self, workspace: Workspace, whole: Part, guess: str) -> list[Part]:
        """What a guess leaves, but for the win, in the order in which to search them."""
        left = [
            self.part(workspace, remaining, max(whole.turns - 1, 0))
            for clue, remaining in whole.remaining.parts(guess).items()
            if clue.exact < remaining.rules.positions
        ]
        return sorted(left, key=lambda p: len(p.remaining), reverse=bool(workspace.largest_first))

    def known(self, part: Part) -> Fact:
        """The strongest fact so far. Another thread may strengthen it at any time."""
        fact = self._journal.get(part.shape)
        assert fact is not None
        return fact

    def plan(self, team: Team, part: Part) -> Plan:
        """As `Remaining.solve`, with the same guess however the threads run."""
        self._raise(team, part, NEVER)
        total = self.known(part).total
        if total == NEVER:
            raise OutOfTurnsError
        # A fact names no guess, since it serves every spelling. The facts below it soon give one.
        best = self._best(team, part, total + 1)
        assert measure_of(best) == total
        return Plan(spell(part.remaining.space, guess_of(best)), total, proven=True)

    def _best(self, team: Team, whole: Part, bound: int) -> int:
        """The best guess, as a key that measures its total, or else a key that measures `bound`.

        Of several, it is one that could be the secret, and then the first, however threads run.
        """
        best = new_key(bound, 0)

        def attempt(team: Team, key: int) -> None:
            nonlocal best
            # A guess that is ahead of the best in rank need only tie with it.
            to_beat = best
            bound = measure_of(to_beat) + (rank_of(key) < rank_of(to_beat))
            total = self._total_after(team, whole, key, bound)
            if total < bound:
                with self._lock:
                    best = min(best, new_key(total, rank_of(key)))

        keys = self._contenders(team[0], whole.remaining, bound)
        if len(team) == 1 or len(keys) < MANY:
            for key in keys:
                attempt(team, key)
            return best

        def take_turns(workspace: Workspace) -> None:
            for key in waiting:
                attempt([workspace], key)

        waiting = iter(keys)
        attempt(team, next(waiting))  # The rest are quicker once it has lowered the bound.
        helpers = [self._pool.submit(take_turns, workspace) for workspace in team[1:]]
        take_turns(team[0])
        for helper in helpers:
            helper.result()
        return best

    def _contenders(self, workspace: Workspace, remaining: Remaining, bound: int) -> list[int]:
        """The guesses to try, with those in front that a narrow search likes best."""
        keys = remaining.contenders(workspace, bound)
        totals: dict[int, int] = {}
        for guess in remaining.promising(workspace, _LEADERS) if len(keys) > 1 else ():
            totals[pack(remaining.space, guess)] = remaining.total_after(workspace, guess, _WIDTH)
            if min(totals.values()) > bound + len(remaining) // 16:
                break  # No guess is likely to lower the bound, so their order does not matter.
        return sorted(keys, key=lambda key: totals.get(guess_of(key), NEVER))

    def _total_after(self, team: Team, whole: Part, key: int, bound: int) -> int:
        """The lowest total that starts with a guess, if it is under `bound`. Otherwise, no less."""
        remaining, workspace = whole.remaining, team[0]
        try:
            with contextlib.suppress(OutOfBudgetError):
                self._allow(workspace, QUICK)
                return remaining.lowest_total(workspace, [key], bound, whole.turns)
        finally:
            self._allow(workspace, UNLIMITED)
        parts = self.parts(workspace, whole, spell(remaining.space, guess_of(key)))
        if any(len(part.remaining) == len(remaining) for part in parts):
            return bound  # The guess tells nothing.

        def shortfall() -> int:
            return bound - len(remaining) - sum(self.known(part).total for part in parts)

        if shortfall() > 0:
            # Each part makes up a share of the shortfall, by how far its floor is likely to rise.
            rises = [self._likely_rise(workspace, part) for part in parts]
            for index, part in enumerate(parts):
                if rises[index]:
                    self._raise(team, part, -(-shortfall() * rises[index] // sum(rises[index:])))
            # If that was not enough, each in turn is asked for all that is missing.
            for part in parts:
                self._raise(team, part, shortfall())
        return bound - shortfall()

    def _likely_rise(self, workspace: Workspace, part: Part) -> int:
        """How far the floor is from passing the total of a quick strategy, or 0 if it is solved."""
        (floor, solved), remaining = self.known(part), part.remaining
        if solved:
            return 0
        guess, width = (
            remaining.promising(workspace, 1)[0],
            1 if len(remaining) <= SMALL else _WIDTH,
        )
        return max(remaining.total_after(workspace, guess, width) - floor, 0) + 1

    def _raise(self, team: Team, part: Part, rise: int) -> None:
        """Raise a part's floor by so much, or else solve it."""
        (floor, solved), remaining = self.known(part), part.remaining
        if solved or rise <= 0:
            return
        bound = min(floor + rise, part.hopeless)
        if len(remaining) <= SMALL:
            keys = remaining.contenders(team[0], bound)
            total = remaining.lowest_total(team[0], keys, bound, part.turns)
        else:
            total = measure_of(self._best(team, part, bound))
        fact = Fact(NEVER, solved=True) if total == part.hopeless else Fact(total, total < bound)
        self._journal.record(part.shape, fact)

    def _allow(self, workspace: Workspace, work: int) -> None:
        allow(workspace, work)
        if self._stopped:  # Checked second, since `allow` may just have undone a `stop`.
            raise StoppedError
