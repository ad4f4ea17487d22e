"""Answering each request in its language."""

from starlette.datastructures import Headers, QueryParams
from starlette.types import ASGIApp, Receive, Scope, Send

from codebreaker.game.words import speaking
from codebreaker.web.languages import choose, messages_of

HEADER = "Codebreaker-Language"
"""A page names its language in this with each call. Any other caller is answered in English."""


class InLanguage:
    """Sets `request.state.language`, and speaks it."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        headers = Headers(scope=scope)
        if scope["path"].startswith("/api/"):
            wanted = headers.get(HEADER, "")
        else:
            asked = QueryParams(scope["query_string"]).get("lang")
            wanted = asked or headers.get("Accept-Language", "")
        language = choose(wanted.split(","))
        scope["state"] = {**scope.get("state", {}), "language": language}
        with speaking(messages_of(language)):
            return await self.app(scope, receive, send)
