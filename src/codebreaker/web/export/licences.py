"""The full licence texts of all that an export redistributes, as one file."""

import re
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory

from codebreaker.web.export import npm

# Pyodide has its own port of this, and of error-stack-parser, whose licence is the same text.
_STACKFRAME = npm.Package(
    "StackFrame's licence",
    "stackframe",
    "1.3.4",
    "fb928460cb97df0ba99a1dfbeec6cb1dc9b12f9a9838a003fda25019ad9be929",
)
# Pyodide's package has no licence files, so licence_texts/ has a verbatim copy of each.
# tests/web/export/test_licences.py says how to check the list for another Pyodide.
_IN_THE_RUNTIME = {
    "pyodide": "Pyodide (source: https://github.com/pyodide/pyodide)",
    "python": "Python (source: https://www.python.org)",
    "python-incorporated": "Inside Python: expat, libffi, libmpdec, mimalloc, zlib and others",
    "hacl": "HACL*",
    "bzip2": "bzip2",
    "zstd": "Zstandard",
    "emscripten": "Emscripten",
    "musl": "musl",
    "llvm": "LLVM's libc++, libc++abi, libunwind and compiler-rt",
    "minilz4": "MiniLZ4",
}
_INTRODUCTION = """\
Codebreaker runs in your browser with Pyodide {version}, which holds Python and the libraries below.
It also holds hiwire (source: https://github.com/hoodmane/hiwire), which was made for Pyodide, and
SQLite and liblzma, which are in the public domain.

Python's standard library is cut down to the modules that the game uses, and compiled to bytecode.
Its asyncio, and Pyodide's package installer, are replaced by stubs.
"""
_RULE = "=" * 79


def licences_file(pyodide_version: str) -> bytes:
    """It starts with a byte order mark, because many hosts name no encoding for a text file."""
    copies = Path(__file__).with_name("licence_texts")
    texts = {
        "Codebreaker": _ours(),
        "QR Code generator (qrcodegen)": _qrcodegen(),
        **{
            title: (copies / f"{name}.txt").read_text("utf-8")
            for name, title in _IN_THE_RUNTIME.items()
        },
        "StackFrame and error-stack-parser": _stackframe(),
    }
    sections = [f"{_RULE}\n{title}\n{_RULE}\n\n{text}" for title, text in texts.items()]
    introduction = _INTRODUCTION.format(version=pyodide_version)
    return "\n\n".join([introduction, *sections]).encode("utf-8-sig")


def _ours() -> str:
    text = distribution("codebreaker-games").read_text("licenses/LICENSE")
    if not text:
        raise npm.ExportError("Codebreaker's own licence is missing. Install it again.")
    return text


def _qrcodegen() -> str:
    """Its wheel has the licence only as the comment that opens its one module."""
    source = Path(str(distribution("qrcodegen").locate_file("qrcodegen.py"))).read_text("utf-8")
    return re.sub("(?m)^# ?", "", source.partition("\n\n")[0]).lstrip()


def _stackframe() -> str:
    with TemporaryDirectory() as scratch:
        npm.fetch(_STACKFRAME, Path(scratch))
        return Path(scratch, "package/LICENSE").read_text("utf-8")
