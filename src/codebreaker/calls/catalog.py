"""What a page is told about the games before its first call."""

import datetime
import re
from dataclasses import dataclass, replace

from codebreaker.coach.puzzles.levels import LEVELS, hardest_level
from codebreaker.game.puzzle import Puzzle
from codebreaker.game.rules import LEGAL_RULES
from codebreaker.game.seed import ADJECTIVES, NOUNS
from codebreaker.game.variant import PUZZLE_VARIANTS, Variant
from codebreaker.game.words import tr


@dataclass(frozen=True)
class Size:
    """A rule set, spelled out. `digits` are typed for its `letters`."""

    positions: int
    colors: int
    repeats: bool
    letters: str
    digits: str
    hardest_level: int


@dataclass(frozen=True)
class Daily:
    """A day's puzzle has these, with its date in place of `{date}` in the seed."""

    variant: str
    rules: str
    seed: str


@dataclass(frozen=True)
class Catalog:
    """`settings` describes each rule set that a variant can be played under.

    `levels` say what each level of logic puzzle asks of a player. A random seed has a word from
    each of the `seed_words`.
    """

    variants: dict[str, Variant]
    rules: dict[str, Size]
    settings: dict[str, dict[str, str]]
    daily: Daily
    levels: list[str]
    seed_words: list[list[str]]


def _unbroken(text: str) -> str:
    """A number stays on the line of what it counts."""
    return re.sub(r"(?<=\d) (?=\w)", "\N{NO-BREAK SPACE}", text)


def _settings(variant: Variant) -> dict[str, str]:
    allowed = (rules for rules in LEGAL_RULES if variant.plays(str(rules)))
    return {str(rules): _unbroken(rules.describe(variant)) for rules in allowed}


def _daily() -> Daily:
    any_day = datetime.date.min
    puzzle = Puzzle.daily(any_day)
    return Daily(puzzle.variant, str(puzzle.rules), puzzle.seed.replace(str(any_day), "{date}"))


def _translated(variant: Variant) -> Variant:
    return replace(variant, title=tr(variant.title), names=tuple(map(tr, variant.names)))


def catalog() -> Catalog:
    """In the language that is being spoken."""
    return Catalog(
        variants={key: _translated(variant) for key, variant in PUZZLE_VARIANTS.items()},
        rules={
            str(r): Size(r.positions, r.colors, r.repeats, r.letters, r.digits, hardest_level(r))
            for r in LEGAL_RULES
        },
        settings={key: _settings(variant) for key, variant in PUZZLE_VARIANTS.items()},
        daily=_daily(),
        levels=[*map(tr, LEVELS.values())],
        seed_words=[ADJECTIVES, NOUNS],
    )
