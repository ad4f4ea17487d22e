"""Calls that end early: because the client has gone, or because the server is stopping."""

import asyncio

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from codebreaker.game.words import tr
from codebreaker.web.http.problems import problem

_TRY_AGAIN = {"Retry-After": "2", "Connection": "close"}


async def _cancel_on_leaving(call: asyncio.Task[object], receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    call.cancel()


class EndUnfinished:
    """Cancels a call whose client has gone, which takes its job out of any queue.

    uvicorn cancels the calls that outlast a stop. Their clients are still there, and get a 503.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        call = asyncio.current_task()
        if scope["type"] != "http" or call is None:
            await self.app(scope, receive, send)
            return
        watcher: asyncio.Task[None] | None = None
        replying = False

        async def receive_then_watch() -> Message:
            nonlocal watcher
            message = await receive()
            if not message.get("more_body") and watcher is None:
                watcher = asyncio.create_task(_cancel_on_leaving(call, receive))
            return message

        async def send_noting_it(message: Message) -> None:
            nonlocal replying
            replying = True
            await send(message)

        try:
            await self.app(scope, receive_then_watch, send_noting_it)
        except asyncio.CancelledError:
            if not replying:
                reply = problem(Request(scope), 503, tr("The server is stopping."), _TRY_AGAIN)
                await reply(scope, receive, send)
        finally:
            if watcher is not None:
                watcher.cancel()
