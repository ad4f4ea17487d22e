"""A round as a page stores and sends it, and its translation to and from the game's values."""

import datetime
from dataclasses import dataclass, fields
from typing import Annotated, Self

from codebreaker.calls.fields import (
    Code,
    Day,
    Flag,
    Limits,
    PuzzleVariantKey,
    RulesText,
    Seed,
    Time,
    Whole,
)
from codebreaker.game.errors import InputError
from codebreaker.game.game import Game
from codebreaker.game.link import check_claim
from codebreaker.game.puzzle import Puzzle
from codebreaker.game.rows import MAX_ROWS, Row
from codebreaker.game.rules import Rules
from codebreaker.game.words import tr, trn

VERSION = 1
MAX_REASONS = 16

Reason = Annotated[str, Limits("hinted", min_length=1, max_length=32)]


@dataclass(frozen=True, kw_only=True)
class Clock:
    """The player's time in UTC, and their local date."""

    started: Time
    date: Day

    def day(self) -> datetime.date:
        try:
            datetime.datetime.fromisoformat(self.started)
            return datetime.date.fromisoformat(self.date)
        except ValueError:
            raise InputError(tr("The round's date or time is not on the calendar.")) from None


@dataclass(frozen=True, kw_only=True)
class PuzzleName:
    """What names a puzzle."""

    variant: PuzzleVariantKey
    rules: RulesText
    seed: Seed

    def puzzle(self) -> Puzzle:
        return Puzzle(self.variant, Rules.parse(self.rules), self.seed)


@dataclass(frozen=True, kw_only=True)
class Snapshot(Clock, PuzzleName):
    """A round as it is stored, less what only the page reads."""

    version: Annotated[Whole, Limits(VERSION, ge=VERSION, le=VERSION)]
    id: Annotated[str, Limits("a-round", min_length=1, max_length=64)]
    guesses: Annotated[list[Code], Limits(max_length=MAX_ROWS)]
    revealed: Flag
    practice: Annotated[list[Reason], Limits(max_length=MAX_REASONS)]
    claim: Annotated[Whole | None, Limits(5)] = None

    def replay(self) -> Game:
        """Raises `InputError` unless a page could have stored this round."""
        self.day()
        if self.claim is not None:
            check_claim(self.puzzle(), self.claim)
        return Game(self.puzzle(), tuple(self.guesses), self.revealed)

    def normalized(self) -> "Snapshot":
        """The round as a page writes it."""
        game = self.replay()
        practice = [*dict.fromkeys(self.practice + ["revealed"] * self.revealed)]
        if len(practice) > MAX_REASONS:
            raise InputError(
                trn(
                    "A round holds at most {count} reason for being practice.",
                    "A round holds at most {count} reasons for being practice.",
                    MAX_REASONS,
                )
            )
        own = {field.name: getattr(self, field.name) for field in fields(Snapshot)}
        own |= {"rules": str(game.puzzle.rules), "seed": game.puzzle.seed, "practice": practice}
        own |= {"guesses": list(game.guesses), "started": self.started.replace("+00:00", "Z")}
        return Snapshot(**own)


@dataclass(frozen=True, kw_only=True)
class RowEntry:
    """A guess and the clue that it got."""

    guess: Code
    clue: Annotated[list[Whole], Limits([1, 1], min_length=2, max_length=2)]

    @classmethod
    def of(cls, row: Row) -> Self:
        return cls(guess=row.guess, clue=list(row.clue))
