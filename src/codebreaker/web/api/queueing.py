"""Sending a request's slow work to a queue, under the address that it came from."""

from collections.abc import Callable
from ipaddress import IPv6Address, IPv6Network
from typing import ParamSpec, TypeVar

from fastapi import Request

from codebreaker.web.workers.queues import WorkQueue
from codebreaker.web.workers.solver_process import SolverProcess

P = ParamSpec("P")
T = TypeVar("T")


def address_of(request: Request) -> str:
    """Who is asking. One IPv6 machine can use any address of its /64, so that counts as one."""
    host = request.client.host if request.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


async def on_thread(request: Request, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The job's result, from the deduction thread."""
    queue: WorkQueue = request.state.deduction
    return await queue.run(address_of(request), job, *args, **kwargs)


async def in_solver(request: Request, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """The job's result, from the solver's process."""
    solver: SolverProcess = request.state.solver
    return await solver.run(address_of(request), job, *args, **kwargs)
