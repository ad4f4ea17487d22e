"""A shorter way through FastAPI for a call that takes one model and returns another."""

from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError


class QuickRoute(APIRoute):
    """Goes from bytes to `body`, and from the result to bytes, in pydantic's compiled code.

    FastAPI's general handler costs about as much as replaying the game. It still words refusals.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        general, model = super().get_route_handler(), get_type_hints(self.endpoint)["body"]

        async def handle(request: Request) -> Response:
            try:
                body = model.model_validate_json(await request.body())
            except ValidationError:
                return await general(request)
            result = await self.endpoint(body)
            return Response(result.model_dump_json(), media_type="application/json")

        return handle
