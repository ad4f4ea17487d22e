"""Prints static/lib/types.js: the calls' requests and replies, as JSDoc types."""

import json
import textwrap
from dataclasses import MISSING, fields, is_dataclass
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from codebreaker.calls.catalog import Catalog
from codebreaker.calls.registry import CALLS

PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
HEADING = """\
// The types of codebreaker.calls. No page loads this file. To write it again:
// .venv/bin/python scripts/typedefs.py > src/codebreaker/web/static/lib/types.js"""

typedefs: dict[str, str] = {}


def spell(kind, is_sent):
    """A type in JSDoc. In one that `is_sent` by the page, a field with a default is optional."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(spell(part, is_sent) for part in parts)
    if origin is list or (origin is tuple and parts[-1] is ...):
        return f"Array<{spell(parts[0], is_sent)}>"
    if origin is dict:
        return f"Record<string, {spell(parts[1], is_sent)}>"
    if kind in PLAIN:
        return PLAIN[kind]
    if kind.__name__ not in typedefs:
        typedefs[kind.__name__] = define(kind, is_sent)
    return kind.__name__


def define(kind, is_sent):
    members = {name: spell(hint, is_sent) for name, hint in get_type_hints(kind).items()}
    if not is_dataclass(kind):  # A named tuple, which JSON writes as an array.
        return "[" + ", ".join(f"{name}: {spelled}" for name, spelled in members.items()) + "]"
    required = {f.name for f in fields(kind) if f.default is f.default_factory is MISSING}
    marks = {name: "?" if is_sent and name not in required else "" for name in members}
    return "{" + ", ".join(f"{name}{marks[name]}: {members[name]}" for name in members) + "}"


def main():
    requests = {name: spell(call.request_type, is_sent=True) for name, call in CALLS.items()}
    replies = {name: spell(call.reply_type, is_sent=False) for name, call in CALLS.items()}
    spell(Catalog, is_sent=False)
    calls = (f'"{name}": [{requests[name]}, {replies[name]}]' for name in CALLS)
    typedefs["Calls"] = "{" + ", ".join(calls) + "}"
    print(HEADING, "/**", sep="\n")
    for name, definition in typedefs.items():
        line = f"@typedef {{{definition}}} {name}"
        print(textwrap.fill(line, 100, initial_indent=" * ", subsequent_indent=" *   "))
    print(" */", "export {};", sep="\n")


if __name__ == "__main__":
    main()
