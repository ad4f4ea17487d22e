"""Runs inside Pyodide, at export. It writes the Python that a browser needs as one file.

That is the modules that the calls really load, as bytecode without docstrings, and the books.
The file is a line of JSON, `[[path, size], …]`, and then the contents, end to end.
"""

import json
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from codebreaker.calls.dispatch import CALLS, answer
from codebreaker.solver import book

# The standard library imports these inside functions, which a rehearsal could miss.
_LATE = ("copy", "heapq", "linecache", "warnings")


def _rehearse(rules: str, guess: str) -> None:
    """Make every call, so that whatever it imports on the way is loaded."""
    now = {"started": "2026-03-29T21:04:00Z", "date": "2026-03-29"}
    puzzle = {"variant": "color", "rules": rules, "seed": "é"}
    ended = {**puzzle, **now, "version": 1, "id": "1", "guesses": [guess], "practice": []}
    ended |= {"revealed": True, "status": "revealed"}
    terms = {"names": ["é", ""], "coach": "expert", "length": 2}
    turn = {"code": guess, "is_passed": True, "guesses": [guess], "gave_up": False}
    everything = {
        **ended,
        **terms,
        "match": {**puzzle, **terms, "first": 0, "rounds": [turn]},
        "action": "next",
        "code": guess,
        "strength": "skilled",
        "query": f"seed=%C3%A9&claim=1&rules={rules}.",
        "now": now,
        "results": [ended],
        "rows": [{"guess": guess, "clue": [0, 2]}],
        "draft": guess,
        "url": "https://example.org/",
        "row": 1,
        "level": 5,
        "written": f"{guess}{len(guess)}0",
        "puzzles": [],
        "guess": guess,
    }
    for name in CALLS:
        json.loads(answer(name, json.dumps(everything), str))["reply"]


def _files() -> Iterator[tuple[str, bytes]]:
    import marshal

    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if not spec or not spec.has_location or spec.name.startswith("codebreaker.web"):
            continue
        path = spec.name.replace(".", "/") + ("/__init__" * hasattr(module, "__path__"))
        code = compile(spec.loader.get_source(spec.name), f"{path}.py", "exec", optimize=2)
        yield f"{path}.pyc", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    for file in book.FOLDER.iterdir():
        yield f"codebreaker/solver/books/{file.name}", file.read_bytes()


def main(target: str) -> None:
    _rehearse("4x6r", "AABC")
    _rehearse("5x6r", "AABCD")
    for name in _LATE:
        import_module(name)
    files = dict(sorted(_files()))
    index = json.dumps([[path, len(content)] for path, content in files.items()])
    Path(target).write_bytes(b"".join([index.encode(), b"\n", *files.values()]))
