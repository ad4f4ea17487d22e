"""The rule sets, and the codes that each allows."""

import itertools
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from numbers import Integral
from typing import Self

from codebreaker.game import faults
from codebreaker.game.errors import InputError, as_text, quote
from codebreaker.game.pegs import EMPTY, FROM_ONE, FROM_ZERO, read_pegs, words_of
from codebreaker.game.variant import COLOR, LETTERS, Variant
from codebreaker.game.words import tr, trn

POSITIONS = range(3, 7)
COLORS = range(3, 11)
MAX_CODES = 262_144

_WRITTEN = re.compile(r"\s*([0-9]{1,3})\s*[x×]\s*([0-9]{1,3})\s*([ru]?)\s*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Rules:
    """Positions (3-6), colors (3-10), and whether a code may repeat one: 262,144 codes at most."""

    positions: int
    colors: int
    repeats: bool

    def __post_init__(self) -> None:
        for number in (self.positions, self.colors):
            if not isinstance(number, int):
                kind = type(number).__name__
                raise InputError(f"Positions and colors are each an int, not a {kind}.")
        if self.positions not in POSITIONS:
            given = as_text(self.positions)
            raise InputError(tr("A code has 3 to 6 positions, not {given}.", given=given))
        if self.colors not in COLORS:
            given = as_text(self.colors)
            raise InputError(tr("A game has 3 to 10 colors or digits, not {given}.", given=given))
        if not isinstance(self.repeats, bool):
            raise InputError(f"Repeats is True or False, not {quote(self.repeats)}.")
        if not self.size:
            raise InputError(
                # Translators: {rules} is a rule set, such as 5x4u.
                tr("{rules} has no codes: without repeats, it has too few colors.", rules=self)
            )
        if self.size > MAX_CODES:
            raise InputError(
                trn(
                    "{rules} has {count} code, and the limit is {limit}.",
                    "{rules} has {count} codes, and the limit is {limit}.",
                    self.size,
                    rules=self,
                    limit=MAX_CODES,
                )
            )

    @classmethod
    def parse(cls, text: "Rules | str") -> Self:
        """Read `4x6r`, `5X8U` or a `Rules`. Raises `InputError` unless it is a legal rule set."""
        match = _WRITTEN.fullmatch(as_text(text))
        if match is None:
            raise InputError(
                # Translators: Keep the letters x, r and u, which are typed in every language.
                tr(
                    "{text} is not a rule set. "
                    "Write positions x colors, then r for repeats or u for unique: 4x6r.",
                    text=quote(text),
                )
            )
        positions, colors, ending = match.groups()
        if not ending:
            size = f"{positions}x{colors}"
            raise InputError(
                # Translators: {size} is such as 4x6. Keep the r and the u that follow it.
                tr(
                    "The rules {size} lack their last letter: "
                    "{size}r for repeats, {size}u for unique.",
                    size=size,
                )
            )
        return cls(int(positions), int(colors), ending.lower() == "r")

    def __str__(self) -> str:
        return f"{self.positions}x{self.colors}{'r' if self.repeats else 'u'}"

    @property
    def letters(self) -> str:
        """The pegs in play: `ABCDEF`."""
        return LETTERS[: self.colors]

    @property
    def digits(self) -> str:
        """What may be typed for those pegs: `123456`. With ten symbols, digits mean themselves."""
        return FROM_ZERO if self.colors == len(FROM_ZERO) else FROM_ONE[: self.colors]

    @property
    def size(self) -> int:
        """How many codes are legal."""
        return self._endings(0)

    def _endings(self, filled: int) -> int:
        """How many ways there are to finish a code whose first `filled` pegs are chosen."""
        if self.repeats:
            return int(self.colors ** (self.positions - filled))
        return math.perm(self.colors - filled, self.positions - filled)

    def codes(self) -> Iterator[str]:
        """Every legal code, in alphabetical order."""
        if self.repeats:
            return map("".join, itertools.product(self.letters, repeat=self.positions))
        return map("".join, itertools.permutations(self.letters, self.positions))

    def code_at(self, index: int) -> str:
        """The legal code at `index` in alphabetical order."""
        if not isinstance(index, Integral):
            raise InputError(f"An index is a whole number, not {quote(index)}.")
        free, code = list(self.letters), ""
        for filled in range(1, self.positions + 1):
            choice, index = divmod(index, self._endings(filled))
            code += free[choice] if self.repeats else free.pop(choice)
        return code

    def describe(self, variant: Variant = COLOR) -> str:
        """`4 positions · 6 colors · repeats allowed`."""
        positions = trn("{count} position", "{count} positions", self.positions)
        if variant.noun == "digit":
            pegs = trn("{count} digit", "{count} digits", self.colors)
        elif variant.noun == "shape":
            pegs = trn("{count} shape", "{count} shapes", self.colors)
        else:
            pegs = trn("{count} color", "{count} colors", self.colors)
        repeats = tr("repeats allowed") if self.repeats else tr("no repeats")
        return f"{positions} · {pegs} · {repeats}"

    def read_code(self, text: str, variant: Variant = COLOR) -> str:
        """The legal code that `text` spells. Otherwise `InputError` names the cause."""
        code = self.read_given(text, variant)
        if not self.repeats:
            for peg in code:
                if code.count(peg) > 1:
                    raise InputError(faults.repeated(variant, peg, code.count(peg)))
        return code

    def read_given(self, text: str, variant: Variant = COLOR) -> str:
        """As `read_code`, for the guess of a row that is given, and so may repeat a peg.

        A lock riddle's code has different digits, and yet one of its rows may be 898.
        """
        # Every move replays its game, whose guesses are in normal form already.
        is_normal = isinstance(text, str) and not text.strip(self.letters)
        code = text if is_normal else self._read_pegs(text, variant)
        if len(code) != self.positions:
            raise InputError(faults.wrong_length(variant, self.positions, len(code)))
        if empty := [place for place, peg in enumerate(code, 1) if peg == EMPTY]:
            raise InputError(faults.unfilled(variant, self.positions, empty))
        return code

    def _read_pegs(self, text: str, variant: Variant) -> str:
        words, code = words_of(text), ""
        for word in words:
            pegs = read_pegs(word, variant, self.digits)
            if strays := [peg for peg in pegs if peg not in self.letters + EMPTY]:
                is_name = len(words) > 1 or len(pegs) < len(word)
                quoted = quote(word if is_name else strays[0])
                raise InputError(faults.stray(variant, quoted, self.letters, self.digits))
            code += pegs
        return code

    def in_digits(self, code: str) -> str:
        """A code as digits: `1123` for AABC, and with ten symbols `042` for AEC."""
        return self.read_given(code).translate(str.maketrans(self.letters, self.digits))

    def read_secret(self, text: str, variant: Variant = COLOR) -> str:
        """As `read_code`, for someone who sets a code, and so is not making a guess."""
        if isinstance(text, str) and EMPTY in text:
            raise InputError(tr("Fill every position of the code."))
        return self.read_code(text, variant)


def require_rules(rules: object) -> None:
    """Raise `InputError` for the likeliest slip in a call: `"4x6r"` in place of its `Rules`."""
    if not isinstance(rules, Rules):
        raise InputError(f'Rules come from Rules.parse("4x6r"), not {quote(rules)}.')


def _legal_rules() -> Iterator[Rules]:
    for positions, colors, repeats in itertools.product(POSITIONS, COLORS, (True, False)):
        with suppress(InputError):
            yield Rules(positions, colors, repeats)


LEGAL_RULES = tuple(_legal_rules())
CLASSIC_RULES = tuple(r for r in LEGAL_RULES if r.positions >= 4 and 6 <= r.colors <= 8)
"""The 18 rule sets with 4 to 6 positions and 6 to 8 colors."""
