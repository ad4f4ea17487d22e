"""The three games and the dodger, and what each calls its pegs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, Self

from codebreaker.game.errors import InputError, as_text, quote
from codebreaker.game.words import listing, marked_peg, tr, tr_later, translation

VariantKey = Literal["color", "shapes", "digits"]
LETTERS = "ABCDEFGHIJ"
_RULE_SETS = {"color": "[3-6]x[4-8][ru]", "shapes": "4x6u", "digits": "[3-5]x10u"}


@dataclass(frozen=True, slots=True)
class Variant:
    """One of the games. `only_rules` is its fixed rule set, if the player has no choice.

    `look` is the key of the game whose pegs and rule sets it has. If it `dodges`, it has no secret.
    If it `has_bulls`, its board calls a clue bulls and cows. `title` and `names` are English, and
    are translated where they are shown. `noun` is a key, by which to choose a message.
    """

    key: str
    look: VariantKey
    title: str
    noun: str
    names: tuple[str, ...]
    max_guesses: int
    only_rules: str | None
    has_points: bool
    can_give_up: bool
    usual_rules: str = "4x6r"
    has_bulls: bool = False
    dodges: bool = False

    def plays(self, rules: str) -> bool:
        """Whether this game can be played under `rules`."""
        return re.fullmatch(_RULE_SETS[self.look], rules) is not None

    def check_rules(self, rules: str) -> None:
        """Raise `InputError` unless this game can be played under `rules`."""
        if self.plays(rules):
            return
        game = tr(self.title)
        if self.look == "color":
            raise InputError(
                # Translators: {game} is a game's title, and {rules} is a rule set such as 4x9r.
                tr("{game} is played with 4 to 8 colors, not {rules}.", game=game, rules=rules)
            )
        sizes = self.only_rules or listing(("3x10u", "4x10u", "5x10u"), "or")
        raise InputError(
            # Translators: {game} is a game's title. The others are rule sets, such as 4x6u.
            tr("{game} is played as {sizes}, not {rules}.", game=game, sizes=sizes, rules=rules)
        )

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
        # Translators: A digit in a sentence, in your own quotation marks.
        quoted = tr("“{digit}”", digit=label)
        return marked_peg(letter, quoted if label.isdecimal() or len(label) == 1 else label)

    def spell(self, code: str) -> str:
        """A code in words: `Amber, Amber, Blue, Chili`."""
        if self.noun == "digit":
            return translation(", ").join(map(self.label, code))
        return translation(", ").join(marked_peg(peg, self.label(peg)) for peg in code)


COLOR = Variant(
    key="color",
    look="color",
    # Translators: The title of the classic game, with colored pegs.
    title=tr_later("Color Codebreaker"),
    noun="color",
    names=(
        # Translators: A peg. Use your plain word for orange.
        tr_later("Amber"),
        # Translators: A peg. Use your plain word for blue.
        tr_later("Blue"),
        # Translators: A peg. Use your plain word for red.
        tr_later("Chili"),
        # Translators: A peg. Use your plain word for yellow.
        tr_later("Daffodil"),
        # Translators: A peg. Use your plain word for green.
        tr_later("Emerald"),
        # Translators: A peg. Use your plain word for pink.
        tr_later("Fuchsia"),
        # Translators: A peg. Use your plain word for black.
        tr_later("Graphite"),
        # Translators: A peg. Use your plain word for light blue.
        tr_later("Horizon"),
        # Translators: A peg. Use your plain word for white.
        tr_later("Ivory"),
        # Translators: A peg. Use your plain word for dark green.
        tr_later("Juniper"),
    ),
    max_guesses=12,
    only_rules=None,
    has_points=False,
    can_give_up=True,
)
SHAPES = Variant(
    key="shapes",
    look="shapes",
    # Translators: The title of the game with shapes. It must differ from the other titles.
    title=tr_later("Code Breaker"),
    noun="shape",
    names=(
        tr_later("Circle"),
        tr_later("Triangle"),
        tr_later("Square"),
        # Translators: The shape of a peg: a rhombus, not the gem.
        tr_later("Diamond"),
        tr_later("Moon"),
        tr_later("Star"),
    ),
    max_guesses=8,
    only_rules="4x6u",
    has_points=True,
    can_give_up=False,
    usual_rules="4x6u",
)
DIGITS = Variant(
    key="digits",
    look="digits",
    # Translators: The title of the game with digits. Use its traditional name.
    title=tr_later("Bulls and Cows"),
    noun="digit",
    names=tuple("0123456789"),
    max_guesses=12,
    only_rules=None,
    has_points=False,
    can_give_up=True,
    usual_rules="4x10u",
    has_bulls=True,
)
VARIANTS = {variant.key: variant for variant in (COLOR, SHAPES, DIGITS)}
# Translators: An opponent that has not chosen its code, and keeps dodging your guesses.
DODGER = replace(COLOR, key="dodger", title=tr_later("The dodger"), dodges=True)
PUZZLE_VARIANTS = VARIANTS | {DODGER.key: DODGER}
"""What a `Puzzle` can be. Matches, logic puzzles and given rows need a code that stays put."""


def read_variant(text: str) -> Variant:
    """The variant called `text`, in any letter case."""
    variant = VARIANTS.get(as_text(text).strip().lower())
    if variant is None:
        raise InputError(
            # Translators: The three quoted words are typed in a link, and stay in English.
            tr(
                'There is no game called {text}. Choose "color", "shapes" or "digits".',
                text=quote(text),
            )
        )
    return variant
