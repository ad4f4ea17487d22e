"""Trying out strategies: the built-in ones, and your own.

Rules are a `Rules` or text such as "4x6r". Bad input raises `InputError`. Only a built-in strategy
loads NumPy and Numba.
"""

import dataclasses
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias

from codebreaker.deduce.evidence import Evidence
from codebreaker.game.clue import Clue
from codebreaker.game.errors import InputError
from codebreaker.game.lists import read_list
from codebreaker.game.rows import Row, read_rows
from codebreaker.game.rules import Rules
from codebreaker.solver.evaluation import OverLimitError
from codebreaker.study import built_in, functions
from codebreaker.study.figures import OverLimit
from codebreaker.study.results import Comparison, Result
from codebreaker.study.wording import label, name_of, show

__all__ = [
    "Comparison",
    "OverLimit",
    "OverLimitError",
    "Result",
    "compare",
    "evaluate",
    "fitting",
    "partition",
]

_Rows: TypeAlias = Iterable[tuple[str, Sequence[int] | str]]
_Measure: TypeAlias = Callable[[tuple[int, ...]], float | Sequence[float]]
_Strategy: TypeAlias = str | _Measure | Callable[[tuple[Row, ...]], str]

_MOST_COMPARED = 100


def fitting(rules: Rules | str, rows: _Rows = ()) -> list[str]:
    """The codes that fit `rows` of `(guess, clue)`, in alphabetical order. There may be none.

    >>> fitting("4x6r", [("AABB", (0, 0)), ("ABCD", (2, 0)), ("EEEE", (1, 0))])
    ['CECD', 'DECD', 'ECCD', 'EDCD', 'EFCD', 'FECD']
    """
    evidence = _evidence(rules, rows)
    return list(evidence.space.members(evidence.codes))


def partition(rules: Rules | str, rows: _Rows, guess: str) -> dict[Clue, list[str]]:
    """The codes that fit `rows`, by the clue that each gives to `guess`. No part is empty.

    >>> parts = partition("4x6r", [("AABB", (0, 0))], "CCDE")
    >>> len(parts), parts[0, 0], parts[4, 0]
    (14, ['FFFF'], ['CCDE'])
    """
    evidence = _evidence(rules, rows)
    parts = evidence.space.parts(evidence.codes, evidence.rules.read_code(guess))
    return {clue: list(evidence.space.members(part)) for clue, part in parts.items()}


def evaluate(
    rules: Rules | str,
    strategy: _Strategy,
    *,
    opening: str | None = None,
    max_guesses: int | None = None,
) -> Result:
    """Play `strategy` against every secret. It is a built-in strategy's name, or a function.

    A function that returns a number is a *measure*. It is given the sizes of a guess's parts,
    largest first, and the lowest score is played. A tie goes to a guess that could be the secret,
    and then to the first in the alphabet.

    >>> evaluate("4x6r", lambda sizes: -len(sizes)).total
    5668

    A function that returns a code is given the rows so far, and its code is played.

    >>> evaluate("4x6u", lambda rows: fitting("4x6u", rows)[0]).histogram
    [1, 10, 61, 166, 107, 15]

    A parameter called `sizes` or `rows` says which it is. Any other function is first called with
    rows, and is taken for a measure unless it returns text.

    `opening` fixes the first guess. Raises `OverLimitError` if a secret takes over `max_guesses`,
    which for "optimal" means that no strategy can do it. Raises `InputError` for an illegal guess,
    for a game that is not won in 30, or for a measure that is random or keeps state.
    """
    parsed = Rules.parse(rules)
    if isinstance(strategy, str):
        return built_in.play(parsed, strategy, opening, max_guesses)
    if not callable(strategy) or isinstance(strategy, type):
        raise InputError(
            'A strategy is a name such as "knuth", a function of the sizes of the parts, '
            f"or a function of the rows, not {show(strategy)}."
        )
    return functions.play(parsed, strategy, opening, max_guesses)


def compare(
    rules: Rules | str,
    strategies: Iterable[_Strategy | Result] | Mapping[str, _Strategy | Result],
    *,
    opening: str | None = None,
    max_guesses: int | None = None,
) -> Comparison:
    """Evaluate each of `strategies`, for one table. The keys of a mapping are their names there.

    A `Result` among them is shown as it is, whatever the options. A strategy that needs more than
    `max_guesses` is an `OverLimit`, and the table says so in its line.

    >>> compare("3x4r", {"worst case": max, "most parts": lambda sizes: -len(sizes)})
    3x4r: 64 secrets, and how many take 1 to 4 guesses
    Strategy    Total    Mean  Worst  1  2   3   4
    worst case    216  3.3750      4  1  3  31  29
    most parts    208  3.2500      4  1  5  35  23
    """
    parsed, results = Rules.parse(rules), []
    for name, strategy in _named(strategies):
        result: Result | OverLimit
        if not isinstance(strategy, Result):
            try:
                result = evaluate(parsed, strategy, opening=opening, max_guesses=max_guesses)
            except OverLimitError as error:
                result = OverLimit(parsed, name_of(strategy), str(error))
        elif strategy.rules == parsed:
            result = strategy
        else:
            played = f"{label(strategy.strategy)} was played at {strategy.rules}"
            raise InputError(f"{played}, and cannot be compared at {parsed}.")
        results.append(result if name is None else dataclasses.replace(result, strategy=name))
    return Comparison(tuple(results))


def _named(
    strategies: Iterable[_Strategy | Result] | Mapping[str, _Strategy | Result],
) -> Sequence[tuple[str | None, _Strategy | Result]]:
    expected = 'Strategies are a list such as ["knuth", mine], or a dict of them by name'
    named: Sequence[tuple[str | None, _Strategy | Result]]
    if isinstance(strategies, Mapping):
        named = [(str(name), strategy) for name, strategy in strategies.items()]
    else:
        named = [(None, strategy) for strategy in read_list(strategies, _MOST_COMPARED, expected)]
    if not 1 <= len(named) <= _MOST_COMPARED:
        raise InputError(f"A comparison takes 1 to {_MOST_COMPARED} strategies.")
    return named


def _evidence(rules: Rules | str, rows: _Rows) -> Evidence:
    parsed = Rules.parse(rules)
    return Evidence(parsed, read_rows(parsed, rows))
