"""The players' names. They are only ever shown as text."""

import unicodedata
from collections.abc import Sequence

from codebreaker.game.errors import InputError, quote
from codebreaker.game.seed import BIDI_CONTROLS, NEVER_SEEN

MAX_NAME = 16
COACH = "Coach"


def _read_name(text: str, otherwise: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    for character in name:
        if unicodedata.category(character) in ("Cc", "Cs") or character in BIDI_CONTROLS:
            raise InputError("That name holds a hidden character. Type it afresh.")
    if len(name) > MAX_NAME:
        raise InputError(f"A name has at most {MAX_NAME} characters, and this has {len(name):,}.")
    plain = unicodedata.normalize("NFKC", name)
    is_blank = all(c in NEVER_SEEN or unicodedata.category(c) in ("Cf", "Mn", "Zs") for c in plain)
    return otherwise if is_blank else name


def read_names(texts: Sequence[str], has_coach: bool) -> tuple[str, str]:
    """Two names that can be told apart. A blank one is filled in, and the coach is the second."""
    first = _read_name(texts[0], "Player" if has_coach else "Player 1")
    second = COACH if has_coach else _read_name(texts[1], "Player 2")
    if first.casefold() == second.casefold():
        raise InputError(f"Both players are called {quote(second)}. Change one name.")
    return first, second
