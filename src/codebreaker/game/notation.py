"""Clues as people write them: `1 2`, `1B2W`, `1A2B`, `one black, two white` or `+--`."""

import re
import unicodedata

from codebreaker.game.clue import Clue
from codebreaker.game.errors import InputError, quote
from codebreaker.game.pegs import MAX_TYPED

# A lone B is in neither list: it is black in `1B2W` and bulls in `1B2C`, but misplaced in `1A2B`.
_EXACT = {"a", "exact", "black", "r", "red", "bull"}
_MISPLACED = {"misplaced", "w", "white", "c", "cow"}
_NUMBERS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_NOTHING = ("0", "none", "nothing")
_DASHES = str.maketrans("\N{MINUS SIGN}\N{EN DASH}", "--")

_PAIR = re.compile(r"([0-9]) ?(?:exact)?(?:(?<! )-| ?[,;/.]? ?)([0-9]) ?(?:misplaced)?")
_SIGNED = re.compile(r"\+ ?([0-9]) ?,? ?- ?([0-9])|([0-9]) ?\+ ?,? ?([0-9]) ?-")
# Each has the mark for exact, the mark for misplaced, and any mark for neither.
_MARKS = ("+-", "bw", "rw", "●○·")
_FILLER = re.compile(r"\b(?:and|pegs?|pins?)\b|[,;/:=&]|(?<=[a-z])-(?=[0-9] ?[a-z])")
_TOKEN = re.compile(r"[0-9]+|[a-z]+|\S")


def parse_clue(text: str) -> Clue | None:
    """The counts that `text` spells, possible or not, or None if it is not written as a clue.

    Raises `InputError` for a clue that could be read in two ways.
    """
    if len(text) > MAX_TYPED:
        return None
    plain = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_DASHES).split())
    plain = plain.lstrip("([ ").rstrip(")],;. ")
    if plain in _NOTHING:
        return Clue(0, 0)
    if pair := _PAIR.fullmatch(plain) or _SIGNED.fullmatch(plain):
        return Clue(*(int(digit) for digit in pair.groups() if digit))
    marks = plain.replace(" ", "").replace(",", "")
    for notation in _MARKS:
        if marks and not marks.strip(notation):
            return Clue(marks.count(notation[0]), marks.count(notation[1]))
    return _labelled(plain)


def _labelled(text: str) -> Clue | None:
    """One or two counts in either order, each before or after its label: `2w 1b`, `black: 1`."""
    tokens = [str(_NUMBERS.get(token, token)) for token in _TOKEN.findall(_FILLER.sub(" ", text))]
    if len(tokens) not in (2, 4):
        return None
    numbers, labels = tokens[::2], tokens[1::2]
    if not numbers[0].isdecimal():
        numbers, labels = labels, numbers
    if not all(len(number) == 1 and number.isdecimal() for number in numbers):
        return None
    labels = [label.removesuffix("s") for label in labels]
    if labels == ["b"] and int(numbers[0]):
        number = numbers[0]
        raise InputError(
            f"{quote(text.upper())} could be {number} exact (black) or {number} misplaced. "
            f"Write {number}B0W or 0A{number}B."
        )
    b_is = "misplaced" if "a" in labels else "exact"
    counts = {}
    for number, label in zip(numbers, labels, strict=True):
        word = b_is if label == "b" else label
        kind = "exact" if word in _EXACT else "misplaced" if word in _MISPLACED else None
        if kind is None or kind in counts:
            return None
        counts[kind] = int(number)
    return Clue(counts.get("exact", 0), counts.get("misplaced", 0))
