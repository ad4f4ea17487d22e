"""A board's pegs at a terminal: how codes are read, and how they are written back."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from codebreaker.game.errors import InputError, quote
from codebreaker.game.naming import board_variant, usual_variant
from codebreaker.game.pegs import EMPTY, read_pegs, words_of
from codebreaker.game.rules import Rules
from codebreaker.game.variant import COLOR, DIGITS, Variant
from codebreaker.game.words import listing


def split_names(text: str) -> list[str]:
    """The names in `red,light blue`, `red green` or `012345`."""
    parts = re.split("[,;/|\n]", text)
    names = [part for part in parts if part.strip()] if parts[1:] else words_of(text)
    return list(names[0]) if len(names) == 1 else names


@dataclass(frozen=True)
class Pegs:
    """`variant` names them in sentences, and `signs` write them in a code.

    A board that `is_own` is read by its names alone: its B need not be the second peg.
    """

    rules: Rules
    variant: Variant
    signs: tuple[str, ...]
    is_own: bool = False
    is_variant_chosen: bool = False

    @classmethod
    def of(cls, rules: Rules, variant: Variant | None) -> Self:
        named = board_variant(variant or usual_variant(rules), rules)
        signs = rules.digits if named.key == DIGITS.key else rules.letters
        return cls(rules, named, tuple(signs), is_variant_chosen=variant is not None)

    @classmethod
    def own(cls, rules: Rules, names: str) -> Self:
        variant = board_variant(COLOR, rules, split_names(names))
        return cls(rules, variant, variant.names, is_own=True)

    def as_typed(self, codes: Iterable[str]) -> Self:
        """The pegs that answer in digits if all these codes are in digits, and else in letters."""
        typed = "".join(word for code in codes for word in words_of(code))
        if self.is_own or not typed:
            return self
        in_digits = typed.isdecimal()
        if not self.is_variant_chosen:
            named = board_variant(DIGITS if in_digits else COLOR, self.rules)
            self = replace(self, variant=named)
        in_digits = in_digits or self.variant.key == DIGITS.key
        return replace(self, signs=tuple(self.rules.digits if in_digits else self.rules.letters))

    @property
    def are_words(self) -> bool:
        return any(len(sign) > 1 for sign in self.signs)

    def sign(self, letter: str) -> str:
        return self.signs[self.rules.letters.index(letter)]

    def write(self, code: str) -> str:
        return (", " if self.are_words else "").join(map(self.sign, code))

    def write_unspaced(self, code: str) -> str:
        """A code as one word of a command line."""
        return self.write(code).replace(", ", ",")

    def count(self, text: str) -> int:
        """How many pegs `text` seems to have, right or wrong."""
        return len(self._split_own(text) if self.is_own else read_pegs(text, self._reader))

    def read(self, text: str) -> str:
        """The legal code that `text` spells."""
        return self.rules.read_code(self.read_given(text), self.variant)

    def read_given(self, text: str) -> str:
        """The guess of a row that is given, which may repeat a peg even where a code may not."""
        return self.rules.read_given(self._letters(text), self.variant)

    def _letters(self, text: str) -> str:
        # A tree file has a great many codes, and most are written with these very signs.
        if all(sign in self._letter_of for sign in text):
            return "".join(map(self._letter_of.__getitem__, text))
        if self.is_own:
            return "".join(map(self._read_own, self._split_own(text)))
        letters = read_pegs(text, self._reader, self.rules.digits)
        if not letters.strip(self.rules.letters + EMPTY):
            return letters
        try:
            return self.rules.read_given(text, self.variant)
        except InputError as error:
            raise InputError(f"{error} For other pegs, name them with --pegs.") from None

    @cached_property
    def _letter_of(self) -> dict[str, str]:
        return dict(zip(self.signs, self.rules.letters, strict=False))

    @property
    def _reader(self) -> Variant:
        """The names of colors are understood even while the answers are in digits."""
        return self.variant if self.is_variant_chosen else COLOR

    def _split_own(self, text: str) -> list[str]:
        """A name of several words stays whole. A word that begins no name may be of initials."""
        longest_first = sorted(map(re.escape, self.signs), key=len, reverse=True)
        names = rf"(?:{'|'.join(longest_first)})(?= |$)|\S+"
        words: list[str] = re.findall(names, " ".join(words_of(text)), re.IGNORECASE)
        if self.are_words and len(words) > 1:
            return words
        return [peg for word in words for peg in self._split_word(word)]

    def _split_word(self, word: str) -> list[str]:
        is_initials = len(word) == self.rules.positions and all(map(self._begun_by, word))
        return list(word) if is_initials or not self.are_words else [word]

    def _begun_by(self, word: str) -> list[str]:
        begun = [name for name in self.signs if name.casefold().startswith(word.casefold())]
        return [name for name in begun if name.casefold() == word.casefold()] or begun

    def _read_own(self, word: str) -> str:
        match self._begun_by(word):
            case [name]:
                return self._letter_of[name]
            case []:
                known = f"Use {listing(self.signs, 'or')}."
                raise InputError(
                    f"{quote(word)} is not a {self.variant.noun} in this game. {known}"
                )
            case several:
                raise InputError(f"{quote(word)} could be {listing(several, 'or')}.")
