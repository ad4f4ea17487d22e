"""A guess with its clue, from a game or as someone reports it from another board."""

from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral
from typing import Any, NamedTuple

from codebreaker.game.clue import Clue
from codebreaker.game.errors import InputError, as_text, quote
from codebreaker.game.lists import read_list
from codebreaker.game.notation import parse_clue
from codebreaker.game.rules import Rules
from codebreaker.game.variant import COLOR, Variant
from codebreaker.game.words import together, tr, trn, trp

MAX_ROWS = 30


class Row(NamedTuple):
    """One line of the board."""

    guess: str
    clue: Clue


def has_repeat(guess: str) -> bool:
    """Whether some peg is in `guess` more than once."""
    return len(set(guess)) < len(guess)


def _counts(clue: Sequence[int] | str) -> tuple[int, int]:
    if isinstance(clue, str):
        if written := parse_clue(clue):
            return written
        raise InputError(
            f"A clue is exact, then misplaced, such as 1,2 or 1B2W or +--, not {quote(clue)}."
        )
    expected = "A clue is two whole numbers, exact and misplaced"
    counts = read_list(clue, 2, expected)
    if isinstance(clue, Mapping) or len(counts) != 2 or not all(map(_is_count, counts)):
        raise InputError(f"{expected}, not {quote(clue)}.")
    return int(counts[0]), int(counts[1])


def _is_count(value: object) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool)


def read_clue(rules: Rules, clue: Sequence[int] | str) -> Clue:
    """The clue in two counts or in text, unless no secret could give it to any guess."""
    exact, misplaced = _counts(clue)
    if min(exact, misplaced) < 0:
        reason = tr("A count cannot be negative.")
    elif exact + misplaced > rules.positions:
        reason = trn(
            "There is only {count} position.", "There are only {count} positions.", rules.positions
        )
    elif (exact, misplaced) == (rules.positions - 1, 1):
        reason = tr("The one misplaced peg would have nowhere else to go.")
    else:
        return Clue(exact, misplaced)
    raise _impossible(exact, misplaced, reason)


def _impossible(exact: int, misplaced: int, reason: str) -> InputError:
    # As text, since a caller's count may be too long to write out.
    counts = (
        trn("{count} exact", "{count} exact", exact, count=as_text(exact)),
        trn("{count} misplaced", "{count} misplaced", misplaced, count=as_text(misplaced)),
    )
    # Translators: {clue} is such as "3 exact, 1 misplaced".
    refusal = tr("No secret can give {clue}.", clue=trp("before a remark", ", ").join(counts))
    return InputError(together(refusal, reason))


def _require_overlap(rules: Rules, guess: str, clue: Clue) -> None:
    """Two repeat-free codes cannot avoid each other when there are few colors to spare."""
    least = 2 * rules.positions - rules.colors
    if rules.repeats or has_repeat(guess) or sum(clue) >= least:
        return
    if least == rules.positions:
        reason = tr("Every code has every color, so the two counts add up to {sum}.", sum=least)
    else:
        reason = trn(
            "Without repeats, any two codes share at least {count} peg.",
            "Without repeats, any two codes share at least {count} pegs.",
            least,
        )
    raise _impossible(clue.exact, clue.misplaced, reason)


def _read_row(rules: Rules, row: Iterable[Any], variant: Variant) -> Row:
    expected = 'a row is a guess and its clue, such as ("AABB", (1, 0))'
    if len(parts := read_list(row, 2, expected)) != 2:
        raise InputError(f"{expected}, not {quote(row)}.")
    guess, clue = rules.read_given(parts[0], variant), read_clue(rules, parts[1])
    _require_overlap(rules, guess, clue)
    return Row(guess, clue)


def read_rows(
    rules: Rules, rows: Iterable[tuple[str, Sequence[int] | str]], variant: Variant = COLOR
) -> tuple[Row, ...]:
    """Check each `(guess, clue)` on its own. Whether they agree is for `deduce` to say.

    The rows are given, not played, so a guess may repeat a peg even where the secret may not.
    """
    given = read_list(rows, MAX_ROWS, 'Rows are a list such as [("AABB", (1, 0))]')
    if len(given) > MAX_ROWS:
        raise InputError(tr("That is too many rows: the limit is {limit}.", limit=MAX_ROWS))
    read = []
    for number, row in enumerate(given, 1):
        try:
            read.append(_read_row(rules, row, variant))
        except InputError as error:
            # Translators: A sentence follows, which says what is wrong with that row.
            label = tr("Row {row}:", row=number)
            raise InputError(together(label, str(error))) from None
    return tuple(read)


def read_guesses(guesses: Iterable[str]) -> list[str]:
    """A game's guesses as a list. Whether each is a code is for its rules to say."""
    given = read_list(guesses, MAX_ROWS, 'Guesses are a list such as ["AABB", "CDEF"]')
    if len(given) > MAX_ROWS:
        raise InputError(f"That is too many guesses: the limit is {MAX_ROWS}.")
    return given
