"""What every request passes through: the size limit, security headers and a discreet log."""

import logging
import traceback
from collections.abc import Sequence

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from codebreaker.game.words import tr
from codebreaker.web.http.problems import problem
from codebreaker.web.site.rendering import POLICY

MAX_BODY = 16 * 1024

_HANG_UP = {"Connection": "close"}
_NO_SNIFFING = [(b"x-content-type-options", b"nosniff")]
# A script or a sheet runs under its page's policy. On each of them, these would only add weight.
_PARTS_OF_PAGES = (b"text/javascript", b"text/css")
_log = logging.getLogger("uvicorn.error")

Headers = list[tuple[bytes, bytes]]


def _too_large() -> str:
    return tr("The request is too large: the limit is {limit} KB.", limit=MAX_BODY // 1024)


def _policies(embedders: Sequence[str]) -> Headers:
    ancestors = " ".join(["'self'", *embedders])
    return [
        (b"content-security-policy", f"{POLICY}; frame-ancestors {ancestors}".encode()),
        # This older header cannot name another site.
        *([] if embedders else [(b"x-frame-options", b"SAMEORIGIN")]),
        (b"referrer-policy", b"no-referrer"),
        (b"cross-origin-opener-policy", b"same-origin"),
        (b"permissions-policy", b"camera=(), geolocation=(), microphone=()"),
    ]


def _secured(headers: Headers, policies: Headers) -> Headers:
    named = dict(headers)
    caching = [] if b"cache-control" in named else [(b"cache-control", b"no-store")]
    is_part = named.get(b"content-type", b"").startswith(_PARTS_OF_PAGES)
    return [*headers, *caching, *_NO_SNIFFING, *([] if is_part else policies)]


class Guard:
    """Plain ASGI, which costs a request far less than Starlette's request middleware does."""

    def __init__(self, app: ASGIApp, embedders: Sequence[str] = ()) -> None:
        self.app = app
        self._policies = _policies(embedders)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        received, replying = 0, False

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > MAX_BODY:
                raise HTTPException(413, _too_large(), _HANG_UP)
            return message

        async def send_with_headers(message: Message) -> None:
            nonlocal replying
            if message["type"] == "http.response.start":
                replying = True
                message["headers"] = _secured(message["headers"], self._policies)
            await send(message)

        request = Request(scope)
        # Not `int`, which refuses thousands of digits even if they are leading zeros.
        if float(request.headers.get("content-length", 0)) > MAX_BODY:
            await problem(request, 413, _too_large(), _HANG_UP)(scope, receive, send_with_headers)
            return
        try:
            await self.app(scope, receive_within_limit, send_with_headers)
        except ClientDisconnect:
            return
        except Exception as error:
            # Where it failed, but not the exception's text, which could quote a guess.
            stack = "".join(traceback.format_tb(error.__traceback__))
            _log.error("%s\n%s", type(error).__name__, stack)
            if not replying:
                reply = problem(request, 500, tr("Something went wrong on the server. Try again."))
                await reply(scope, receive, send_with_headers)
