"""The kinds of field that requests are made of, with their limits."""

import re
from collections.abc import Callable
from typing import Annotated, Any, Literal, TypeAlias

from codebreaker.game import variant
from codebreaker.game.errors import InputError, quote
from codebreaker.game.words import tr, trn

Schema = dict[str, Any]
Path = tuple[str | int, ...]
"""The way to a value in a request: `("rows", 0, "clue")`."""

_LINKS = ("query", "url", "written")


def label(path: Path) -> str:
    """What to call a value in a message: `“rows.0.clue”`."""
    return f"“{'.'.join(map(str, path))}”"


def _too_long(value: Any, path: Path, limit: int) -> str:
    """Links and rows come first: a player can pass those limits with no damaged file."""
    if path[-1] in _LINKS:
        return trn(
            "This link is too long: the limit is {count} character.",
            "This link is too long: the limit is {count} characters.",
            limit,
        )
    if path[-1] == "rows":
        return tr("That is too many rows: the limit is {limit}.", limit=limit)
    if isinstance(value, str):
        return trn(
            "{text} is too long: the limit is {count} character.",
            "{text} is too long: the limit is {count} characters.",
            limit,
            text=quote(value),
        )
    # Translators: {field} names a part of a damaged file, such as “guesses”, and stays in English.
    return trn(
        "{field} is too long: the limit is {count} entry.",
        "{field} is too long: the limit is {count} entries.",
        limit,
        field=label(path),
    )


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
        match constraint:
            case "max_length" if len(value) > limit:
                return _too_long(value, path, limit)
            case "min_length" if len(value) < limit:
                return tr("{field} is too short.", field=label(path))
            # Half of an emoji, say. Pydantic cannot measure such a text, and so refuses it.
            case "max_length" if isinstance(value, str) and re.search(r"[\ud800-\udfff]", value):
                return tr("{text} has a broken character in it.", text=quote(value))
            case "ge" if not value >= limit:
                return tr("{field} must be {limit} or more.", field=label(path), limit=limit)
            case "le" if not value <= limit:
                return tr("{field} must be {limit} or less.", field=label(path), limit=limit)
            case "pattern" if not re.fullmatch(limit, value):
                return tr(
                    "{field} must be written like {example}.",
                    field=label(path),
                    example=self.example,
                )
        return None

    def __get_pydantic_core_schema__(self, kind: object, build: Callable[..., Schema]) -> Schema:
        return build(kind) | self._constraints

    def __get_pydantic_json_schema__(self, core: Schema, build: Callable[..., Schema]) -> Schema:
        return build(core) | ({} if self.example is None else {"examples": [self.example]})


# Strict, so that `"4"` is not 4 and 1 is not true.
Whole = Annotated[int, Limits(strict=True)]
Flag = Annotated[bool, Limits(strict=True)]

VariantKey: TypeAlias = variant.VariantKey
PuzzleVariantKey = Literal[VariantKey, "dodger"]
RulesText = Annotated[str, Limits("4x6r")]
Seed = Annotated[str, Limits("42")]
Code = Annotated[str, Limits("AABB")]

_DAY = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
Day = Annotated[str, Limits("2026-03-29", pattern=f"^{_DAY}$")]
_TIME = r"[0-9:.]{8,18}(Z|\+00:00)"
Time = Annotated[str, Limits("2026-03-29T21:04:00Z", pattern=f"^{_DAY}T{_TIME}$")]
