"""The players' names. They are only ever shown as text."""

import unicodedata
from collections.abc import Sequence

from codebreaker.game.errors import InputError, quote
from codebreaker.game.seed import BIDI_CONTROLS, NEVER_SEEN
from codebreaker.game.words import tr, trn

MAX_NAME = 16
_ONCE_STORED = (("Player", "Player 1"), ("Player 2",))
"""For each seat, what earlier versions stored in place of a blank name."""


def _read_name(text: str, seat: int) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    for character in name:
        if unicodedata.category(character) in ("Cc", "Cs") or character in BIDI_CONTROLS:
            raise InputError(tr("That name holds a hidden character. Type it afresh."))
    if len(name) > MAX_NAME:
        raise InputError(
            trn(
                "A name has at most {count} character, and this has {given}.",
                "A name has at most {count} characters, and this has {given}.",
                MAX_NAME,
                given=len(name),
            )
        )
    plain = unicodedata.normalize("NFKC", name)
    is_blank = all(c in NEVER_SEEN or unicodedata.category(c) in ("Cf", "Mn", "Zs") for c in plain)
    return "" if is_blank or name in _ONCE_STORED[seat] else name


def read_names(texts: Sequence[str], has_coach: bool) -> tuple[str, str]:
    """Two names to store. One that was not given is empty, as is the coach's, which is second."""
    return _read_name(texts[0], 0), "" if has_coach else _read_name(texts[1], 1)


def fill_in(names: tuple[str, str], has_coach: bool) -> tuple[str, str]:
    """What to call each player. static/store/match.js does the same for a stored match."""
    if has_coach:
        # Translators: Each stands in for a player's name, also in a sentence.
        return names[0] or tr("Player"), tr("Coach")
    return names[0] or tr("Player 1"), names[1] or tr("Player 2")


def require_distinct(first: str, second: str) -> None:
    """For a new match only: one under way must open in a language that makes two names alike."""
    if first.casefold() == second.casefold():
        raise InputError(tr("Both players are called {name}. Change one name.", name=quote(second)))
