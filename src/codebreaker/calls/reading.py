"""JSON read as a request. Its faults are named here, in the same words in both editions."""

from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from codebreaker.calls.fields import Path, label
from codebreaker.game.errors import InputError
from codebreaker.game.words import listing, tr, tr_later

NOT_JSON = tr_later("The request could not be read: it is not JSON, or it was cut short.")

_WANTED = {
    str: tr_later("{field} must be text."),
    int: tr_later("{field} must be a whole number."),
    float: tr_later("{field} must be a number."),
    bool: tr_later("{field} must be true or false."),
    list: tr_later("{field} must be a list."),
    dict: tr_later("{field} must have named fields."),
}


@cache
def hints(annotated: Any) -> dict[str, Any]:
    """The types of a dataclass's fields or a function's parameters, with their `Limits`."""
    return get_type_hints(annotated, include_extras=True)


def read(kind: Any, value: Any, path: Path = ()) -> Any:
    """`value` as a `kind`. Raises `InputError` if it has another shape, or passes a limit."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        built = read(parts[0], value, path)
        for limits in parts[1:]:
            limits.check(value, path)
        return built
    if origin in (Union, UnionType):
        kind, _none = parts  # The only union in a request is `X | None`.
        return None if value is None else read(kind, value, path)
    if origin is Literal:
        return _one_of(parts, value, path)
    if origin is list:
        items = enumerate(_of_type(list, value, path))
        return [read(parts[0], item, (*path, index)) for index, item in items]
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(**_members(kind, _of_type(dict, value, path), path))
    return _of_type(kind, value, path)


def _of_type(kind: type, value: Any, path: Path) -> Any:
    # Not `isinstance`, for which true is a whole number.
    if type(value) is kind or (kind is float and type(value) is int):
        return value
    if not path:  # No page sends such a request.
        raise InputError("The request must have named fields.")
    raise InputError(tr(_WANTED[kind], field=label(path)))


def _one_of(options: tuple[Any, ...], value: Any, path: Path) -> Any:
    if value in options:
        return value
    choices = listing((f"“{option}”" for option in options), "or")
    raise InputError(tr("{field} must be {choices}.", field=label(path), choices=choices))


def _members(kind: Any, value: dict[str, Any], path: Path) -> dict[str, Any]:
    members = {}
    for member in fields(kind):
        name = member.name
        if name in value:
            members[name] = read(hints(kind)[name], value[name], (*path, name))
        elif member.default is MISSING and member.default_factory is MISSING:
            raise InputError(tr("{field} is missing.", field=label((*path, name))))
    return members
