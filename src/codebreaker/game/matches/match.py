"""A match, its rules and its score.

A code earns its setter a point for each guess made at it. One that is never cracked earns a point
more than the game has guesses. The players are numbered 0 and 1.
"""

import secrets
from dataclasses import dataclass, replace
from typing import Any, Literal, Self, get_args

from codebreaker.game.clue import compare
from codebreaker.game.errors import InputError, quote
from codebreaker.game.matches.names import fill_in, read_names
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant
from codebreaker.game.words import listing, tr

Stage = Literal["setting", "passing", "breaking", "scored", "over"]
Strength = Literal["beginner", "skilled", "expert"]

STRENGTHS: tuple[Strength, ...] = get_args(Strength)
LENGTHS = (2, 4, 6, 8)
COACH_SEAT = 1


@dataclass(frozen=True)
class MatchRound:
    """`code` is None until it is set. It `is_passed` once its breaker has the device."""

    code: str | None = None
    is_passed: bool = False
    guesses: tuple[str, ...] = ()
    gave_up: bool = False

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row(guess, compare(self.code or "", guess)) for guess in self.guesses)

    @property
    def is_cracked(self) -> bool:
        return self.code in self.guesses


@dataclass(frozen=True)
class Match:
    """A frozen value: a move returns a new match, or raises `InputError` if it is not allowed.

    `first` sets the first code. With a `coach`, that is player 1. Begin with `start` or `replay`.
    """

    variant: Variant
    rules: Rules
    names: tuple[str, str]
    length: int
    coach: Strength | None = None
    first: int = 0
    rounds: tuple[MatchRound, ...] = (MatchRound(),)

    def __post_init__(self) -> None:
        self.variant.check_rules(str(self.rules))
        if self.length not in LENGTHS:
            given = quote(self.length)
            raise InputError(tr("A match has 2, 4, 6 or 8 rounds, not {given}.", given=given))
        if self.coach not in (None, *STRENGTHS):
            raise InputError(f"The coach is {listing(STRENGTHS, 'or')}, not {quote(self.coach)}.")
        if self.first not in (0, 1):
            given = quote(self.first)
            raise InputError(tr("The first to set is player 0 or 1, not {given}.", given=given))
        object.__setattr__(self, "names", read_names(self.names, self.coach is not None))

    def start(self) -> Self:
        """The match at its beginning."""
        return replace(self, rounds=(MatchRound(),))._let_coach_set()

    def replay(self, rounds: list[MatchRound]) -> Self:
        """The match after these rounds, made move by move so that an illegal one cannot exist."""
        match = replace(self, rounds=(MatchRound(),))
        for index, played in enumerate(rounds):
            if index:
                match = match._add_round()
            if played.code is not None:
                match = match.set_code(played.code)
            if played.is_passed and not match.latest.is_passed:
                match = match.take_device()
            for guess in played.guesses:
                match = match.guess(guess)
            if played.gave_up:
                match = match.give_up()
        return match._let_coach_set()

    @property
    def shown_names(self) -> tuple[str, str]:
        """`names`, with a word of the language for each that is empty."""
        return fill_in(self.names, self.coach is not None)

    @property
    def latest(self) -> MatchRound:
        return self.rounds[-1]

    def setter_of(self, index: int) -> int:
        """Who sets the code of the round at `index`."""
        return (self.first + index) % 2

    @property
    def setter(self) -> int:
        return self.setter_of(len(self.rounds) - 1)

    @property
    def breaker(self) -> int:
        return 1 - self.setter

    @property
    def is_coach_breaking(self) -> bool:
        return self.coach is not None and self.breaker == COACH_SEAT

    @property
    def guesses_left(self) -> int:
        return self.variant.max_guesses - len(self.latest.guesses)

    @property
    def stage(self) -> Stage:
        latest = self.latest
        if latest.code is None:
            return "setting"
        if not latest.is_passed:
            return "passing"
        if self.guesses_left and not (latest.is_cracked or latest.gave_up):
            return "breaking"
        return "over" if len(self.rounds) == self.length else "scored"

    @property
    def can_give_up(self) -> bool:
        return self.stage == "breaking" and self.variant.can_give_up and not self.is_coach_breaking

    @property
    def most_points(self) -> int:
        """What a code earns that is never cracked."""
        return self.variant.max_guesses + 1

    def points_for(self, played: MatchRound) -> int:
        """What a round's code has earned its setter so far."""
        has_run_out = len(played.guesses) == self.variant.max_guesses and not played.is_cracked
        return self.most_points if played.gave_up or has_run_out else len(played.guesses)

    @property
    def scores(self) -> tuple[int, int]:
        totals = [0, 0]
        for index, played in enumerate(self.rounds):
            totals[self.setter_of(index)] += self.points_for(played)
        return totals[0], totals[1]

    @property
    def leader(self) -> int | None:
        """Who has more points, if either has. Once the match is over, that is its winner."""
        one, other = self.scores
        return None if one == other else int(other > one)

    def set_code(self, text: str) -> Self:
        """With the coach, there is nobody to pass the device to."""
        self._require("setting", tr("This round has its code already."))
        code = self.rules.read_secret(text, self.variant)
        return self._change(code=code, is_passed=self.coach is not None)

    def take_device(self) -> Self:
        self._require("passing", tr("There is no code to pass on now."))
        return self._change(is_passed=True)

    def guess(self, text: str) -> Self:
        self._require("breaking", tr("There is no code to guess now."))
        guess = self.rules.read_code(text, self.variant)
        return self._change(guesses=(*self.latest.guesses, guess))

    def give_up(self) -> Self:
        if not self.can_give_up:
            raise InputError(tr("This round cannot be given up."))
        return self._change(gave_up=True)

    def next_round(self) -> Self:
        return self._add_round()._let_coach_set()

    def rematch(self) -> Self:
        """The same players and rules. The other player sets first."""
        self._require("over", tr("This match is not over yet."))
        return replace(self, first=1 - self.first).start()

    def _add_round(self) -> Self:
        if self.stage == "over":
            raise InputError(tr("This match is over."))
        self._require("scored", tr("This round is not over yet."))
        return replace(self, rounds=(*self.rounds, MatchRound()))

    def _let_coach_set(self) -> Self:
        if self.coach is None or self.setter != COACH_SEAT or self.stage != "setting":
            return self
        return self.set_code(self.rules.code_at(secrets.randbelow(self.rules.size)))

    def _require(self, stage: Stage, otherwise: str) -> None:
        if self.stage != stage:
            raise InputError(otherwise)

    def _change(self, **changes: Any) -> Self:
        return replace(self, rounds=(*self.rounds[:-1], replace(self.latest, **changes)))
