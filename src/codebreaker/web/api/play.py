"""The calls that play a round. They take microseconds, so they run on the event loop."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import Field

from codebreaker.game.game import Game
from codebreaker.game.puzzle import Puzzle
from codebreaker.game.round import Round
from codebreaker.game.rules import Rules
from codebreaker.game.seed import random_seed
from codebreaker.web.messages import (
    Clock,
    Code,
    Message,
    RulesText,
    Snapshot,
    VariantKey,
)
from codebreaker.web.quick_route import QuickRoute
from codebreaker.web.view import View

router = APIRouter()


class Start(Message):
    """A puzzle to begin. Without a seed, a random one is drawn."""

    variant: VariantKey
    rules: RulesText
    seed: str | None = None
    now: Clock


class Look(Message):
    """No move: show the round as it is."""

    type: Literal["look"]

    def apply(self, played: Round) -> Round:
        return played


class Guess(Message):
    """Spend a guess. `_` is an empty position, which is refused by name."""

    type: Literal["guess"]
    code: Code

    def apply(self, played: Round) -> Round:
        return played.guess(self.code)


class Reveal(Message):
    """Give up, and see the secret."""

    type: Literal["reveal"]

    def apply(self, played: Round) -> Round:
        return played.reveal()


class Practice(Message):
    """Something happened in the browser that makes the round practice."""

    type: Literal["resumed", "repeated", "hinted"]

    def apply(self, played: Round) -> Round:
        return played.as_practice(self.type)


class Challenge(Message):
    """Take on a friend's claim."""

    type: Literal["challenge"]
    claim: int

    def apply(self, played: Round) -> Round:
        return played.challenged(self.claim)


class Restart(Message):
    """Begin the same code again, as practice."""

    type: Literal["restart"]
    now: Clock

    def apply(self, played: Round) -> Round:
        return played.restart(self.now.moment())


class Retry(Message):
    """Reopen the position before a row of an ended game, as practice."""

    type: Literal["retry"]
    row: int
    now: Clock

    def apply(self, played: Round) -> Round:
        return played.retry(self.row, self.now.moment())


class Play(Message):
    """A round, and the move to make in it."""

    round: Snapshot
    move: Annotated[
        Guess | Look | Reveal | Practice | Challenge | Restart | Retry, Field(discriminator="type")
    ]


async def play(body: Play) -> View:
    """Replay a round and make one move in it."""
    return View.of(body.move.apply(body.round.replay()))


router.add_api_route("/play", play, methods=["POST"], route_class_override=QuickRoute)


@router.post("/start")
async def start(body: Start) -> View:
    """Begin a round."""
    seed = random_seed() if body.seed is None else body.seed
    puzzle = Puzzle(body.variant, Rules.parse(body.rules), seed)
    return View.of(Round(Game(puzzle), body.now.moment()))


@router.post("/daily")
async def daily(body: Clock) -> View:
    """Begin the daily puzzle of the player's local date."""
    now = body.moment()
    return View.of(Round(Game(Puzzle.daily(now.date)), now))
