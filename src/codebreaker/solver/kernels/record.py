"""Records: typed fields in one block of memory, which Python and the kernels both read by name.

A kernel is handed a record as one pointer, and is compiled knowing the shape of every field.
"""

import contextlib
import inspect
import mmap
from typing import TYPE_CHECKING, ClassVar, Self, cast, get_args

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Bytes = NDArray[np.uint8]

_ITEM_OF = {Ints: np.int64, Bytes: np.uint8}

if TYPE_CHECKING:  # NumPy's stubs forbid a subclass, though its own `record` is one.
    _Structure = object
else:
    _Structure = np.void


class Record(_Structure):
    """A subclass declares each field as `int`, or as an array: `Annotated[Ints, rows, columns]`."""

    layout: ClassVar[np.dtype[np.void]]

    def __init_subclass__(cls) -> None:
        fields = []
        for name, annotation in inspect.get_annotations(cls).items():
            array, *shape = (Ints,) if annotation is int else get_args(annotation)
            fields.append((name, _ITEM_OF[array], tuple(shape)))
            setattr(cls, name, _field(name))
        cls.layout = np.dtype(fields, align=True)

    @classmethod
    def zeros(cls) -> Self:
        """A record of zeros, which takes memory only for the pages that get used."""
        memory = mmap.mmap(-1, cls.layout.itemsize, access=mmap.ACCESS_COPY)
        if hasattr(mmap, "MADV_NOHUGEPAGE"):
            with contextlib.suppress(OSError):
                memory.madvise(mmap.MADV_NOHUGEPAGE)
        return cast(Self, np.frombuffer(memory, np.dtype((cls, cls.layout)))[0])


def _field(name: str) -> property:
    return property(lambda record: record[name], lambda record, new: record.__setitem__(name, new))
