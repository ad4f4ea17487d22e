"""Compiling kernels: machine code without the GIL, kept on disk between runs."""

import contextlib
import hashlib
import mmap
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numba.extending import intrinsic
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., Any])

INT = numba.int64
INTS = numba.int64[::1]
BOOL = numba.boolean
VOID = numba.void

# Numba notices an edit only in a kernel's own file, though the machine code includes the kernels
# that it calls. Naming every cached kernel after this whole folder keeps stale code from loading.
_SOURCES = sorted(Path(__file__).parent.glob("*.py"))
_EDITION = hashlib.sha256(b"".join(path.read_bytes() for path in _SOURCES)).hexdigest()[:8]

# Kernels never allocate, so they can do without reference counts, which are atomic and slow.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


class _Notice(event.Listener):  # type: ignore[misc]
    """Explains the wait, once, when a kernel is not found on disk."""

    given = False

    def on_start(self, _: object) -> None:
        if not self.given:
            self.given = True
            print("Compiling the solver. This takes up to 30 seconds, once.", file=sys.stderr)

    def on_end(self, _: object) -> None:
        pass


_NOTICE = _Notice()


@contextlib.contextmanager
def _interruptible() -> Iterator[None]:
    """Raise a Ctrl-C that lands in one of LLVM's callbacks, where Python can only discard it."""
    usual, discarded = sys.unraisablehook, []

    def hook(failure: "sys.UnraisableHookArgs") -> None:
        if failure.exc_type is KeyboardInterrupt:
            discarded.append(failure)
        else:
            usual(failure)

    sys.unraisablehook = hook
    try:
        yield
    finally:
        sys.unraisablehook = usual
        if discarded:
            raise KeyboardInterrupt


def kernel(returns: Any, *takes: Any) -> Callable[[Function], Function]:
    """Compile a function now for these types, or load it from Numba's cache.

    The cache is beside the source, or else in the user's cache folder. Where neither can be
    written, the kernel is compiled for this process alone. A kernel that calls itself must pass
    no constant: Numba would link that call at run time, and the link does not survive the cache.
    """

    def build(function: Function) -> Function:
        function.__qualname__ = f"edition_{_EDITION}.{function.__name__}"
        with _interruptible(), event.install_listener("numba:compile", _NOTICE):
            compiled = numba.njit(returns(*takes), cache=_can_cache(function), **_OPTIONS)(function)
        return cast(Function, compiled)

    return build


def _can_cache(function: Callable[..., Any]) -> bool:
    try:
        numba.njit(cache=True)(function)
    except RuntimeError:
        return False
    return True


def step(function: Function) -> Function:
    """A piece of a kernel: compiled into its callers, and not to be called from Python."""
    options = {**_OPTIONS, "forceinline": True, "no_cpython_wrapper": True}
    return cast(Function, numba.njit(**options)(function))


def pasted(function: Function) -> Function:
    """A step that calls a large kernel, pasted into its caller as source.

    Compiled apart, it would have that kernel optimized all over again, which takes seconds.
    """
    return cast(Function, numba.njit(inline="always", **_OPTIONS)(function))


def new_record(layout: np.dtype[np.void]) -> Any:
    """A record of zeros, which takes memory only for the pages that get used."""
    memory = mmap.mmap(-1, layout.itemsize, access=mmap.ACCESS_COPY)
    if hasattr(mmap, "MADV_NOHUGEPAGE"):
        with contextlib.suppress(OSError):
            memory.madvise(mmap.MADV_NOHUGEPAGE)
    return np.frombuffer(memory, layout).view(np.recarray)[0]


def _popcount(_context: Any, _bits: Any) -> Any:
    return INT(INT), lambda _, builder, __, args: builder.ctpop(args[0])


def _lowest_bit(_context: Any, _bits: Any) -> Any:
    return INT(INT), lambda context, builder, _, args: builder.cttz(
        args[0], context.get_constant(BOOL, False)
    )


def _without_lowest(_context: Any, _bits: Any) -> Any:
    return INT(INT), lambda context, builder, _, args: builder.and_(
        args[0], builder.sub(args[0], context.get_constant(INT, 1))
    )


popcount: Callable[[int], int] = intrinsic(_popcount)
"""How many bits are set, in one instruction."""

lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
"""The index of the lowest set bit, or 64 when there is none."""

without_lowest: Callable[[int], int] = intrinsic(_without_lowest)
"""`bits & bits - 1`, which in Numba's own signed arithmetic may overflow at the top bit."""
