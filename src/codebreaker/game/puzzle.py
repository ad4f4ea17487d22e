"""A puzzle, and the secret that follows from it."""

import bisect
import datetime
import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from codebreaker.game.errors import InputError, as_text, quote
from codebreaker.game.rules import Rules, require_rules
from codebreaker.game.seed import SEED_ENDINGS, random_stem, read_seed
from codebreaker.game.variant import COLOR, PUZZLE_VARIANTS, Variant, read_variant

DAILY_RULES = Rules(4, 6, repeats=True)
PRESETS = {
    "color": {"Easy": Rules(3, 4, False), "Classic": DAILY_RULES, "Hard": Rules(5, 8, True)},
    "digits": {
        "Easy": Rules(3, 10, False),
        "Classic": Rules(4, 10, False),
        "Hard": Rules(5, 10, False),
    },
}
PRESETS["dodger"] = PRESETS["color"]


@dataclass(frozen=True)
class Puzzle:
    """A variant (`color`, `shapes`, `digits` or `dodger`), rules, and a seed in normal form."""

    variant: str
    rules: Rules
    seed: str

    def __post_init__(self) -> None:
        variant = PUZZLE_VARIANTS.get(as_text(self.variant).strip().lower())
        variant = variant or read_variant(self.variant)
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

    @classmethod
    def hiding(cls, variant: str, rules: Rules, code: str) -> Self:
        """A puzzle with a fresh random seed whose secret is `code`.

        It tries about `rules.size` seeds. Raises `InputError` unless `code` is legal.
        """
        while (found := try_hiding(variant, rules, code, len(SEED_ENDINGS) * 100)) is None:
            pass
        return cls(variant, rules, found.seed)

    @cached_property
    def secret(self) -> str:
        """The hidden code. It comes from a hash, not `random`, because links are forever."""
        if variant_of(self).dodges:
            raise InputError("The dodger has not chosen a code. A Game's secret is one that fits.")
        digest = hashlib.sha256(_name(self.variant, self.rules, self.seed)).digest()
        return self.rules.code_at(int.from_bytes(digest, "big") % self.rules.size)


def _name(variant: str, rules: Rules, seed: str) -> bytes:
    return f"codebreaker/1|{variant}|{rules}|{seed}".encode()


def try_hiding(variant: str, rules: Rules, code: str, tries: int) -> Puzzle | None:
    """A puzzle whose secret is `code`, or None if none of about `tries` random seeds gives one.

    A try is one hash and one remainder: a thousand seeds share each random stem, and the code is
    compared by its index. Seeds are drawn without regard to the code, so they do not hint at it.
    """
    kind = read_variant(variant)
    require_rules(rules)
    kind.check_rules(str(rules))
    size, sha256, as_number = rules.size, hashlib.sha256, int.from_bytes
    index = bisect.bisect_left(range(size), rules.read_secret(code, kind), key=rules.code_at)
    for _ in range(0, tries, len(SEED_ENDINGS)):
        stem = random_stem()
        start = _name(kind.key, rules, stem)
        for ending in SEED_ENDINGS:
            if as_number(sha256(start + ending).digest()) % size == index:
                return Puzzle(kind.key, rules, stem + ending.decode())
    return None


def variant_of(puzzle: Puzzle) -> Variant:
    """The names and limits of a puzzle's variant. The field `variant` holds only its key."""
    return PUZZLE_VARIANTS[puzzle.variant]
