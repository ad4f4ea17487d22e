"""The calls that read a link, a seed or results. They are quick, so they run on the event loop."""

from fastapi import APIRouter

from codebreaker.calls.links import Address, LinkRead, Seeded, SeedRead, read_link, read_seed
from codebreaker.calls.results import Check, Checked, check_results

router = APIRouter()


@router.post("/link", description=read_link.__doc__)
async def link(body: Address) -> LinkRead:
    return read_link(body)


@router.post("/seed", description=read_seed.__doc__)
async def seed(body: Seeded) -> SeedRead:
    return read_seed(body)


@router.post("/check", description=check_results.__doc__)
async def check(body: Check) -> Checked:
    return check_results(body)
