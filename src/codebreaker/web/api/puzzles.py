"""The calls of the logic puzzles. They are deduction, and so run on its thread."""

from collections.abc import Callable
from typing import TypeVar

from fastapi import APIRouter, Request

from codebreaker.calls import puzzles as calls
from codebreaker.calls.coach import Clues
from codebreaker.calls.puzzles import (
    Answer,
    Marked,
    Posed,
    Reasoning,
    Several,
    Solution,
    Wanted,
    Written,
)
from codebreaker.web.api.refusals import BUSY

router = APIRouter(prefix="/puzzle", responses=BUSY)

Body = TypeVar("Body")
Reply = TypeVar("Reply")


async def _queue(request: Request, call: Callable[[Body], Reply], body: Body) -> Reply:
    reply: Reply = await request.state.deduction.run(call, body)
    return reply


@router.post("/open", description=calls.open_puzzle.__doc__)
async def open_puzzle(body: Wanted, request: Request) -> Posed:
    return await _queue(request, calls.open_puzzle, body)


@router.post("/answer", description=calls.mark_answer.__doc__)
async def mark_answer(body: Answer, request: Request) -> Marked:
    return await _queue(request, calls.mark_answer, body)


@router.post("/solution", description=calls.show_solution.__doc__)
async def show_solution(body: Written, request: Request) -> Solution:
    return await _queue(request, calls.show_solution, body)


@router.post("/reasoning", description=calls.explain_rows.__doc__)
async def explain_rows(body: Clues, request: Request) -> Reasoning:
    return await _queue(request, calls.explain_rows, body)


@router.post("/check", description=calls.check_puzzles.__doc__)
async def check_puzzles(body: Several, request: Request) -> Several:
    return await _queue(request, calls.check_puzzles, body)
