"""The kinds of field that requests are made of, with the limits that a server enforces."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from codebreaker.game.errors import InputError, quote

Schema = dict[str, Any]


class Limits:
    """Constraints on an `Annotated` field, in pydantic's words.

    Pydantic finds the last two methods by name, so it validates and describes these dataclasses
    without being imported here.
    """

    def __init__(self, example: object = None, **constraints: object) -> None:
        self._constraints = constraints
        self._examples = {} if example is None else {"examples": [example]}

    def check_length(self, value: Any) -> None:
        """The one kind of limit that is enforced where there is no pydantic."""
        least, most = (self._constraints.get(f"{end}_length") for end in ("min", "max"))
        if isinstance(most, int) and len(value) > most:
            raise InputError(f"{quote(value)} is too long: the limit is {most}.")
        if isinstance(least, int) and len(value) < least:
            raise InputError(f"{quote(value)} is too short.")

    def __get_pydantic_core_schema__(self, kind: object, build: Callable[..., Schema]) -> Schema:
        return build(kind) | self._constraints

    def __get_pydantic_json_schema__(self, core: Schema, build: Callable[..., Schema]) -> Schema:
        return build(core) | self._examples


# Strict, so that `"4"` is not 4 and 1 is not true.
Whole = Annotated[int, Limits(strict=True)]
Flag = Annotated[bool, Limits(strict=True)]

VariantKey = Literal["color", "shapes", "digits"]
RulesText = Annotated[str, Limits("4x6r")]
Seed = Annotated[str, Limits("42")]
Code = Annotated[str, Limits("AABB")]

_DAY = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
Day = Annotated[str, Limits("2026-03-29", pattern=f"^{_DAY}$")]
_TIME = r"[0-9:.]{8,18}(Z|\+00:00)"
Time = Annotated[str, Limits("2026-03-29T21:04:00Z", pattern=f"^{_DAY}T{_TIME}$")]
