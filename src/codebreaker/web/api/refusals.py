"""The replies that are not answers, as the schema describes them."""

from dataclasses import dataclass
from typing import Any

Responses = dict[int | str, dict[str, Any]]


@dataclass(frozen=True)
class Problem:
    """Why a call was refused, in words for the player."""

    error: str


REFUSALS: Responses = {
    400: {"model": Problem, "description": "The body is not JSON."},
    413: {"model": Problem, "description": "The body is over 16 KB."},
    422: {"model": Problem, "description": "The body is malformed, or against the game's rules."},
}
BUSY: Responses = {
    503: {
        "model": Problem,
        "description": "The coach is getting ready, or has too many calls from this address.",
        "headers": {"Retry-After": {"required": True, "schema": {"type": "integer"}}},
    }
}
