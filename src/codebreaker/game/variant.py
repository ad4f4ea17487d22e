"""The two games, and what each calls its pegs."""

from dataclasses import dataclass

from codebreaker.game.errors import InputError, as_text, quote

LETTERS = "ABCDEFGHIJ"


@dataclass(frozen=True, slots=True)
class Variant:
    """One of the games. `only_rules` is its fixed rule set, if the player has no choice."""

    key: str
    title: str
    noun: str
    names: tuple[str, ...]
    max_guesses: int
    only_rules: str | None
    has_points: bool
    can_give_up: bool

    def check_rules(self, rules: str) -> None:
        """Raise `InputError` unless this game can be played under `rules`."""
        if self.only_rules not in (None, rules):
            raise InputError(f"{self.title} is played as {self.only_rules}, not {rules}.")

    def name(self, letter: str) -> str:
        """What this game calls the peg `letter`."""
        return self.names[LETTERS.index(letter)]

    def spell(self, code: str) -> str:
        """A code in words: `Amber, Amber, Blue, Chili`."""
        return ", ".join(map(self.name, code))


COLOR = Variant(
    key="color",
    title="Color Codebreaker",
    noun="color",
    names=(
        "Amber",
        "Blue",
        "Chili",
        "Daffodil",
        "Emerald",
        "Fuchsia",
        "Graphite",
        "Horizon",
        "Indigo",
        "Jade",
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
)
VARIANTS = {variant.key: variant for variant in (COLOR, SHAPES)}


def read_variant(text: str) -> Variant:
    """The variant called `text`, in any letter case."""
    variant = VARIANTS.get(as_text(text).strip().lower())
    if variant is None:
        raise InputError(f'There is no game called {quote(text)}. Choose "color" or "shapes".')
    return variant
