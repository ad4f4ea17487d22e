"""The kinds of field that requests are made of, with their limits."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal

from codebreaker.game.errors import InputError, quote

Schema = dict[str, Any]
Path = tuple[str | int, ...]
"""The way to a value in a request: `("rows", 0, "clue")`."""

_LONG_LINK = "This link is too long: the limit is {:,} characters."
# The limits that a player can pass with no damaged file, by the name of their field.
_TOO_LONG: dict[str | int, str] = {
    "query": _LONG_LINK,
    "url": _LONG_LINK,
    "written": _LONG_LINK,
    "rows": "That is too many rows: the limit is {:,}.",
}


def label(path: Path) -> str:
    """What to call a value at the start of a sentence."""
    return f"“{'.'.join(map(str, path))}”" if path else "The request"


class Limits:
    """Constraints on an `Annotated` field, in pydantic's words.

    Pydantic finds the last two methods by name, so it validates and describes these dataclasses
    without being imported here.
    """

    def __init__(self, example: object = None, **constraints: Any) -> None:
        self.example = example
        self._constraints = constraints

    def check(self, value: Any, path: Path) -> None:
        """Raises `InputError` if `value`, which has the right type, passes a limit."""
        for constraint, limit in self._constraints.items():
            if fault := self._fault(constraint, limit, value, path):
                raise InputError(fault)

    def _fault(self, constraint: str, limit: Any, value: Any, path: Path) -> str | None:
        is_text = isinstance(value, str)
        match constraint:
            case "max_length" if len(value) > limit and path[-1] in _TOO_LONG:
                return _TOO_LONG[path[-1]].format(limit)
            case "max_length" if len(value) > limit and is_text:
                return f"{quote(value)} is too long: the limit is {limit:,} characters."
            case "max_length" if len(value) > limit:
                return f"{label(path)} is too long: the limit is {limit:,} entries."
            case "min_length" if len(value) < limit:
                return f"{label(path)} is too short."
            # Half of an emoji, say. Pydantic cannot measure such a text, and so refuses it.
            case "max_length" if is_text and re.search(r"[\ud800-\udfff]", value):
                return f"{quote(value)} has a broken character in it."
            case "ge" if not value >= limit:
                return f"{label(path)} must be {limit} or more."
            case "le" if not value <= limit:
                return f"{label(path)} must be {limit} or less."
            case "pattern" if not re.fullmatch(limit, value):
                return f"{label(path)} must be written like {self.example}."
        return None

    def __get_pydantic_core_schema__(self, kind: object, build: Callable[..., Schema]) -> Schema:
        return build(kind) | self._constraints

    def __get_pydantic_json_schema__(self, core: Schema, build: Callable[..., Schema]) -> Schema:
        return build(core) | ({} if self.example is None else {"examples": [self.example]})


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
