"""An entry point and all that it imports, joined into one strict classic script.

Each module becomes a function, which is handed its imports and returns its exports:

    $[7]=(function({byId}){ …its lines…
    return{Board}})($[2]);
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from codebreaker.web.site.scripts import Script, ScriptError, read_script


@dataclass(frozen=True)
class Joined:
    """`code` makes no global. Given to `eval`, its value is the entry point's exports."""

    code: bytes
    source_map: bytes


def join(entry: str, sources: Mapping[str, bytes]) -> Joined:
    """Raises `ScriptError` if the result would not do what the modules do."""
    code, sections = b'"use strict";{const $={};\n', []
    ordered = _in_order(entry, sources)
    for name, script in ordered.items():
        offset = {"line": code.count(b"\n"), "column": 0}
        sections.append({"offset": offset, "map": _line_to_line(name, sources[name], entry)})
        code += _as_function(name, script, [*ordered])
    return Joined(code + b"}\n", json.dumps({"version": 3, "sections": sections}).encode())


def _in_order(entry: str, sources: Mapping[str, bytes]) -> dict[str, Script]:
    """Each module after those that it imports, which is the order that a browser runs them in."""
    ordered: dict[str, Script] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ScriptError(f"Imports form a cycle: {' imports '.join([*importers, name])}.")
        script = read_script(name, sources[name])
        for other, wanted in script.imports.items():
            if other not in sources:
                raise ScriptError(f"{name} imports {other}, which does not exist.")
            if other not in ordered:
                add(other, (*importers, name))
            if missing := [each for each in wanted if each not in ordered[other].exports]:
                raise ScriptError(f"{name} imports {missing[0]}, which {other} does not export.")
        ordered[name] = script

    add(entry, ())
    return ordered


def _as_function(name: str, script: Script, order: list[str]) -> bytes:
    parameters = ",".join("{" + ",".join(names) + "}" for names in script.imports.values())
    arguments = ",".join(f"$[{order.index(other)}]" for other in script.imports)
    head = f"$[{order.index(name)}]=(function({parameters}){{"
    foot = f"\nreturn{{{','.join(script.exports)}}}}})({arguments});\n"
    return head.encode() + script.code + foot.encode()


def _line_to_line(name: str, source: bytes, entry: str) -> dict[str, object]:
    """In a source map, `AAAA` is a source's first line and `;AACA` is "the next line of both"."""
    return {
        "version": 3,
        "sources": ["../" * entry.count("/") + name],
        "sourcesContent": [source.decode()],
        "names": [],
        "mappings": "AAAA" + ";AACA" * source.count(b"\n"),
    }
