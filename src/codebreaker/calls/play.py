"""Beginning a round, and making a move in it."""

from dataclasses import dataclass, field

from codebreaker.calls.fields import Flag, RulesText, VariantKey
from codebreaker.calls.moves import Move
from codebreaker.calls.snapshot import Clock, Snapshot
from codebreaker.calls.view import View
from codebreaker.game.game import Game
from codebreaker.game.puzzle import Puzzle
from codebreaker.game.round import Round
from codebreaker.game.rules import Rules
from codebreaker.game.seed import random_seed, require_visible


@dataclass(frozen=True, kw_only=True)
class Start:
    """A puzzle to begin. Without a seed, it gets a random one.

    A seed that a player has just `typed` must be visible. One from a link or a save need not be.
    """

    variant: VariantKey
    rules: RulesText
    seed: str | None = None
    typed: Flag = False
    now: Clock


@dataclass(frozen=True, kw_only=True)
class Play:
    """A round, and the move to make in it. An untouched round takes its date from `now`."""

    round: Snapshot
    move: Move = field(metadata={"discriminator": "type"})
    now: Clock | None = None


def start(request: Start) -> View:
    """Begin a round."""
    seed = random_seed() if request.seed is None else request.seed
    puzzle = Puzzle(request.variant, Rules.parse(request.rules), seed)
    if request.typed:
        require_visible(puzzle.seed)
    return View.of(Round(Game(puzzle), request.now.moment()))


def daily(request: Clock) -> View:
    """Begin the daily puzzle of the player's local date."""
    now = request.moment()
    return View.of(Round(Game(Puzzle.daily(now.date)), now))


def play(request: Play) -> View:
    """Replay a round and make one move in it."""
    played = request.round.replay()
    if request.now:
        played = played.seen_at(request.now.moment())
    return View.of(request.move.apply(played))
