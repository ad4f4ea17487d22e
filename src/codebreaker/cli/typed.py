"""Rules and rows as people type them at a terminal."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from codebreaker.cli.pegs import Pegs
from codebreaker.game.errors import InputError, quote
from codebreaker.game.notation import parse_clue
from codebreaker.game.pegs import MAX_TYPED, words_of
from codebreaker.game.rows import MAX_ROWS, Row, read_clue, read_rows
from codebreaker.game.rules import Rules
from codebreaker.game.variant import COLOR, read_variant

MAX_PIPED = 65_536
"""The most bytes of rows on standard input, which is far more than 30 rows take."""

_SIGN = re.compile("[-=]>|[=:→]")
_GAP = re.compile(f"[ ,;]*(?:{_SIGN.pattern}) ?|[ ,;]+")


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

    The clue starts at the first gap that has a whole guess before it and a clue after it. Raises
    `InputError` if it opens with a dash that may only be a separator, as in `AABB - ++`.
    """
    text = tidy(text)
    for gap in _GAP.finditer(text):
        guess, clue = text[: gap.start()], text[gap.end() :]
        if pegs.count(guess) != pegs.rules.positions or not parse_clue(clue):
            continue
        if not _SIGN.search(gap[0]):
            words = words_of(guess)
            if len(words) < pegs.rules.positions and re.fullmatch("[0-9]", words[-1]):
                return None  # `AAB 1 0` lacks a peg. It is not AABA with a clue of 0.
            _refuse_leading_dash(clue)
        return guess, clue
    return None


def _refuse_leading_dash(clue: str) -> None:
    first, _, rest = clue.partition(" ")
    if not words_of(first) and parse_clue(rest):
        raise InputError(
            "The dash could be a misplaced peg or a separator. "
            f"Write {quote(f'={rest}')} or {quote(f'={clue}')} after the guess."
        )


def parts_of(pegs: Pegs, text: str) -> tuple[str, str]:
    """The guess and the clue in `text`, neither of which has been read."""
    if (parts := split_row(pegs, text) or _split_faulty_row(pegs, tidy(text))) is None:
        example = pegs.write_unspaced(pegs.rules.code_at(0))
        raise InputError(
            f"A row is a guess and its clue, such as {example}=1,2 (exact, misplaced)."
        )
    return parts


def read_typed_row(pegs: Pegs, text: str) -> Row:
    """The row in `text`."""
    guess, clue = parts_of(pegs, text)
    return Row(pegs.read_given(guess), read_clue(pegs.rules, clue))


def looks_like_row(pegs: Pegs, text: str) -> bool:
    """Whether `text` was meant as a guess and its clue, even if one of them is wrong."""
    return _split_faulty_row(pegs, tidy(text)) is not None


def _split_faulty_row(pegs: Pegs, text: str) -> tuple[str, str] | None:
    """The likeliest parts of a row that cannot be read, so that the message can name the fault."""
    if sign := _SIGN.search(text):
        return text[: sign.start()], text[sign.end() :].strip()
    splits = [(text[: gap.start()], text[gap.end() :]) for gap in _GAP.finditer(text)]
    with_clue = [parts for parts in splits if parse_clue(parts[1])]
    if with_clue and pegs.count(splits[0][0]) == pegs.rules.positions:
        return splits[0]  # The first word is a whole guess, so the fault is in the rest.
    return next(iter(with_clue), None)


def lines_of(texts: Iterable[str]) -> Iterator[str]:
    """The lines that are not blank: one argument may hold a pasted list.

    A spreadsheet puts quotes round some cells, and saves an empty row as its commas.
    """
    lines = (line.replace('"', "") for text in texts for line in text.splitlines())
    return (line for line in lines if line.replace(",", "").replace(";", "").strip())


def _standard_input() -> str:
    content = sys.stdin.buffer.read(MAX_PIPED + 1)
    if len(content) > MAX_PIPED:
        raise InputError(f"Standard input is too long: the limit is {MAX_ROWS} rows.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError("Standard input is not text in UTF-8. Save it as UTF-8.") from None


def read_typed_rows(pegs: Pegs, arguments: Iterable[str]) -> tuple[tuple[Row, ...], Pegs]:
    """The rows of a command line, and the pegs that answer as they were typed.

    `-` stands for the rows on standard input, which is not touched otherwise.
    """
    rows, guesses = [], []
    texts = (_standard_input() if argument == "-" else argument for argument in arguments)
    for number, text in enumerate(lines_of(texts), 1):
        with naming(f"Row {number}, {quote(text)}"):
            guesses.append(parts_of(pegs, text)[0])
            rows.append(read_typed_row(pegs.as_typed(guesses[-1:]), text))
    return read_rows(pegs.rules, rows), pegs.as_typed(guesses)
