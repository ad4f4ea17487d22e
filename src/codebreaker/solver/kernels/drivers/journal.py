"""What a long proof has established, kept in a file so that it can be stopped and taken up again.

Each line is one fact that is true on its own, with a checksum: `shape total solved checksum`. Lines
are only ever added, so a kill can spoil just the last, and a spoiled line is passed over. The
file's name has the rules and a hash of the solver's source, so no other version reads it.
"""

import contextlib
import hashlib
import os
import sys
import threading
import zlib
from pathlib import Path
from typing import NamedTuple

from codebreaker.game.rules import Rules


class Fact(NamedTuple):
    """The lowest total of a set of codes if it is `solved`, and otherwise a floor."""

    total: int
    solved: bool


def journal_path(rules: Rules) -> Path:
    """Where this version of the solver keeps its proof of `rules`, in the user's cache folder."""
    sources = sorted(Path(__file__).parents[1].rglob("*.py"))
    edition = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    named = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    folder = Path(named or os.path.expanduser("~/.cache"))  # noqa: PTH111 (which raises with no home)
    return folder / "codebreaker" / f"{rules}-{edition}.proof"


class Journal:
    """The strongest fact about each shape. Any number of threads and processes may add to it."""

    def __init__(self, path: Path) -> None:
        self._path, self._is_kept = path, True
        self._facts: dict[bytes, Fact] = {}
        self._lock = threading.Lock()
        self.searches = 0
        """How many facts have been recorded, in this run and those before it."""
        with contextlib.suppress(OSError), path.open("rb") as file:
            for line in file:
                text, _, checksum = line.rstrip().rpartition(b" ")
                if text and checksum == _checksum(text):
                    shape, total, solved = text.split()
                    self.note(shape, Fact(int(total), solved == b"1"))
                    self.searches += 1

    def get(self, shape: bytes) -> Fact | None:
        return self._facts.get(shape)

    def note(self, shape: bytes, fact: Fact) -> None:
        """Keep a fact for this run only, because it is quick to find again."""
        with self._lock:
            self._facts[shape] = max(fact, self._facts.get(shape, fact))

    def record(self, shape: bytes, fact: Fact) -> None:
        """Keep a fact for later runs too. If that fails, say so once and go on without the file."""
        self.note(shape, fact)
        text = b"%s %d %d" % (shape, *fact)
        with self._lock:
            self.searches += 1
            try:
                if self._is_kept:
                    # A line begins with its break, which ends any line that a kill cut short.
                    self._append(b"\n%s %s" % (text, _checksum(text)))
            except OSError as error:
                self._is_kept = False
                print(
                    f"The proof cannot be kept in {self._path.parent} ({error.strerror}), so "
                    "stopping will lose it. Set XDG_CACHE_HOME to a folder that can hold it.",
                    file=sys.stderr,
                )

    def _append(self, line: bytes) -> None:
        if not self._path.exists():
            self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("ab", buffering=0) as file:
            file.write(line)


def _checksum(text: bytes) -> bytes:
    return b"%08x" % zlib.crc32(text)
