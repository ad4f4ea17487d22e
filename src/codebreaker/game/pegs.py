"""Pegs as people type them."""

import re
import unicodedata

from codebreaker.game.errors import InputError, quote
from codebreaker.game.variant import LETTERS

EMPTY = "_"
MAX_TYPED = 200

_SEPARATORS = re.compile(r"[\s,;./|-]+")
_DIGITS = str.maketrans("12345678", LETTERS)


def read_pegs(text: str) -> str:
    """Upper-case letters for `aabb`, `1122` or `A, A, B, B`. No rule is checked here."""
    if not isinstance(text, str):
        raise InputError(f'A code is text such as "AABC", not {quote(text)}.')
    if len(text) > MAX_TYPED:
        raise InputError(f"{quote(text)} is too long to be a code.")
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", text)).upper().translate(_DIGITS)
