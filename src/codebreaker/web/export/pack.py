"""Runs inside Pyodide, at export. It writes the Python that a browser needs as one file.

That is the modules that the calls load, as bytecode without docstrings, and the books, in xz.
The file is a line of JSON, `[[path, size], …]`, and then the contents, end to end.
"""

import json
import lzma
import sys
import zlib
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from codebreaker.calls.dispatch import answer
from codebreaker.calls.examples import example
from codebreaker.calls.registry import CALLS
from codebreaker.solver import book

# The standard library imports these inside functions, which a rehearsal could miss.
_LATE = ("copy", "encodings.utf_8", "heapq", "linecache", "struct", "warnings")
_XZ = [{"id": lzma.FILTER_LZMA2, "dict_size": 2**20, "lc": 4, "pb": 0, "nice_len": 273}]
# These are large, and are imported for what no call does: to unescape HTML, and to check a host.
_EMPTIED = {"html.entities": "html5 = {}", "ipaddress": "pass"}


def _rehearse() -> None:
    """Make every call, so that whatever it imports on the way is loaded."""
    for name, call in CALLS.items():
        outcome = json.loads(answer(name, json.dumps(example(call.request_type)), str))
        if "error" in outcome:
            raise ValueError(f"The call {name} refuses its own example: {outcome['error']}")


def _files() -> Iterator[tuple[str, bytes]]:
    import marshal

    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if not spec or not spec.has_location or spec.name.startswith("codebreaker.web"):
            continue
        path = spec.name.replace(".", "/") + ("/__init__" * hasattr(module, "__path__"))
        source = _EMPTIED.get(spec.name) or spec.loader.get_source(spec.name)
        code = compile(source, f"{path}.py", "exec", optimize=2)
        yield f"{path}.pyc", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    for file in book.FOLDER.iterdir():
        name, text = file.with_suffix(".xz").name, zlib.decompress(file.read_bytes(), book.GZIP)
        yield f"codebreaker/solver/books/{name}", lzma.compress(text, filters=_XZ)


def main(target: str) -> None:
    _rehearse()
    for name in _LATE:
        import_module(name)
    files = dict(sorted(_files()))
    index = json.dumps([[path, len(content)] for path, content in files.items()])
    Path(target).write_bytes(b"".join([index.encode(), b"\n", *files.values()]))
