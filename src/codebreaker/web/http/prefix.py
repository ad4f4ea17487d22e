"""A site under a path prefix, for proxies that pass the prefix on instead of removing it."""

from starlette.types import ASGIApp, Receive, Scope, Send


class WithoutPrefix:
    """Not ASGI's `root_path`, under which a site at `/daily/` would lose its page `/daily`."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self.app = app
        self.prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http" and scope["path"].startswith(self.prefix + "/"):
            scope["path"] = scope["path"].removeprefix(self.prefix)
        await self.app(scope, receive, send)
