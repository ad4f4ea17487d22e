"""The calls that ask the coach. Deduction runs on a thread, and the solver in its own process."""

from collections.abc import Callable
from typing import TypeVar

from fastapi import APIRouter, Request

from codebreaker.calls import coach as calls
from codebreaker.calls import review as reviews
from codebreaker.calls.coach import CheckedNotes, Clues, Draft, NotedClues
from codebreaker.calls.qr import Encodable, QrCode, encode_url
from codebreaker.calls.review import Ended, Measured, Measuring, Retried, Verdict
from codebreaker.coach.assessment import Assessment
from codebreaker.coach.hints import Advice, Hint
from codebreaker.coach.reviews import Review
from codebreaker.game.rules import Rules
from codebreaker.solver.best import ALWAYS_EXACT
from codebreaker.solver.local import strongest
from codebreaker.solver.plain import PlainSolver
from codebreaker.solver.questions import Solver
from codebreaker.web.api.queueing import in_solver, on_thread
from codebreaker.web.api.refusals import BUSY
from codebreaker.web.workers.solver_process import NotReadyError

router = APIRouter(responses=BUSY)

Body = TypeVar("Body", bound=Clues | Ended)
Reply = TypeVar("Reply")


async def _deduce(request: Request, call: Callable[[Body], Reply], body: Body) -> Reply:
    body.read()  # Bad input is refused at once, however long the queue is.
    return await on_thread(request, call, body)


async def ask_solver(request: Request, call: Callable[[Body, Solver], Reply], body: Body) -> Reply:
    """The reply to a call that needs the solver, from its process or from a stand-in."""
    body.read()
    try:
        return await in_solver(request, call, body, strongest())
    except NotReadyError:
        if Rules.parse(body.rules) not in ALWAYS_EXACT:
            raise
        # In a default game the plain solver gives the same answer, so it stands in on the thread.
        return await on_thread(request, call, body, PlainSolver())


@router.post("/hint/survey", description=calls.hint_survey.__doc__)
async def hint_survey(body: NotedClues, request: Request) -> Hint:
    return await _deduce(request, calls.hint_survey, body)


@router.post("/hint/fact", description=calls.hint_fact.__doc__)
async def hint_fact(body: NotedClues, request: Request) -> Hint:
    return await _deduce(request, calls.hint_fact, body)


@router.post("/hint/notes", description=calls.hint_notes.__doc__)
async def hint_notes(body: NotedClues, request: Request) -> CheckedNotes:
    return await _deduce(request, calls.hint_notes, body)


@router.post("/hint/guess", description=calls.hint_guess.__doc__)
async def hint_guess(body: Clues, request: Request) -> Hint:
    return await ask_solver(request, calls.hint_guess, body)


@router.post("/hint/draft", description=calls.hint_draft.__doc__)
async def hint_draft(body: Draft, request: Request) -> Hint:
    return await _deduce(request, calls.hint_draft, body)


@router.post("/qr", description=encode_url.__doc__)
async def qr(body: Encodable, request: Request) -> QrCode:
    return await on_thread(request, encode_url, body)


@router.post("/position", name="position", description=calls.assess_rows.__doc__)
async def assess_rows(body: Clues, request: Request) -> Assessment:
    return await _deduce(request, calls.assess_rows, body)


@router.post("/suggest", description=calls.suggest_guess.__doc__)
async def suggest_guess(body: Clues, request: Request) -> Advice:
    return await ask_solver(request, calls.suggest_guess, body)


@router.post("/review", description=reviews.review_round.__doc__)
async def review_round(body: Ended, request: Request) -> Review:
    return await ask_solver(request, reviews.review_round, body)


@router.post("/review/skill", description=reviews.measure_skill.__doc__)
async def measure_skill(body: Measuring, request: Request) -> Measured:
    return await ask_solver(request, reviews.measure_skill, body)


@router.post("/review/retry", description=reviews.grade_retry.__doc__)
async def grade_retry(body: Retried, request: Request) -> Verdict:
    return await ask_solver(request, reviews.grade_retry, body)
