"""A file that a command writes: whole, or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from codebreaker.game.errors import InputError, quote


def check_writable(path: Path) -> None:
    """Refuse now, and without touching it, a file that could not be written after the work."""
    with _explained(path):
        if path.is_dir():
            raise _unwritable(path, "It is a folder")
        folder = Path(os.path.realpath(path)).parent
        if not folder.is_dir():
            raise _unwritable(path, "Its folder does not exist")
        if path.exists() and not os.access(path, os.W_OK):
            raise _unwritable(path, "Permission denied")
        if not _is_stream(path) and not os.access(folder, os.W_OK):
            raise _unwritable(path, "Its folder is read-only")


def write_whole(path: Path, text: str) -> None:
    """Put `text` in the file, or in the one that it links to. A failure leaves it as it was."""
    with _explained(path):
        if _is_stream(path):
            path.write_text(text, encoding="utf-8")
            return
        target = Path(os.path.realpath(path))
        # Not in a temporary folder: on Windows a file keeps such a folder's private permissions.
        written = target.with_name(f".codebreaker-{uuid4().hex}")
        try:
            with written.open("x", encoding="utf-8") as file:
                if target.exists():
                    shutil.copymode(target, written)
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            written.replace(target)
        finally:
            written.unlink(missing_ok=True)


def _is_stream(path: Path) -> bool:
    """Whether it is a pipe or a device, which has no old content, and cannot be swapped."""
    return path.exists() and not Path(os.path.realpath(path)).is_file()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _unwritable(path, error.strerror) from None


def _unwritable(path: Path, reason: str | None) -> InputError:
    return InputError(f"cannot write {quote(path)}. {reason}.")
