"""Version 1 read a move as JSON whatever its header said, so `curl --data` must still play."""

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send


class MovesAreJson:
    """Other calls do need the header, which keeps other sites' pages from asking the coach."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path") == "/api/v1/play":
            MutableHeaders(scope=scope)["content-type"] = "application/json"
        await self.app(scope, receive, send)
