"""Pegs as people type them."""

import re
import unicodedata

from codebreaker.game.errors import InputError, quote
from codebreaker.game.variant import COLOR, LETTERS, Variant
from codebreaker.game.words import tr

EMPTY = "_"
MAX_TYPED = 200
FROM_ONE, FROM_ZERO = "123456789", "0123456789"
"""The digits that stand for A, B, C and so on. It takes ten symbols for a zero to be needed."""

_SEPARATORS = re.compile(r"[\s,;./|\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}-]+")


def words_of(text: str) -> list[str]:
    """The parts of a typed code."""
    if not isinstance(text, str):
        raise InputError(f'A code is text such as "AABC", not {quote(text)}.')
    if len(text) > MAX_TYPED:
        raise InputError(tr("{text} is too long to be a code.", text=quote(text)))
    return [word for word in _SEPARATORS.split(unicodedata.normalize("NFKC", text)) if word]


def read_pegs(text: str, variant: Variant = COLOR, digits: str = FROM_ONE) -> str:
    """Upper-case letters for `aabb`, `1122`, `A, A, B, B` or names. No rule is checked here."""
    named = {name.upper(): letter for name, letter in zip(variant.names, LETTERS, strict=False)}
    pegs = "".join(named.get(word, word) for word in map(str.upper, words_of(text)))
    return pegs.translate(str.maketrans(digits, LETTERS[: len(digits)]))
