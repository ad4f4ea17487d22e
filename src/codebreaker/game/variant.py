"""The three games, and what each calls its pegs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from codebreaker.game.errors import InputError, as_text, quote
from codebreaker.game.words import marked_peg, translation

LETTERS = "ABCDEFGHIJ"


@dataclass(frozen=True, slots=True)
class Variant:
    """One of the games. `only_rules` is its fixed rule set, if the player has no choice.

    Its rule sets are those that match `pattern`, and are described by `sizes`. If it
    `has_bulls`, its board calls a clue bulls and cows.
    """

    key: str
    title: str
    noun: str
    names: tuple[str, ...]
    max_guesses: int
    only_rules: str | None
    has_points: bool
    can_give_up: bool
    usual_rules: str = "4x6r"
    pattern: str = "[3-6]x[4-8][ru]"
    sizes: str = "with 4 to 8 colors"
    has_bulls: bool = False

    def plays(self, rules: str) -> bool:
        """Whether this game can be played under `rules`."""
        return re.fullmatch(self.only_rules or self.pattern, rules) is not None

    def check_rules(self, rules: str) -> None:
        """Raise `InputError` unless this game can be played under `rules`."""
        if not self.plays(rules):
            raise InputError(f"{self.title} is played {self.sizes}, not {rules}.")

    def named(self, names: Sequence[str]) -> Self:
        """The same game, with other names for its pegs."""
        noun = "digit" if all(name.isdecimal() for name in names) else self.noun
        return replace(self, names=tuple(names), noun=noun)

    def label(self, letter: str) -> str:
        """What this game calls the peg `letter`."""
        return translation(self.names[LETTERS.index(letter)])

    def name(self, letter: str) -> str:
        """The label for a sentence, in which a bare digit would read as a count or a position."""
        label = self.label(letter)
        return marked_peg(letter, f"“{label}”" if label.isdecimal() or len(label) == 1 else label)

    def spell(self, code: str) -> str:
        """A code in words: `Amber, Amber, Blue, Chili`."""
        if self.noun == "digit":
            return translation(", ").join(map(self.label, code))
        return translation(", ").join(marked_peg(peg, self.label(peg)) for peg in code)


COLOR = Variant(
    key="color",
    title="Color Codebreaker",
    noun="color",
    names=(
        *("Amber", "Blue", "Chili", "Daffodil", "Emerald"),
        *("Fuchsia", "Graphite", "Horizon", "Ivory", "Juniper"),
    ),
    max_guesses=12,
    only_rules=None,
    has_points=False,
    can_give_up=True,
)
SHAPES = Variant(
    key="shapes",
    title="Code Breaker",
    noun="shape",
    names=("Circle", "Triangle", "Square", "Diamond", "Moon", "Star"),
    max_guesses=8,
    only_rules="4x6u",
    has_points=True,
    can_give_up=False,
    usual_rules="4x6u",
    sizes="as 4x6u",
)
DIGITS = Variant(
    key="digits",
    title="Bulls and Cows",
    noun="digit",
    names=tuple("0123456789"),
    max_guesses=12,
    only_rules=None,
    has_points=False,
    can_give_up=True,
    usual_rules="4x10u",
    pattern="[3-5]x10u",
    sizes="as 3x10u, 4x10u or 5x10u",
    has_bulls=True,
)
VARIANTS = {variant.key: variant for variant in (COLOR, SHAPES, DIGITS)}


def read_variant(text: str) -> Variant:
    """The variant called `text`, in any letter case."""
    variant = VARIANTS.get(as_text(text).strip().lower())
    if variant is None:
        raise InputError(
            f'There is no game called {quote(text)}. Choose "color", "shapes" or "digits".'
        )
    return variant
