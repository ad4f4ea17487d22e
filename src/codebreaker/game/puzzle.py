"""A puzzle, and the secret that follows from it."""

import datetime
import hashlib
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from codebreaker.game.errors import InputError, quote
from codebreaker.game.rules import Rules
from codebreaker.game.seed import read_seed
from codebreaker.game.variant import COLOR, VARIANTS, Variant, read_variant

DAILY_RULES = Rules(4, 6, repeats=True)
DAILY_PREFIX = "daily-"


@dataclass(frozen=True)
class Puzzle:
    """A variant (`color` or `shapes`), rules and a seed, which is kept in its normal form."""

    variant: str
    rules: Rules
    seed: str

    def __post_init__(self) -> None:
        kind = read_variant(self.variant)
        if not isinstance(self.rules, Rules):
            raise InputError(f'Rules come from Rules.parse("4x6r"), not {quote(self.rules)}.')
        if kind.only_rules not in (None, str(self.rules)):
            raise InputError(f"{kind.title} is played as {kind.only_rules}, not {self.rules}.")
        object.__setattr__(self, "variant", kind.key)
        object.__setattr__(self, "seed", read_seed(self.seed))

    @classmethod
    def daily(cls, day: datetime.date) -> Self:
        """The daily puzzle of a calendar day."""
        return cls(COLOR.key, DAILY_RULES, f"{DAILY_PREFIX}{day:%Y-%m-%d}")

    @property
    def kind(self) -> Variant:
        """The variant, with its names and limits."""
        return VARIANTS[self.variant]

    @property
    def key(self) -> str:
        """Text that is equal for equal puzzles."""
        return f"{self.variant}|{self.rules}|{self.seed}"

    @cached_property
    def secret(self) -> str:
        """The hidden code. It comes from a hash, not `random`, because links are forever."""
        digest = hashlib.sha256(f"codebreaker/1|{self.key}".encode()).digest()
        return self.rules.code_at(int.from_bytes(digest, "big") % self.rules.size)
