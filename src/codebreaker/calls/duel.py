"""Two players: hiding a code in a link, a match on one device, and the coach as an opponent."""

import random
from dataclasses import dataclass, field
from typing import Annotated, Literal, Self

from codebreaker.calls.coach import Clues
from codebreaker.calls.fields import Code, Flag, Limits, RulesText, VariantKey, Whole
from codebreaker.coach import opponent
from codebreaker.game.matches import commentary
from codebreaker.game.matches.match import LENGTHS, Match, MatchRound, Stage, Strength
from codebreaker.game.matches.names import require_distinct
from codebreaker.game.puzzle import try_hiding
from codebreaker.game.rows import MAX_ROWS
from codebreaker.game.rules import Rules
from codebreaker.game.variant import VARIANTS, Variant
from codebreaker.solver.questions import Solver

SEEDS_PER_CALL = 60_000
"""Few enough that no job waits long behind one call, and enough that a search takes few calls."""

Name = Annotated[str, Limits("Ana", max_length=200)]


@dataclass(frozen=True, kw_only=True)
class Hide:
    variant: VariantKey
    rules: RulesText
    code: Code

    def read(self) -> tuple[Variant, Rules, str]:
        variant, rules = VARIANTS[self.variant], Rules.parse(self.rules)
        variant.check_rules(str(rules))
        return variant, rules, rules.read_secret(self.code, variant)


@dataclass(frozen=True, kw_only=True)
class Hidden:
    """`seed` is null if none was found. One call finds it with this `chance`."""

    seed: str | None
    chance: float


@dataclass(frozen=True, kw_only=True)
class Terms:
    """Who plays what, for `length` rounds. A name may be empty, and the coach's always is."""

    variant: VariantKey
    rules: RulesText
    names: Annotated[list[Name], Limits(["Ana", "Ben"], min_length=2, max_length=2)]
    coach: Strength | None
    length: Annotated[Whole, Limits(2)]

    def agree(self, first: int = 0) -> Match:
        variant, rules = VARIANTS[self.variant], Rules.parse(self.rules)
        return Match(variant, rules, (self.names[0], self.names[1]), self.length, self.coach, first)


@dataclass(frozen=True, kw_only=True)
class RoundEntry:
    code: Code | None
    is_passed: Annotated[Flag, Limits(True)]
    guesses: Annotated[list[Code], Limits(max_length=MAX_ROWS)]
    gave_up: Flag

    @classmethod
    def of(cls, played: MatchRound) -> Self:
        return cls(
            code=played.code,
            is_passed=played.is_passed,
            guesses=list(played.guesses),
            gave_up=played.gave_up,
        )

    def read(self) -> MatchRound:
        return MatchRound(self.code, self.is_passed, tuple(self.guesses), self.gave_up)


@dataclass(frozen=True, kw_only=True)
class MatchEntry(Terms):
    """A match as the page stores it. Player `first`, 0 or 1, sets the first code."""

    first: Annotated[Whole, Limits(0)]
    rounds: Annotated[list[RoundEntry], Limits(min_length=1, max_length=max(LENGTHS))]

    @classmethod
    def of(cls, match: Match) -> Self:
        return cls(
            variant=match.variant.look,
            rules=str(match.rules),
            names=list(match.names),
            coach=match.coach,
            length=match.length,
            first=match.first,
            rounds=[RoundEntry.of(played) for played in match.rounds],
        )

    def read(self) -> Match:
        return self.agree(self.first).replay([played.read() for played in self.rounds])


@dataclass(frozen=True, kw_only=True)
class MatchMove:
    """`code` goes with `set`. `look` changes nothing. The page adds a guess to `match` itself."""

    match: MatchEntry
    action: Annotated[Literal["look", "set", "take", "give up", "next", "rematch"], Limits("look")]
    code: Code = ""


@dataclass(frozen=True, kw_only=True)
class Earned:
    """What one round's code has earned."""

    setter: int
    points: int


@dataclass(frozen=True, kw_only=True)
class MatchView:
    """The match to store, and what to show of it."""

    match: MatchEntry
    stage: Stage
    setter: int
    is_coach_breaking: bool
    can_give_up: bool
    is_cracked: bool
    scores: list[int]
    earned: list[Earned]
    most_points: int
    winner: int | None
    secret: str | None = field(metadata={"description": "Null while a person has to break it."})
    prompt: str
    headline: str | None
    verdict: str | None

    @classmethod
    def of(cls, match: Match) -> Self:
        is_open = match.stage in ("scored", "over") or match.is_coach_breaking
        return cls(
            match=MatchEntry.of(match),
            stage=match.stage,
            setter=match.setter,
            is_coach_breaking=match.is_coach_breaking,
            can_give_up=match.can_give_up,
            is_cracked=match.latest.is_cracked,
            scores=list(match.scores),
            earned=[
                Earned(setter=match.setter_of(index), points=match.points_for(played))
                for index, played in enumerate(match.rounds)
            ],
            most_points=match.most_points,
            winner=match.leader if match.stage == "over" else None,
            secret=match.latest.code if is_open else None,
            prompt=commentary.prompt(match),
            headline=commentary.headline(match),
            verdict=commentary.verdict(match),
        )


@dataclass(frozen=True, kw_only=True)
class CoachTurn(Clues):
    strength: Strength

    @property
    def needs_solver(self) -> bool:
        """The other strengths ask the solver nothing, so they need not wait for its process."""
        return self.strength == "expert"


@dataclass(frozen=True, kw_only=True)
class Thought:
    """What the coach has `learned` from the latest row, and the `guess` that it makes next."""

    learned: str
    guess: str


def hide_code(request: Hide) -> Hidden:
    """Try some random seeds for one whose secret is this code. Call again until it is found."""
    variant, rules, code = request.read()
    chance = round(1 - (1 - 1 / rules.size) ** SEEDS_PER_CALL, 4)
    if puzzle := try_hiding(variant.key, rules, code, SEEDS_PER_CALL):
        return Hidden(seed=puzzle.seed, chance=chance)
    return Hidden(seed=None, chance=chance)


def start_match(request: Terms) -> MatchView:
    """A new match, in which the first player sets the first code."""
    match = request.agree()
    require_distinct(*match.shown_names)
    return MatchView.of(match.start())


def play_match(request: MatchMove) -> MatchView:
    """Replay a match, and make one move in it."""
    match = request.match.read()
    moves = {
        "look": lambda: match,
        "set": lambda: match.set_code(request.code),
        "take": match.take_device,
        "give up": match.give_up,
        "next": match.next_round,
        "rematch": match.rematch,
    }
    return MatchView.of(moves[request.action]())


def think(request: CoachTurn, solver: Solver) -> Thought:
    """The coach's turn at a player's code, of which it is told only the clues."""
    rules, rows, variant = request.read()
    guess = opponent.next_guess(solver, rules, rows, variant, request.strength, random.Random())
    return Thought(learned=opponent.learned(rules, rows, variant, request.strength), guess=guess)
