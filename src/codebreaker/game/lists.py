"""Lists that a program passes in."""

import itertools
from collections.abc import Iterable
from typing import TypeVar

from codebreaker.game.errors import InputError, quote

T = TypeVar("T")


def read_list(given: Iterable[T], most: int, expected: str) -> list[T]:
    """Up to one item more than `most`, so that even an endless iterator can be refused.

    Text is refused with `expected`, though it can be iterated. So is a set, which has no order.
    """
    if not isinstance(given, str | bytes | bytearray | set | frozenset):
        try:
            items = iter(given)
        except TypeError:
            pass
        else:
            return list(itertools.islice(items, most + 1))
    raise InputError(f"{expected}, not {quote(given)}.")
