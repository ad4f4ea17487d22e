"""A route for each call, which FastAPI validates, and which runs in the call's lane."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from fastapi import APIRouter, Request

from codebreaker.calls.registry import CALLS, Call
from codebreaker.game.rules import Rules
from codebreaker.solver.best import ALWAYS_EXACT
from codebreaker.solver.local import strongest
from codebreaker.solver.plain import PlainSolver
from codebreaker.web.http.language import HEADER
from codebreaker.web.http.visitor import address_of
from codebreaker.web.languages import for_a_page
from codebreaker.web.workers.queues import WorkQueue
from codebreaker.web.workers.solver_process import NotReadyError, SolverProcess


@dataclass(frozen=True)
class Problem:
    """Why a call was refused, in words for the player."""

    error: str


_REFUSALS: dict[int | str, dict[str, Any]] = {
    400: {"model": Problem, "description": "The body is not JSON."},
    413: {"model": Problem, "description": "The body is over 16 KB."},
    422: {"model": Problem, "description": "The body is malformed, or against the game's rules."},
    503: {
        "model": Problem,
        "description": "The coach is getting ready, or has too many calls from this address.",
        "headers": {"Retry-After": {"required": True, "schema": {"type": "integer"}}},
    },
}


async def _answer(call: Call, body: Any, request: Request) -> Any:
    function = call.function
    if HEADER in request.headers:
        function = partial(for_a_page, request.state.language, function)
    if call.lane == "instant":
        return function(body)
    if hasattr(body, "read"):
        body.read()  # Bad input is refused at once, however long the queue is.
    address = address_of(request)
    thread: WorkQueue = request.state.deduction
    process: SolverProcess = request.state.solver
    if call.lane == "deduction":
        return await thread.run(address, function, body)
    if call.lane == "hashing":
        try:
            # There it shares no GIL with the event loop, and so needs no rests.
            return await process.run(address, function, body)
        except NotReadyError:
            return await thread.run(address, function, body)
    if getattr(body, "needs_solver", True):
        try:
            return await process.run(address, function, body, strongest())
        except NotReadyError:
            # In a small game the plain solver gives the same answer, so it stands in.
            if Rules.parse(body.rules) not in ALWAYS_EXACT:
                raise
    return await thread.run(address, function, body, PlainSolver())


def _add_route(router: APIRouter, name: str, call: Call) -> None:
    async def endpoint(body: Any, request: Request) -> Any:
        return await _answer(call, body, request)

    endpoint.__annotations__ |= {"body": call.request_type, "return": call.reply_type}
    router.post(
        f"/{name}",
        name=call.function.__name__,
        description=call.function.__doc__,
        include_in_schema=call.is_public,
    )(endpoint)


def call_routes() -> APIRouter:
    """Every call under `/api/v1/`. Only the public ones are in the schema."""
    router = APIRouter(prefix="/api/v1", responses=_REFUSALS)
    for name, call in CALLS.items():
        _add_route(router, name, call)
    return router
