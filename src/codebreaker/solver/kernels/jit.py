"""Compiling kernels: machine code without the GIL, kept on disk between runs."""

import contextlib
import functools
import inspect
import sys
from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import typeinfer
from numba.extending import intrinsic, register_jitable
from numpy.typing import NDArray

from codebreaker.solver.kernels.cache import cache_for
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

# Kernels never allocate, so they can do without reference counts, which are atomic and slow.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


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

    A kernel that calls itself must pass no constant: Numba would link that call at run time, and
    the link does not survive the cache.
    """
    *takes, returns = map(_numba_type, inspect.get_annotations(function).values())
    compiled = numba.njit(**_OPTIONS)(function)
    compiled._cache = cache_for(function)
    # Registered, a kernel can call itself before its name is bound.
    with _interruptible(), typeinfer.register_dispatcher(compiled):
        compiled.compile(returns(*takes))
    compiled.disable_compile()
    compiled.typeof_pyval = functools.partial(_type_of, compiled.typeof_pyval)
    return cast(Function, compiled)


def _type_of(usual: Callable[[object], object], value: object) -> object:
    """An argument's type. Numba would lay out a record anew, and import `numpy.ma` for an array."""
    if isinstance(value, Record):
        return _numba_type(cast(Hashable, type(value)))
    if type(value) is np.ndarray and value.flags.carray:
        return numba.types.Array(numba.from_dtype(value.dtype), value.ndim, "C")
    return usual(value)


@functools.cache
def _numba_type(annotation: type) -> "numba.types.Type":
    if annotation in _NUMBA_TYPES:
        return _NUMBA_TYPES[annotation]
    return numba.from_dtype(cast(type[Record], annotation).layout)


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
