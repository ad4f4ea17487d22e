"""Rules and rows as people type them at a terminal."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from codebreaker.game.errors import InputError, quote
from codebreaker.game.notation import parse_clue
from codebreaker.game.pegs import MAX_TYPED, read_pegs
from codebreaker.game.rows import Row, read_clue, read_rows
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant, read_variant

_SIGN = re.compile("[=:]")
_GAP = re.compile("[ ,;]*[=:] ?|[ ,;]+")


@contextmanager
def naming(argument: str) -> Iterator[None]:
    """Put the name of `argument` in front of any `InputError` raised inside."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{argument}: {error}") from None


def tidy(text: str) -> str:
    """`text` with full-width characters made plain, and single spaces between its words."""
    if len(text) > MAX_TYPED:
        raise InputError(f"{quote(text)} is too long.")
    return " ".join(unicodedata.normalize("NFKC", text).split())


def read_game(rules: str, variant: str) -> tuple[Rules, Variant]:
    """The RULES argument and the --variant option, which must agree."""
    with naming("RULES"):
        parsed = Rules.parse(rules)
    with naming("--variant"):
        chosen = read_variant(variant)
        chosen.check_rules(str(parsed))
    return parsed, chosen


def split_row(rules: Rules, variant: Variant, text: str) -> tuple[str, str] | None:
    """The guess and the clue in `AABB=1,1`, `1 1 2 2 1 1` or `AABB +-`, if it has both.

    The clue starts at the first gap that has a whole guess before it and a clue after it.
    """
    text = tidy(text)
    for gap in _GAP.finditer(text):
        guess, clue = text[: gap.start()], text[gap.end() :]
        if len(read_pegs(guess, variant)) == rules.positions and parse_clue(clue):
            return guess, clue
    return None


def read_typed_row(rules: Rules, variant: Variant, text: str) -> Row:
    """The row in `text`."""
    if (parts := split_row(rules, variant, text) or _split_faulty_row(tidy(text))) is None:
        raise InputError("A row is a guess and its clue, such as AABB=1,2 (exact, misplaced).")
    return Row(rules.read_code(parts[0], variant), read_clue(rules, parts[1]))


def looks_like_row(text: str) -> bool:
    """Whether `text` was meant as a guess and its clue, even if one of them is wrong."""
    return _split_faulty_row(tidy(text)) is not None


def _split_faulty_row(text: str) -> tuple[str, str] | None:
    """The likeliest parts of a row that cannot be read, so that the message can name the fault."""
    if sign := _SIGN.search(text):
        return text[: sign.start()], text[sign.end() :].strip()
    splits = ((text[: gap.start()], text[gap.end() :]) for gap in _GAP.finditer(text))
    return next((parts for parts in splits if parse_clue(parts[1])), None)


def lines_of(arguments: Iterable[str]) -> list[str]:
    """The lines that are not blank: one argument may hold a pasted list."""
    return [line for text in arguments for line in text.splitlines() if line.strip()]


def read_typed_rows(rules: Rules, variant: Variant, arguments: Iterable[str]) -> tuple[Row, ...]:
    """The rows of a command line."""
    rows = []
    for number, text in enumerate(lines_of(arguments), 1):
        with naming(f"Row {number}, {quote(text)}"):
            rows.append(read_typed_row(rules, variant, text))
    return read_rows(rules, rows, variant)
