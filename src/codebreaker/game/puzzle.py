"""A puzzle, and the secret that follows from it."""

import datetime
import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from codebreaker.game.errors import InputError, quote
from codebreaker.game.rules import Rules, require_rules
from codebreaker.game.seed import read_seed
from codebreaker.game.variant import COLOR, VARIANTS, Variant, read_variant

DAILY_RULES = Rules(4, 6, repeats=True)
PRESETS = {
    "Easy": Rules(4, 6, repeats=False),
    "Classic": DAILY_RULES,
    "Hard": Rules(5, 8, repeats=True),
}


@dataclass(frozen=True)
class Puzzle:
    """A variant (`color` or `shapes`), rules and a seed, which is kept in its normal form."""

    variant: str
    rules: Rules
    seed: str

    def __post_init__(self) -> None:
        variant = read_variant(self.variant)
        require_rules(self.rules)
        variant.check_rules(str(self.rules))
        object.__setattr__(self, "variant", variant.key)
        object.__setattr__(self, "seed", read_seed(self.seed))

    @classmethod
    def daily(cls, day: datetime.date) -> Self:
        """The daily puzzle of a calendar day."""
        if not isinstance(day, datetime.date):
            raise InputError(f"A day is a datetime.date, not {quote(day)}.")
        # A datetime is a date too, but its own `isoformat` would put the time in the seed.
        return cls(COLOR.key, DAILY_RULES, f"daily-{datetime.date.isoformat(day)}")

    @property
    def kind(self) -> Variant:
        """Kept for programs that use it. The package itself says `variant_of(puzzle)`."""
        return variant_of(self)

    @cached_property
    def secret(self) -> str:
        """The hidden code. It comes from a hash, not `random`, because links are forever."""
        name = f"codebreaker/1|{self.variant}|{self.rules}|{self.seed}"
        digest = hashlib.sha256(name.encode()).digest()
        return self.rules.code_at(int.from_bytes(digest, "big") % self.rules.size)


def variant_of(puzzle: Puzzle) -> Variant:
    """The names and limits of a puzzle's variant. The field `variant` holds only its key."""
    return VARIANTS[puzzle.variant]


def day_of(puzzle: Puzzle) -> datetime.date | None:
    """The day whose daily this is, whenever it is played. None for any other puzzle."""
    try:
        day = datetime.date.fromisoformat(puzzle.seed.removeprefix("daily-"))
    except ValueError:
        return None
    return day if puzzle == Puzzle.daily(day) else None
