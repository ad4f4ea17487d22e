"""A site under a path prefix, which a proxy may pass on or remove."""

import re

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

_PATH = re.compile(r"(/[\w.~%-]+)+/?", re.ASCII)


class UnderPrefix:
    """Routes a path without `prefix`, and puts the prefix that visitors see in `request.base_url`.

    A proxy that removes a prefix may name it in `X-Forwarded-Prefix`. Like `Host`, that header
    changes only the reply to its own request, so it is taken from anyone.
    """

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self.app = app
        self.prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            if scope["path"].startswith(self.prefix + "/"):
                scope["path"] = scope["path"].removeprefix(self.prefix)
            named = Headers(scope=scope).get("x-forwarded-prefix", "")
            # Not `root_path`, under which a site at `/daily/` would lose its page `/daily`.
            scope["app_root_path"] = self.prefix or (named if _PATH.fullmatch(named) else "")
        await self.app(scope, receive, send)
