"""Compiling kernels: machine code without the GIL, kept on disk between runs."""

import contextlib
import hashlib
import inspect
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numba.extending import intrinsic, register_jitable
from numpy.typing import NDArray

from codebreaker.solver.kernels.record import Ints, Record

Function = TypeVar("Function", bound=Callable[..., object])
Table = NDArray[np.int32]

_INT, _BOOL = numba.int64, numba.boolean
_NUMBA_TYPES = {
    int: _INT,
    bool: _BOOL,
    None: numba.void,
    Ints: _INT[::1],
    Table: numba.int32[:, ::1],
}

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


def kernel(function: Function) -> Function:
    """Compile a function now for the types that it is annotated with, or load it from the cache.

    The cache is beside the source, or else in the user's cache folder. Where neither can be
    written, the kernel is compiled for this process alone. A kernel that calls itself must pass
    no constant: Numba would link that call at run time, and the link does not survive the cache.
    """
    *takes, returns = map(_numba_type, inspect.get_annotations(function).values())
    function.__qualname__ = f"edition_{_EDITION}.{function.__name__}"
    with _interruptible(), event.install_listener("numba:compile", _NOTICE):
        compiled = numba.njit(returns(*takes), cache=_can_cache(function), **_OPTIONS)(function)
    return cast(Function, compiled)


def _numba_type(annotation: type) -> "numba.types.Type":
    if annotation in _NUMBA_TYPES:
        return _NUMBA_TYPES[annotation]
    return numba.from_dtype(cast(type[Record], annotation).layout)


def _can_cache(function: Callable[..., object]) -> bool:
    try:
        numba.njit(cache=True)(function)
    except RuntimeError:
        return False
    return True


def step(function: Function) -> Function:
    """A piece of a kernel, compiled into its callers. To Python it is still a plain function."""
    return cast(Function, register_jitable(forceinline=True, **_OPTIONS)(function))


def pasted(function: Function) -> Function:
    """A step that is pasted into its caller as source, because it cannot well be compiled apart.

    Apart, it could not return a slice or call back into its caller. And if it calls a large kernel,
    that kernel would be optimized all over again, which takes seconds.
    """
    return cast(Function, numba.njit(inline="always", **_OPTIONS)(function))


def _popcount(_context: Any, _bits: Any) -> Any:
    return _INT(_INT), lambda _, builder, __, args: builder.ctpop(args[0])


def _lowest_bit(_context: Any, _bits: Any) -> Any:
    return _INT(_INT), lambda context, builder, _, args: builder.cttz(
        args[0], context.get_constant(_BOOL, False)
    )


def _without_lowest(_context: Any, _bits: Any) -> Any:
    return _INT(_INT), lambda context, builder, _, args: builder.and_(
        args[0], builder.sub(args[0], context.get_constant(_INT, 1))
    )


popcount: Callable[[int], int] = intrinsic(_popcount)
"""How many bits are set, in one instruction."""

lowest_bit: Callable[[int], int] = intrinsic(_lowest_bit)
"""The index of the lowest set bit, or 64 when there is none."""

without_lowest: Callable[[int], int] = intrinsic(_without_lowest)
"""`bits & bits - 1`, which in Numba's own signed arithmetic may overflow at the top bit."""
