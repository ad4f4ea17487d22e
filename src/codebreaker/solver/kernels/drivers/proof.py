"""Running a long proof: on several threads, telling how it stands, and stopping when told to."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait

from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver.kernels.drivers import prover
from codebreaker.solver.kernels.drivers.journal import Journal, journal_path
from codebreaker.solver.kernels.drivers.prover import Part, Prover
from codebreaker.solver.kernels.drivers.remaining import remaining_after
from codebreaker.solver.kernels.keys import guess_of
from codebreaker.solver.kernels.search import NEVER, NO_LIMIT, TIGHT
from codebreaker.solver.kernels.space import spell
from codebreaker.solver.kernels.workspace import MEMO_BITS, new_workspace
from codebreaker.solver.plan import Plan
from codebreaker.solver.standing import Standing

Plans = dict[tuple[Row, ...], Plan]

_FULL_MEMOS = 32
"""So many take 3.2 GB. More threads get half a memo each."""


class Proof:
    """Finds the optimal plans for the large sets of a game. The kernel can do the rest at once."""

    def __init__(
        self, rules: Rules, threads: int, opening: str | None = None, turns: int = NO_LIMIT
    ) -> None:
        self._opening, self._path = opening, journal_path(rules)
        self._journal = Journal(self._path)
        self._team = [new_workspace(MEMO_BITS - (threads > _FULL_MEMOS)) for _ in range(threads)]
        for workspace in self._team:
            workspace.largest_first = turns <= TIGHT
        self._pool = ThreadPoolExecutor(threads)
        self._prover = Prover(self._journal, self._pool)

        start, workspace = remaining_after(rules, ()), self._team[0]
        self._start = self._prover.part(workspace, start, turns)
        every = [spell(start.space, guess_of(key)) for key in start.contenders(workspace, NEVER)]
        self._openings = {
            guess: self._prover.parts(workspace, self._start, guess)
            for guess in ([opening] if opening else sorted(every))
        }

    def run(self, report: Callable[[Standing], object] = lambda standing: None) -> Plans:
        """The plans by their rows. `report` is called several times a second, and at the end.

        Raises `OutOfTurnsError` if no strategy finds every code in the turns.
        """
        with self._pool:
            try:
                planning = self._pool.submit(self._plans, (), self._start)
                # Waking now and then lets Ctrl-C through on every platform.
                while not wait([planning], timeout=0.2).done:
                    report(self.standing())
                plans = planning.result()
            finally:
                self._prover.stop(self._team)
        report(self.standing())
        return plans

    def standing(self) -> Standing:
        floors, totals = {}, {}
        for guess, parts in self._openings.items():
            facts = list(map(self._prover.known, parts))
            floors[guess] = len(self._start.remaining) + sum(fact.total for fact in facts)
            if floors[guess] < NEVER and all(fact.solved for fact in facts):
                totals[guess] = floors[guess]
        leader = min(totals, key=totals.__getitem__, default="")
        best = totals.get(leader, NEVER)
        return Standing(
            floor=min(*floors.values(), self._start.hopeless),
            best=totals.get(leader),
            ruled_out=tuple(guess for guess in floors if floors[guess] >= best and guess != leader),
            openings=len(floors),
            searches=self._journal.searches,
            journal=self._path,
        )

    def _plans(self, rows: tuple[Row, ...], part: Part) -> Plans:
        plans: Plans = {}
        if self._opening and not rows:
            guess = self._opening
        else:
            plans[rows] = self._prover.plan(self._team, part)
            guess = plans[rows].guess
        for clue, remaining in part.remaining.parts(guess).items():
            if len(remaining) > prover.SMALL:
                after = self._prover.part(self._team[0], remaining, part.turns - 1)
                plans |= self._plans((*rows, Row(guess, clue)), after)
        return plans
