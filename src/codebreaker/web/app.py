"""The site, put together. It remembers nothing, so any worker can answer any request."""

import asyncio
import os
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from importlib.metadata import version
from typing import Literal
from urllib.parse import unquote, urlsplit

from fastapi import FastAPI, Request
from fastapi.middleware.gzip import GZipMiddleware
from pydantic import BaseModel

from codebreaker.web.api import call_routes
from codebreaker.web.http.guard import Guard
from codebreaker.web.http.language import InLanguage
from codebreaker.web.http.prefix import UnderPrefix
from codebreaker.web.http.problems import explain_problems
from codebreaker.web.http.unfinished import EndUnfinished
from codebreaker.web.settings import (
    EMBED_VARIABLE,
    PUBLIC_URL_VARIABLE,
    read_origins,
    read_public_url,
)
from codebreaker.web.site import assets, pages
from codebreaker.web.workers.parent import when_parent_ends
from codebreaker.web.workers.queues import WorkQueue
from codebreaker.web.workers.solver_process import SolverProcess


class Health(BaseModel):
    """Play works whenever this is answered. The coach may still be on its way."""

    status: Literal["ok"]
    solver: Literal["ready", "starting"]


async def health(request: Request) -> Health:
    """Whether this worker is up."""
    return Health(status="ok", solver="ready" if request.state.solver.ready else "starting")


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[dict[str, object]]:
    when_parent_ends(lambda: signal.raise_signal(signal.SIGTERM))
    with (
        suppress(asyncio.CancelledError),  # A second Ctrl-C ends the server this way.
        closing(WorkQueue()) as deduction,
        closing(SolverProcess()) as solver,
    ):
        yield {"deduction": deduction, "solver": solver}


def create_app() -> FastAPI:
    """The application, with its settings taken from the environment."""
    public_url = read_public_url(os.environ.get(PUBLIC_URL_VARIABLE, ""))
    app = FastAPI(
        title="Codebreaker",
        version=version("codebreaker-games"),
        lifespan=_lifespan,
        servers=[{"url": public_url.rstrip("/") or "/"}],
        redirect_slashes=False,
        # These two pages would load scripts from another host.
        docs_url=None,
        redoc_url=None,
    )
    app.state.public_url = public_url
    app.include_router(call_routes())
    app.get("/healthz")(health)
    app.head("/healthz", include_in_schema=False)(health)
    app.include_router(assets.router)
    app.include_router(pages.router)
    explain_problems(app)
    # A smaller reply fits in one packet as it is, so compressing it would only slow it.
    app.add_middleware(GZipMiddleware, minimum_size=1200, compresslevel=6)
    app.add_middleware(EndUnfinished)
    app.add_middleware(Guard, embedders=read_origins(os.environ.get(EMBED_VARIABLE, "")))
    app.add_middleware(InLanguage)
    app.add_middleware(UnderPrefix, prefix=unquote(urlsplit(public_url).path).rstrip("/"))
    return app
