"""The moves of a round. Each names itself by its `type`."""

from dataclasses import dataclass
from typing import Literal

from codebreaker.calls.fields import Code, Whole
from codebreaker.calls.snapshot import Clock
from codebreaker.game.round import Round


@dataclass(frozen=True)
class Look:
    """No move: show the round as it is."""

    type: Literal["look"]

    def apply(self, played: Round) -> Round:
        return played


@dataclass(frozen=True)
class Guess:
    """Spend a guess. `_` is an empty position, which is refused by name."""

    type: Literal["guess"]
    code: Code

    def apply(self, played: Round) -> Round:
        return played.guess(self.code)


@dataclass(frozen=True)
class Reveal:
    """Give up, and see the secret."""

    type: Literal["reveal"]

    def apply(self, played: Round) -> Round:
        return played.reveal()


@dataclass(frozen=True)
class Practice:
    """Something happened in the browser that makes the round practice."""

    type: Literal["resumed", "repeated", "hinted"]

    def apply(self, played: Round) -> Round:
        return played.as_practice(self.type)


@dataclass(frozen=True)
class Challenge:
    """Take on a friend's claim."""

    type: Literal["challenge"]
    claim: Whole

    def apply(self, played: Round) -> Round:
        return played.challenged(self.claim)


@dataclass(frozen=True)
class Restart:
    """Begin the same code again, as practice."""

    type: Literal["restart"]
    now: Clock

    def apply(self, played: Round) -> Round:
        return played.restart(self.now.moment())


@dataclass(frozen=True)
class Replay:
    """Play an ended game's code again, as practice."""

    type: Literal["replay"]
    now: Clock

    def apply(self, played: Round) -> Round:
        return played.replay(self.now.moment())


@dataclass(frozen=True)
class Resume:
    """Go on from a saved round, in a new one that is practice."""

    type: Literal["resume"]
    now: Clock

    def apply(self, played: Round) -> Round:
        return played.resume(self.now.moment())


@dataclass(frozen=True)
class Retry:
    """Go back to before a row of an ended game, as practice."""

    type: Literal["retry"]
    row: Whole
    now: Clock

    def apply(self, played: Round) -> Round:
        return played.retry(self.row, self.now.moment())


Move = Guess | Look | Reveal | Practice | Challenge | Restart | Replay | Resume | Retry
