"""The compiled kernels on disk: Numba's own cache, made unable to do worse than miss.

Numba trusts its files. An empty one raises, and one with damaged machine code crashes the process.
So here each file ends with a checksum, which is verified before anything in it is read. A file that
fails is compiled afresh and replaced, and a file that cannot be written is done without.
"""

import contextlib
import functools
import hashlib
import io
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

from numba.core import caching

_CHECKSUM_BYTES = hashlib.sha256().digest_size

# Numba notices an edit only in a kernel's own file, though the machine code includes the kernels
# that it calls. Stamping every kernel with this whole folder keeps stale code from loading.
_SOURCES = sorted(Path(__file__).parent.glob("*.py"))
_EDITION = hashlib.sha256(b"".join(path.read_bytes() for path in _SOURCES)).digest()


def cache_for(function: Callable[..., object]) -> "caching.Cache":
    """A cache in the first of Numba's usual folders that can be written, or one that keeps nothing.

    Those are `NUMBA_CACHE_DIR`, then beside the source, then the user's cache folder.
    """
    try:
        return _Cache(function)
    except RuntimeError:
        return _NoCache()


@functools.cache
def _tell_once(notice: str) -> None:
    if sys.stderr is not None:
        with contextlib.suppress(OSError):
            print(notice, file=sys.stderr)


def _tell_compiling() -> None:
    _tell_once("Compiling the solver. This takes up to 30 seconds, once.")


def _tell_not_kept(reason: str) -> None:
    _tell_once(
        f"The compiled solver cannot be kept ({reason}), so the next start will compile it again. "
        "Set NUMBA_CACHE_DIR to a folder that can hold it."
    )


def _checksum(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()


def _if_intact(path: str, unpickle: Callable[[], object]) -> object:
    """What `unpickle` makes of a file, or None if the file is missing, damaged or unreadable."""
    # Even an intact file can raise anything, if another version of Numba pickled it.
    with contextlib.suppress(Exception):
        content = Path(path).read_bytes()
        if _checksum(content[:-_CHECKSUM_BYTES]) == content[-_CHECKSUM_BYTES:]:
            return unpickle()
    return None


class _CheckedFiles(caching.IndexDataCacheFile):  # type: ignore[misc]
    """A kernel's index (`.nbi`) and machine code (`.nbc`). Unpickling ignores the checksum."""

    def save(self, key: object, code: object) -> None:
        super().save(key, (self._label(key), code))

    def load(self, key: object) -> object:
        label, code = super().load(key) or (None, None)
        return code if label == self._label(key) else None

    def _label(self, key: object) -> object:
        """What the code was compiled from and for.

        The index is written first, and reuses names. If the code's own write then fails, the index
        is left pointing at an intact file from another version or processor.
        """
        return self._version, self._source_stamp, key

    def _load_index(self) -> object:
        return _if_intact(self._index_path, super()._load_index) or {}

    def _load_data(self, name: str) -> object:
        return _if_intact(self._data_path(name), functools.partial(super()._load_data, name))

    @contextlib.contextmanager
    def _open_for_write(self, path: str) -> Iterator[io.BytesIO]:
        content = io.BytesIO()
        yield content
        with super()._open_for_write(path) as file:
            file.write(content.getvalue() + _checksum(content.getvalue()))


class _Cache(caching.FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., object]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp(), _EDITION
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)

    def load_overload(self, signature: object, context: object) -> object:
        # Numba would first set up every function that it knows how to compile, which takes far
        # longer than loading. Machine code that never allocates needs none of them, and on a miss
        # the compiler sets them up itself.
        compiled = self._load_overload(signature, context)
        if compiled is None:
            _tell_compiling()
        return compiled

    def save_overload(self, signature: object, compiled: object) -> None:
        try:
            super().save_overload(signature, compiled)
        except OSError as error:
            _tell_not_kept(error.strerror or "it cannot be written")


class _NoCache(caching.NullCache):  # type: ignore[misc]
    def load_overload(self, signature: object, context: object) -> None:
        _tell_compiling()

    def save_overload(self, signature: object, compiled: object) -> None:
        _tell_not_kept("no cache folder can be written")
