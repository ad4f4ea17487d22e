"""What the pegs of another board are called. It may be of a size that none of the games has."""

import unicodedata
from collections.abc import Sequence

from codebreaker.game.errors import InputError, quote
from codebreaker.game.pegs import EMPTY, FROM_ZERO
from codebreaker.game.rules import Rules
from codebreaker.game.variant import COLOR, DIGITS, Variant
from codebreaker.game.words import count, tr

MAX_NAME = 16


def usual_variant(rules: Rules) -> Variant:
    """Unless someone says otherwise, ten symbols are digits, and fewer are colors."""
    return DIGITS if rules.digits == FROM_ZERO else COLOR


def board_variant(variant: Variant, rules: Rules, names: Sequence[str] | None = None) -> Variant:
    """`variant`, with a name for each peg of `rules`: the board's own `names`, if it has any."""
    if names is not None:
        return COLOR.named(_read_names(rules, names))
    if variant.only_rules:
        variant.check_rules(str(rules))
    return variant.named(rules.digits) if variant == DIGITS else variant


def _read_names(rules: Rules, texts: Sequence[str]) -> list[str]:
    names = [_read_name(text) for text in texts]
    if len(names) != rules.colors:
        raise InputError(
            f"{rules} has {rules.colors} colors, and this gives {count(len(names), 'name')}."
        )
    for name in names:
        if names.count(name) > 1:
            raise InputError(tr("{text} is given twice.", text=quote(name)))
    return names


def _read_name(text: str) -> str:
    if len(text) > MAX_NAME:
        raise InputError(f"{quote(text)} is too long: a name has at most {MAX_NAME} characters.")
    name = " ".join(unicodedata.normalize("NFKC", text).replace("-", " ").split()).capitalize()
    is_word = bool(name) and all(unicodedata.category(sign)[0] in "LMNZ" for sign in name)
    # Some boards let a code have an empty hole, which then counts as one more color.
    if not is_word and name != EMPTY:
        raise InputError(f"A name is made of letters and digits, or is _, not {quote(text)}.")
    return name
