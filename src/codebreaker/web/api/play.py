"""The calls that play a round. They are quick, so they run on the event loop."""

from fastapi import APIRouter

from codebreaker.calls import play as calls
from codebreaker.calls.opening import Open, Opened, open_address
from codebreaker.calls.play import Play, Start
from codebreaker.calls.results import Check, Checked, check_results
from codebreaker.calls.snapshot import Clock
from codebreaker.calls.view import View

router = APIRouter()


@router.post("/play", description=calls.play.__doc__)
async def play(body: Play) -> View:
    return calls.play(body)


@router.post("/open", description=open_address.__doc__)
async def open_(body: Open) -> Opened:
    return open_address(body)


@router.post("/start", description=calls.start.__doc__)
async def start(body: Start) -> View:
    return calls.start(body)


@router.post("/daily", description=calls.daily.__doc__)
async def daily(body: Clock) -> View:
    return calls.daily(body)


@router.post("/check", description=check_results.__doc__)
async def check(body: Check) -> Checked:
    return check_results(body)
