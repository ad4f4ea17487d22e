"""The calls that ask the coach. Deduction runs on a thread, and the solver in its own process."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import Field

from codebreaker.coach import Review, hints, review
from codebreaker.coach.assessment import Assessment, assess
from codebreaker.coach.hints import Advice, Hint
from codebreaker.game.errors import InputError
from codebreaker.solver.compiled import CompiledSolver
from codebreaker.web.messages import Clues, Code, NotedClues, Problem, Snapshot
from codebreaker.web.workers.queues import WorkQueue
from codebreaker.web.workers.solver_process import SolverProcess

_BUSY: dict[int | str, dict[str, Any]] = {
    503: {
        "model": Problem,
        "description": "The coach is getting ready, or its queue is full.",
        "headers": {"Retry-After": {"required": True, "schema": {"type": "integer"}}},
    }
}
router = APIRouter(responses=_BUSY)


class Draft(Clues):
    """A position, and a guess that the player is considering."""

    draft: Code


class Ended(Snapshot):
    """A round that was won, lost or revealed."""

    revealed: bool = Field(examples=[True])


def _deduction(request: Request) -> WorkQueue:
    queue: WorkQueue = request.state.deduction
    return queue


def _solver(request: Request) -> SolverProcess:
    solver: SolverProcess = request.state.solver
    return solver


@router.post("/hint/survey")
async def hint_survey(body: NotedClues, request: Request) -> Hint:
    """How many codes still fit, and which rows are worth another look."""
    rules, rows, variant = body.position()
    notes = body.read_notes(rules)
    return await _deduction(request).run(hints.survey, rules, rows, variant, body.given, notes)


@router.post("/hint/fact")
async def hint_fact(body: NotedClues, request: Request) -> Hint:
    """One proven fact that is neither given nor noted yet, with its reason."""
    rules, rows, variant = body.position()
    notes = body.read_notes(rules)
    return await _deduction(request).run(hints.explain, rules, rows, variant, body.given, notes)


@router.post("/hint/guess")
async def hint_guess(body: Clues, request: Request) -> Hint:
    """The best next guess, and what it achieves."""
    rules, rows, variant = body.position()
    is_last = len(rows) + 1 == variant.max_guesses
    return await _solver(request).run(
        hints.recommend, CompiledSolver(), rules, rows, variant, is_last
    )


@router.post("/hint/draft")
async def hint_draft(body: Draft, request: Request) -> Hint:
    """Whether a draft could be the code."""
    return await _deduction(request).run(hints.check_draft, *body.position(), body.draft)


@router.post("/position")
async def position(body: Clues, request: Request) -> Assessment:
    """The count and the proven facts or, if the clues conflict, the rows to check."""
    return await _deduction(request).run(assess, *body.position())


@router.post("/suggest")
async def suggest_guess(body: Clues, request: Request) -> Advice:
    """The best next guess at another board."""
    rules, rows, _ = body.position()
    return await _solver(request).run(hints.advise, CompiledSolver(), rules, rows)


@router.post("/review")
async def review_round(body: Ended, request: Request) -> Review:
    """An ended round, move by move, beside the coach's own play."""
    game = body.replay().game
    if game.status == "playing":
        raise InputError("A game can be reviewed once it is over.")
    puzzle = game.puzzle
    job = (puzzle.rules, puzzle.secret, game.guesses, puzzle.variant)
    return await _solver(request).run(review, *job)
