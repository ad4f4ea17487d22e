"""Rules, clues and rows as people type them at a terminal."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from codebreaker.game.clue import Clue
from codebreaker.game.errors import InputError, quote
from codebreaker.game.pegs import MAX_TYPED
from codebreaker.game.rows import Row, read_clue, read_rows
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant, read_variant

_COUNTS = r"\(? ?([0-9]) ?(?:exact)?(?:(?<! )-| ?[,;/.]? ?)([0-9]) ?(?:misplaced)? ?\)?[,;.]?"
_CLUE = re.compile(_COUNTS, re.IGNORECASE)
_ROW_WITHOUT_SIGN = re.compile(rf"(.+?)[ ,;]+({_COUNTS})", re.IGNORECASE)
_SIGN = re.compile("[=:]")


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


def is_clue(text: str) -> bool:
    """Whether `text` is two counts and nothing more."""
    return _CLUE.fullmatch(tidy(text)) is not None


def read_typed_clue(rules: Rules, text: str) -> Clue:
    """The clue in `1,2`, `1 2`, `12`, `(1, 2)` or `1 exact, 2 misplaced`."""
    if (match := _CLUE.fullmatch(tidy(text))) is None:
        raise InputError(f"A clue is exact, then misplaced, such as 1,2, not {quote(text)}.")
    return read_clue(rules, (int(match[1]), int(match[2])))


def split_row(text: str) -> tuple[str, str] | None:
    """The guess and the clue in `AABB=1,1`, `A A B B: 1 1` or `AABB 1 1`, if it has both."""
    text = tidy(text)
    if sign := _SIGN.search(text):
        return text[: sign.start()], text[sign.end() :].strip()
    match = _ROW_WITHOUT_SIGN.fullmatch(text)
    return (match[1], match[2]) if match else None


def read_typed_row(rules: Rules, variant: Variant, text: str) -> Row:
    """The row in `text`."""
    if (parts := split_row(text)) is None:
        raise InputError("A row is a guess and its clue, such as AABB=1,2 (exact, misplaced).")
    return Row(rules.read_code(parts[0], variant), read_typed_clue(rules, parts[1]))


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
