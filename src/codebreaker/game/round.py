"""A round: one attempt at a puzzle, and whether it still counts as the first."""

import datetime
import secrets
from dataclasses import dataclass, field, replace
from typing import Self

from codebreaker.game.errors import InputError
from codebreaker.game.game import Game
from codebreaker.game.link import check_claim
from codebreaker.game.puzzle import Puzzle, variant_of
from codebreaker.game.words import count, listing

VERSION = 1

_REASONS = {
    "restarted": "it was restarted",
    "resumed": "it was resumed from a save",
    "repeated": "you started this puzzle before",
    "revealed": "the answer was revealed",
    "hinted": "you took a hint",
    "retried": "it replays a reviewed move",
    "made": "you set this code",
}


@dataclass(frozen=True, slots=True)
class Moment:
    """When a round began, by the player's clock: the UTC time and the local date."""

    started: str
    date: datetime.date


@dataclass(frozen=True, slots=True)
class Round:
    """A game, with the reasons that it is practice (an open list) and a friend's claim."""

    game: Game
    moment: Moment
    practice: tuple[str, ...] = ()
    claim: int | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(8))

    def __post_init__(self) -> None:
        if self.claim is not None:
            check_claim(self.game.puzzle, self.claim)
        reasons = (*self.practice, "revealed") if self.game.revealed else self.practice
        object.__setattr__(self, "practice", tuple(dict.fromkeys(reasons)))

    @property
    def is_daily(self) -> bool:
        """Whether this is the daily puzzle of the day on which the round began."""
        return self.game.puzzle == Puzzle.daily(self.moment.date)

    @property
    def is_untouched(self) -> bool:
        """Whether this is a first attempt that has only been looked at."""
        return not self.game.rows and not self.practice

    @property
    def is_result(self) -> bool:
        """Whether this is a first attempt that has ended. Giving up does not undo one."""
        return self.game.status != "playing" and set(self.practice) <= {"revealed"}

    @property
    def why_practice(self) -> str | None:
        """The reasons as a clause, or None for a first attempt."""
        if not self.practice:
            return None
        return listing(_REASONS.get(reason, f"it is marked {reason}") for reason in self.practice)

    def seen_at(self, now: Moment) -> Self:
        """Looking costs nothing: until its first guess, hint or reveal, a round begins `now`."""
        return replace(self, moment=now) if self.is_untouched else self

    def guess(self, code: str) -> Self:
        """The round after one more guess."""
        return replace(self, game=self.game.guess(code))

    def reveal(self) -> Self:
        """The round given up."""
        return replace(self, game=self.game.reveal())

    def as_practice(self, reason: str) -> Self:
        """The same round, no longer a first attempt."""
        return replace(self, practice=(*self.practice, reason))

    def challenged(self, claim: int) -> Self:
        """The same round, played against a friend's guess count."""
        return replace(self, claim=claim)

    def restart(self, now: Moment) -> "Round":
        """A new practice round at the same code, from guess one."""
        puzzle = self.game.puzzle
        if not variant_of(puzzle).can_give_up:
            raise InputError(
                f"{variant_of(puzzle).title} has no restart: start a new code instead."
            )
        return Round(Game(puzzle), now, ("restarted",), self.claim)

    def replay(self, now: Moment) -> "Round":
        """A new practice round at the code of this ended game."""
        if self.game.status == "playing":
            raise InputError("A code can be played again once the game is over.")
        return Round(Game(self.game.puzzle), now, ("repeated",), self.claim)

    def resume(self, now: Moment) -> "Round":
        """A new practice round that goes on from this saved one."""
        return Round(self.game, now, (*self.practice, "resumed"), self.claim)

    def retry(self, row: int, now: Moment) -> "Round":
        """A new practice round with the guesses before `row` of this ended game."""
        game = self.game
        if game.status == "playing":
            raise InputError("A move can be tried again once the game is over.")
        if not 1 <= row <= len(game.rows):
            raise InputError(
                f"There is no row {row}: this game has {count(len(game.rows), 'row')}."
            )
        return Round(Game(game.puzzle, game.guesses[: row - 1]), now, ("retried",))
