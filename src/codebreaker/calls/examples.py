"""A request that a call answers, made of the examples that its fields declare."""

from dataclasses import MISSING, fields, is_dataclass
from typing import Annotated, Any, Literal, get_args, get_origin

from codebreaker.calls.reading import hints


def example(kind: Any) -> Any:
    """A value of `kind`, as JSON. A list has one entry, and a field with a default is left out."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated and parts[-1].example is not None:
        return parts[-1].example
    if origin is Literal:
        return parts[0]
    if origin is list:
        return [example(parts[0])]
    if parts:  # A union, or limits that give no example.
        return example(parts[0])
    if isinstance(kind, type) and is_dataclass(kind):
        required = (f.name for f in fields(kind) if f.default is f.default_factory is MISSING)
        return {name: example(hints(kind)[name]) for name in required}
    return kind()
