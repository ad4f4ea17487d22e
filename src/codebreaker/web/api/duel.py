"""The calls for two players. A match's moves are quick, so they run on the event loop."""

from fastapi import APIRouter, Request

from codebreaker.calls import duel as calls
from codebreaker.calls.duel import CoachTurn, Hidden, Hide, MatchMove, MatchView, Terms, Thought
from codebreaker.solver.plain import PlainSolver
from codebreaker.web.api.coach import ask_solver
from codebreaker.web.api.queueing import in_solver, on_thread
from codebreaker.web.api.refusals import BUSY
from codebreaker.web.workers.solver_process import NotReadyError

router = APIRouter(prefix="/duel")


@router.post("/hide", description=calls.hide_code.__doc__, responses=BUSY)
async def hide_code(body: Hide, request: Request) -> Hidden:
    body.read()  # Bad input is refused at once, however long the queue is.
    try:
        # In the solver's process it shares no GIL with guesses, and so needs no rests.
        return await in_solver(request, calls.hide_code, body)
    except NotReadyError:
        return await on_thread(request, calls.hide_code, body)


@router.post("/start", description=calls.start_match.__doc__)
async def start_match(body: Terms) -> MatchView:
    return calls.start_match(body)


@router.post("/play", description=calls.play_match.__doc__)
async def play_match(body: MatchMove) -> MatchView:
    return calls.play_match(body)


@router.post("/think", description=calls.think.__doc__, responses=BUSY)
async def think(body: CoachTurn, request: Request) -> Thought:
    if body.strength == "expert":
        return await ask_solver(request, calls.think, body)
    body.read()
    # The other strengths ask the solver nothing, so they do not wait for its process.
    return await on_thread(request, calls.think, body, PlainSolver())
