"""Telling a measure from a function of the rows: by its parameter's name, or by what it returns."""

import inspect
from collections.abc import Callable
from typing import Any

from codebreaker.game.errors import InputError
from codebreaker.game.rows import Row
from codebreaker.study.measures import Sizes, is_score
from codebreaker.study.wording import show

_CODES = ("codes", "candidates", "secrets", "possible", "possibilities", "remaining")


def is_measure(
    name: str, function: Callable[[Any], Any], rows: tuple[Row, ...], sizes: Sizes
) -> bool:
    """Whether its parameter is called `sizes`, not `rows`. Under any other name it is tried.

    Then it is no measure if it answers `rows` with text, and is one if it scores `sizes`. If it
    does neither, there is no knowing which was meant, so the `InputError` tells of both.
    """
    if (parameter := _first_parameter(function)) in ("rows", "sizes"):
        return parameter == "sizes"
    if parameter in _CODES:
        # `codes[0]` would be the largest size, and so would quietly play Knuth's strategy.
        raise InputError(
            f"{name} takes `{parameter}`, but a strategy is given `sizes` or `rows`. "
            "Take `rows`, and get the codes from study.fitting(rules, rows)."
        )
    to_rows = _outcome(function, rows)
    if isinstance(to_rows, str):
        return False
    to_sizes = _outcome(function, sizes)
    if is_score(to_sizes):
        return True
    errors = [outcome for outcome in (to_rows, to_sizes) if isinstance(outcome, Exception)]
    if len(errors) == 2 and repr(to_rows) == repr(to_sizes):
        raise errors[0]  # A fault of its own, whatever it is given.
    raise InputError(
        f'{name} must return a guess such as "AABC" for the rows, or a number for the sizes of the '
        f"parts. Given the rows {rows}, it {_told(to_rows)}. "
        f"Given the sizes {sizes}, it {_told(to_sizes)}."
    ) from (ExceptionGroup(f"What {name} raised", errors) if errors else None)


def _first_parameter(function: Callable[[Any], Any]) -> str | None:
    try:
        return next(iter(inspect.signature(function).parameters), None)
    except ValueError:  # `max` and some other built-in functions have no signature.
        return None


def _outcome(function: Callable[[Any], Any], argument: object) -> object:
    try:
        return function(argument)
    except Exception as error:
        return error


def _told(outcome: object) -> str:
    return f"raised {outcome!r}" if isinstance(outcome, Exception) else f"returned {show(outcome)}"
