"""The JSON that the page posts, and its translation to and from the game's values."""

import datetime
from typing import Annotated, Literal, Self, cast

from pydantic import BaseModel, ConfigDict, Field

from codebreaker.game.errors import InputError
from codebreaker.game.game import Game
from codebreaker.game.notes import Notes
from codebreaker.game.puzzle import Puzzle
from codebreaker.game.round import VERSION, Moment, Round
from codebreaker.game.rows import MAX_ROWS, Row, read_rows
from codebreaker.game.rules import Rules
from codebreaker.game.variant import VARIANTS, Variant

MAX_REASONS = 16

VariantKey = Literal["color", "shapes"]
RulesText = Annotated[str, Field(examples=["4x6r"])]
Code = Annotated[str, Field(examples=["AABB"])]
Reason = Annotated[str, Field(min_length=1, max_length=32, examples=["hinted"])]
Started = Annotated[
    str,
    Field(
        pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9:.]{8,18}Z$", examples=["2026-03-29T21:04:00Z"]
    ),
]
Day = Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$", examples=["2026-03-29"])]


class Message(BaseModel):
    """A body in which `"4"` is not 4 and 1 is not true. Unknown fields are ignored."""

    model_config = ConfigDict(strict=True)


class Problem(Message):
    """Why a call was refused, in words for the player."""

    error: str


class Clock(Message):
    """The player's time in UTC, and their local date."""

    started: Started
    date: Day

    def moment(self) -> Moment:
        try:
            datetime.datetime.fromisoformat(self.started)
            return Moment(self.started, datetime.date.fromisoformat(self.date))
        except ValueError:
            raise InputError("The round's date or time is not on the calendar.") from None


class Marks(Message):
    """A player's notes. `A2` is the first color at position 2."""

    no: list[str] = []
    yes: list[str] = []
    out: list[str] = []


class Snapshot(Clock):
    """A round as it is stored, less what only the page reads."""

    version: int = Field(ge=VERSION, le=VERSION)
    id: str = Field(min_length=1, max_length=64)
    variant: VariantKey
    rules: RulesText
    seed: str = Field(examples=["42"])
    guesses: list[Code] = Field(max_length=MAX_ROWS)
    revealed: bool
    practice: list[Reason] = Field(max_length=MAX_REASONS)
    claim: int | None = Field(default=None, examples=[5])

    @classmethod
    def of(cls, played: Round) -> Self:
        if len(played.practice) > MAX_REASONS:
            raise InputError(f"A round holds at most {MAX_REASONS} reasons for being practice.")
        puzzle = played.game.puzzle
        return cls(
            version=VERSION,
            id=played.id,
            variant=cast(VariantKey, puzzle.variant),
            rules=str(puzzle.rules),
            seed=puzzle.seed,
            guesses=list(played.game.guesses),
            revealed=played.game.revealed,
            practice=list(played.practice),
            started=played.moment.started,
            date=played.moment.date.isoformat(),
            claim=played.claim,
        )

    def replay(self) -> Round:
        puzzle = Puzzle(self.variant, Rules.parse(self.rules), self.seed)
        game = Game(puzzle, tuple(self.guesses), self.revealed)
        return Round(game, self.moment(), tuple(self.practice), self.claim, self.id)


class RowEntry(Message):
    """A guess and the clue that it got."""

    guess: Code
    clue: list[int] = Field(min_length=2, max_length=2, examples=[[1, 1]])

    @classmethod
    def of(cls, row: Row) -> Self:
        return cls(guess=row.guess, clue=list(row.clue))


class Clues(Message):
    """A position: everything that a player can see, and so never the secret."""

    variant: VariantKey
    rules: RulesText
    rows: list[RowEntry] = Field(max_length=MAX_ROWS)

    def position(self) -> tuple[Rules, tuple[Row, ...], Variant]:
        rules, variant = Rules.parse(self.rules), VARIANTS[self.variant]
        variant.check_rules(str(rules))
        rows = read_rows(rules, [(row.guess, row.clue) for row in self.rows], variant)
        return rules, rows, variant


class NotedClues(Clues):
    """A position, with the facts that the player has been given or has noted."""

    given: list[str] = []
    notes: Marks = Marks()

    def read_notes(self, rules: Rules) -> Notes:
        return Notes.read(rules, self.notes.no, self.notes.yes, self.notes.out)
