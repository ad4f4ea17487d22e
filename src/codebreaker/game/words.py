"""English for counts and lists, so that every message says them the same way."""

from collections.abc import Iterable


def count(number: int, noun: str) -> str:
    """`1 guess`, `2 guesses`, `1,296 codes`."""
    ending = "" if number == 1 else "es" if noun.endswith("s") else "s"
    return f"{number:,} {noun}{ending}"


def times(number: int) -> str:
    """`once`, `twice`, `3 times`."""
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def listing(items: Iterable[object], conjunction: str = "and") -> str:
    """`A`, `A and B`, `A, B and C`."""
    *others, last = map(str, items)
    return f"{', '.join(others)} {conjunction} {last}" if others else last
