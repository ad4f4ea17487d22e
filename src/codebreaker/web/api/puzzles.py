"""The calls of the logic puzzles. They are deduction, and so run on its thread."""

from fastapi import APIRouter, Request

from codebreaker.calls import puzzles as calls
from codebreaker.calls.coach import Clues
from codebreaker.calls.puzzles import (
    Answer,
    Marked,
    OpenedPuzzle,
    Reasoning,
    Several,
    Solution,
    Wanted,
    Written,
)
from codebreaker.web.api.queueing import on_thread
from codebreaker.web.api.refusals import BUSY

router = APIRouter(prefix="/puzzle", responses=BUSY)


@router.post("/open", description=calls.open_puzzle.__doc__)
async def open_puzzle(body: Wanted, request: Request) -> OpenedPuzzle:
    return await on_thread(request, calls.open_puzzle, body)


@router.post("/answer", description=calls.mark_answer.__doc__)
async def mark_answer(body: Answer, request: Request) -> Marked:
    return await on_thread(request, calls.mark_answer, body)


@router.post("/solution", description=calls.show_solution.__doc__)
async def show_solution(body: Written, request: Request) -> Solution:
    return await on_thread(request, calls.show_solution, body)


@router.post("/reasoning", description=calls.explain_rows.__doc__)
async def explain_rows(body: Clues, request: Request) -> Reasoning:
    return await on_thread(request, calls.explain_rows, body)


@router.post("/check", description=calls.check_puzzles.__doc__)
async def check_puzzles(body: Several, request: Request) -> Several:
    return await on_thread(request, calls.check_puzzles, body)
