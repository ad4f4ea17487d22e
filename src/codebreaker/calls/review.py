"""What a page may ask about a round that has ended. Only these calls tell the coach the puzzle."""

from dataclasses import dataclass, field
from typing import Annotated

from codebreaker.calls.fields import Code, Flag, Limits, Whole
from codebreaker.calls.snapshot import PuzzleName, Snapshot
from codebreaker.coach.reviews.commentary import comment, compare_tries
from codebreaker.coach.reviews.costs import weigh
from codebreaker.coach.reviews.grades import Grade
from codebreaker.coach.reviews.mistakes import Mistake, mistake_of
from codebreaker.coach.reviews.review import Review, benchmark_of, review_game
from codebreaker.coach.reviews.skill import accuracy_of, costliest_first
from codebreaker.deduce.evidence import FEW, Evidence
from codebreaker.game.errors import InputError
from codebreaker.game.game import Game
from codebreaker.game.puzzle import variant_of
from codebreaker.game.rows import MAX_ROWS
from codebreaker.game.words import tr, trn
from codebreaker.solver.questions import Solver


@dataclass(frozen=True, kw_only=True)
class Ended(Snapshot):
    """A round that was won, lost or revealed."""

    revealed: Annotated[Flag, Limits(True)]

    def read(self) -> Game:
        game = self.replay()
        if game.status == "playing":
            raise InputError(tr("A game can be reviewed once it is over."))
        return game


@dataclass(frozen=True, kw_only=True)
class Cost:
    """What one guess cost, and whether that is exact."""

    cost: Annotated[float, Limits(0.25, ge=0, le=1)]
    proven: Flag


@dataclass(frozen=True, kw_only=True)
class Measuring(Ended):
    """An ended round, with the costs that earlier calls found for its first guesses."""

    costs: Annotated[list[Cost], Limits([], max_length=MAX_ROWS)] = field(default_factory=list)

    def read(self) -> Game:
        if len(self.costs) > len(self.guesses):
            raise InputError("There are more costs than guesses.")
        return super().read()


@dataclass(frozen=True, kw_only=True)
class Slip:
    """A guess that was a mistake."""

    row: int
    kind: Mistake


@dataclass(frozen=True, kw_only=True)
class Skill:
    """A review's figures. `coach` is the coach's own count, and the costliest mistake is first."""

    accuracy: float
    par: float
    proven: bool
    coach: int
    mistakes: list[Slip]


@dataclass(frozen=True, kw_only=True)
class Measured:
    """Until there is a `skill`, call again with these `costs`."""

    costs: list[Cost]
    skill: Skill | None


@dataclass(frozen=True, kw_only=True)
class Retried(Ended):
    """An ended round, and another `guess` in place of the one in `row`."""

    row: Annotated[Whole, Limits(1)]
    guess: Code

    def read(self) -> Game:
        """The game up to the new guess, which is its last."""
        game = super().read()
        if not 1 <= self.row <= len(game.rows):
            raise InputError(
                trn(
                    "There is no row {row}: this game has {count} row.",
                    "There is no row {row}: this game has {count} rows.",
                    len(game.rows),
                    row=str(self.row),
                )
            )
        return Game(game.puzzle, (*game.guesses[: self.row - 1], self.guess))


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """A second try's grade, how it compares with the first, and why it has that grade."""

    grade: Grade
    headline: str
    comment: str


@dataclass(frozen=True, kw_only=True)
class Goal:
    """How many guesses the coach takes."""

    coach: int


def find_goal(request: PuzzleName, solver: Solver) -> Goal:
    """The count to match, which gives nothing of the code away."""
    return Goal(coach=len(benchmark_of(solver, request.puzzle())[1]))


def review_round(request: Ended, solver: Solver) -> Review:
    """An ended round, move by move, beside the coach's own play."""
    game = request.read()
    puzzle, benchmark = game.puzzle, benchmark_of(solver, game.puzzle)
    return review_game(
        solver, puzzle.rules, game.secret, game.guesses, variant_of(puzzle), benchmark
    )


def measure_skill(request: Measuring, solver: Solver) -> Measured:
    """A review's figures, a step at a time, so that other calls never wait for a whole review."""
    game, costs = request.read(), list(request.costs)
    puzzle = game.puzzle
    for index in range(len(costs), len(game.rows)):
        evidence = Evidence(puzzle.rules, game.rows[:index])
        weighed = weigh(solver, variant_of(puzzle), evidence, game.guesses[index])
        costs.append(Cost(cost=weighed.cost, proven=weighed.proven))
        if evidence.remaining > FEW:  # That may have been a long search, so it ends the step.
            return Measured(costs=costs, skill=None)
    return Measured(costs=costs, skill=_skill(solver, game, costs))


def _skill(solver: Solver, game: Game, costs: list[Cost]) -> Skill:
    rules, amounts = game.puzzle.rules, [each.cost for each in costs]
    (par, coach), mistakes = benchmark_of(solver, game.puzzle), []
    for row in costliest_first(amounts):
        evidence = Evidence(rules, game.rows[: row - 1])
        if kind := mistake_of(evidence, game.guesses[row - 1], amounts[row - 1]):
            mistakes.append(Slip(row=row, kind=kind))
    return Skill(
        accuracy=accuracy_of(par.guesses, amounts),
        par=par.guesses,
        proven=par.proven and all(each.proven for each in costs),
        coach=len(coach),
        mistakes=mistakes,
    )


def grade_retry(request: Retried, solver: Solver) -> Verdict:
    """How good a second try at one move is, by what was known before that move."""
    game = request.read()
    variant, evidence = variant_of(game.puzzle), Evidence(game.puzzle.rules, game.rows[:-1])
    new = weigh(solver, variant, evidence, game.guesses[-1])
    old = weigh(solver, variant, evidence, request.replay().guesses[request.row - 1])
    return Verdict(grade=new.grade, headline=compare_tries(new, old), comment=comment(new, variant))
