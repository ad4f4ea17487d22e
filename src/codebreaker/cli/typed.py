"""Rules and rows as people type them at a terminal."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from codebreaker.cli.pegs import Pegs
from codebreaker.game.errors import InputError, quote
from codebreaker.game.notation import parse_clue
from codebreaker.game.pegs import MAX_TYPED
from codebreaker.game.rows import Row, read_clue, read_rows
from codebreaker.game.rules import Rules
from codebreaker.game.variant import COLOR, read_variant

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


def read_board(rules: str, variant: str | None, names: str | None) -> Pegs:
    """The RULES argument, and the --variant or --pegs option, which must agree with it."""
    with naming("RULES"):
        parsed = Rules.parse(rules)
    with naming("--variant"):
        chosen = None if variant is None else read_variant(variant)
        if names is None:
            return Pegs.of(parsed, chosen)
    with naming("--pegs"):
        if chosen not in (None, COLOR):
            raise InputError("It names the pegs, so leave out --variant.")
        return Pegs.own(parsed, names)


def split_row(pegs: Pegs, text: str) -> tuple[str, str] | None:
    """The guess and the clue in `AABB=1,1`, `1 1 2 2 1 1` or `AABB +-`, if it has both.

    The clue starts at the first gap that has a whole guess before it and a clue after it.
    """
    text = tidy(text)
    for gap in _GAP.finditer(text):
        guess, clue = text[: gap.start()], text[gap.end() :]
        if pegs.count(guess) == pegs.rules.positions and parse_clue(clue):
            return guess, clue
    return None


def parts_of(pegs: Pegs, text: str) -> tuple[str, str]:
    """The guess and the clue in `text`, neither of which has been read."""
    if (parts := split_row(pegs, text) or _split_faulty_row(tidy(text))) is None:
        example = pegs.write(pegs.rules.code_at(0)).replace(", ", ",")
        raise InputError(
            f"A row is a guess and its clue, such as {example}=1,2 (exact, misplaced)."
        )
    return parts


def read_typed_row(pegs: Pegs, text: str) -> Row:
    """The row in `text`."""
    guess, clue = parts_of(pegs, text)
    return Row(pegs.read(guess), read_clue(pegs.rules, clue))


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


def read_typed_rows(pegs: Pegs, arguments: Iterable[str]) -> tuple[tuple[Row, ...], Pegs]:
    """The rows of a command line, and the pegs that answer as they were typed."""
    rows, guesses = [], []
    for number, text in enumerate(lines_of(arguments), 1):
        with naming(f"Row {number}, {quote(text)}"):
            guesses.append(parts_of(pegs, text)[0])
            rows.append(read_typed_row(pegs.as_typed(guesses[-1:]), text))
    return read_rows(pegs.rules, rows), pegs.as_typed(guesses)
