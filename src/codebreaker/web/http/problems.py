"""Refusals and failures: JSON for calls, and a page for people."""

import re
from collections.abc import Mapping
from urllib.parse import unquote, urlsplit

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, RedirectResponse
from starlette.exceptions import HTTPException

from codebreaker.calls.reading import NOT_JSON, hints, read
from codebreaker.game.errors import InputError
from codebreaker.game.words import tr, tr_later
from codebreaker.web.site.pages import problem_page, site_path
from codebreaker.web.site.rendering import NOT_FOUND
from codebreaker.web.workers.queues import BusyError

_CAUSES = {
    400: NOT_JSON,
    404: NOT_FOUND[1],
    405: tr_later("This address does not take that kind of request."),
}


def problem(
    request: Request, status: int, cause: str, headers: Mapping[str, str] | None = None
) -> Response:
    """The reply for a request that could not be served."""
    if site_path(request).startswith("/api/"):
        return JSONResponse({"error": cause}, status, headers)
    heading = tr(NOT_FOUND[0]) if status == 404 else tr("That did not work")
    page = problem_page(request, status, heading, cause)
    page.headers.update(headers or {})
    return page


def explain_problems(app: FastAPI) -> None:
    """Give each kind of refusal its reply."""

    @app.exception_handler(InputError)
    async def against_the_rules(request: Request, error: InputError) -> Response:
        return problem(request, 422, str(error))

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            return problem(request, 400, tr(NOT_JSON))
        if isinstance(first.get("input"), bytes):
            return problem(request, 422, "Send the body with Content-Type: application/json.")
        # Pydantic's words are for programmers, so the body is read again as an export reads it.
        try:
            read(hints(request.scope["endpoint"])["body"], error.body)
        except InputError as fault:
            return problem(request, 422, str(fault))
        return problem(request, 422, tr("The request has a value that cannot be used."))

    @app.exception_handler(BusyError)
    async def busy(request: Request, error: BusyError) -> Response:
        return problem(request, 503, tr(error.message), {"Retry-After": str(error.seconds)})

    @app.exception_handler(HTTPException)
    async def unserved(request: Request, error: HTTPException) -> Response:
        home = request.app.state.public_url
        if error.status_code == 404 and site_path(request) + "/" == unquote(urlsplit(home).path):
            return RedirectResponse(home)
        # A page's address with a slash after it, or with the end of the sentence that it stood in.
        strayed = re.fullmatch(r"/([a-z]*)(/?[^\w/]*)", site_path(request))
        if error.status_code == 404 and strayed and strayed[2]:
            # Relative, because only the browser knows the proxy's prefix.
            up = "../" if "/" in strayed[2] else "./"
            query = request.scope["query_string"].decode("latin-1")
            return RedirectResponse(f"{up}{strayed[1]}?{query}".removesuffix("?"))
        cause = tr(_CAUSES[error.status_code]) if error.status_code in _CAUSES else error.detail
        return problem(request, error.status_code, cause, error.headers)
