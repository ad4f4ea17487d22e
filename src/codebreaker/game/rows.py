"""A guess with its clue, from a game or as someone reports it from another board."""

import itertools
import operator
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from codebreaker.game.clue import Clue
from codebreaker.game.errors import InputError, quote
from codebreaker.game.rules import Rules
from codebreaker.game.variant import COLOR, Variant

MAX_ROWS = 30


class Row(NamedTuple):
    """One line of the board."""

    guess: str
    clue: Clue


def read_clue(rules: Rules, clue: Sequence[int]) -> Clue:
    """`clue`, unless no secret under `rules` can give it to any guess."""
    try:
        exact, misplaced = map(operator.index, clue)
    except (TypeError, ValueError):
        raise InputError(
            f"A clue is two whole numbers, exact and misplaced, not {quote(clue)}."
        ) from None
    # Two repeat-free codes cannot avoid each other when there are few colors to spare.
    least = 0 if rules.repeats else 2 * rules.positions - rules.colors
    if min(exact, misplaced) < 0:
        reason = "a count cannot be negative"
    elif exact + misplaced > rules.positions:
        reason = f"there are only {rules.positions} positions"
    elif (exact, misplaced) == (rules.positions - 1, 1):
        reason = "the one misplaced peg would have nowhere else to go"
    elif exact + misplaced < least == rules.positions:
        reason = f"every code has every color, so the two counts add up to {least}"
    elif exact + misplaced < least:
        reason = f"without repeats, any two codes share at least {least} of their pegs"
    else:
        return Clue(exact, misplaced)
    raise InputError(f"No secret can give {exact} exact, {misplaced} misplaced: {reason}.")


def read_rows(
    rules: Rules, rows: Iterable[tuple[str, Sequence[int]]], variant: Variant = COLOR
) -> tuple[Row, ...]:
    """Check each `(guess, clue)` on its own. Whether they agree is for `deduce` to say."""
    if not isinstance(rows, Iterable):
        raise InputError(f'Rows are a list such as [("AABB", (1, 0))], not {quote(rows)}.')
    given = list(itertools.islice(rows, MAX_ROWS + 1))
    if len(given) > MAX_ROWS:
        raise InputError(f"That is too many rows: the limit is {MAX_ROWS}.")
    read = []
    for number, row in enumerate(given, 1):
        try:
            guess, clue = row
        except (TypeError, ValueError):
            raise InputError(
                f'Row {number}: a row is a guess and its clue, such as ("AABB", (1, 0)).'
            ) from None
        try:
            read.append(Row(rules.read_code(guess, variant), read_clue(rules, clue)))
        except InputError as error:
            raise InputError(f"Row {number}: {error}") from None
    return tuple(read)
