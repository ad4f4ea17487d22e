"""Pegs as people type them."""

import re
import unicodedata

from codebreaker.game.errors import InputError, quote
from codebreaker.game.variant import COLOR, LETTERS, Variant

EMPTY = "_"
MAX_TYPED = 200

_SEPARATORS = re.compile(r"[\s,;./|-]+")
_DIGITS = str.maketrans("123456789", LETTERS[:9])


def read_pegs(text: str, variant: Variant = COLOR) -> str:
    """Upper-case letters for `aabb`, `1122`, `A, A, B, B` or names. No rule is checked here."""
    if not isinstance(text, str):
        raise InputError(f'A code is text such as "AABC", not {quote(text)}.')
    if len(text) > MAX_TYPED:
        raise InputError(f"{quote(text)} is too long to be a code.")
    named = {name.upper(): letter for name, letter in zip(variant.names, LETTERS, strict=False)}
    words = _SEPARATORS.split(unicodedata.normalize("NFKC", text).upper())
    return "".join(named.get(word, word) for word in words).translate(_DIGITS)
