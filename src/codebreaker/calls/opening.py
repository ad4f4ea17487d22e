"""Opening an address: which puzzle it names, and which round of it to show."""

import datetime
from dataclasses import dataclass
from typing import Annotated, Literal

from codebreaker.calls.fields import Flag, Limits, RulesText
from codebreaker.calls.snapshot import Clock, PuzzleName, Snapshot
from codebreaker.calls.view import View
from codebreaker.game.commentary import is_answered, outcome
from codebreaker.game.errors import InputError
from codebreaker.game.game import Game
from codebreaker.game.link import Link, read_link, write_link
from codebreaker.game.puzzle import Puzzle, day_of
from codebreaker.game.round import Moment, Round
from codebreaker.game.rules import Rules
from codebreaker.game.seed import random_seed
from codebreaker.game.share import claim_of
from codebreaker.game.variant import COLOR, VARIANTS, Variant

_TOO_LATE = "This daily is from the archive. It does not count for your streak."
_TOO_EARLY = "This is {}’s daily. Start it today, and it cannot add to your streak."
_OWN = "This link has the same result as yours, so it may be your own."
_BEGUN_EARLY = "You began this daily on another day, so it cannot add to your streak."


@dataclass(frozen=True, kw_only=True)
class Known(PuzzleName):
    """What a browser holds of one puzzle.

    `spent` if another round was its first attempt, and `made` if its player set the code.
    """

    round: Snapshot | None = None
    spent: Flag = False
    made: Flag = False


@dataclass(frozen=True, kw_only=True)
class Open:
    """An address. With no link in its `query`, it opens the `known` puzzle, or else a new one.

    `known` is ignored if the link names another puzzle. `rules` are those for a new one.
    """

    page: Literal["color", "shapes", "digits", "daily"]
    query: Annotated[str, Limits("seed=42&claim=5&rules=4x6r")]
    now: Clock
    rules: RulesText | None = None
    known: Known | None = None


@dataclass(frozen=True, kw_only=True)
class Opened:
    """What to show. `challenged` if the link had a claim; `damaged` if `known` was illegal.

    `address` is the view's, or a reply's own, which says more.
    """

    view: View
    address: str
    notices: list[str]
    challenged: bool
    damaged: bool


def variant_at(page: str) -> Variant:
    """The game that a page plays."""
    return VARIANTS.get(page, COLOR)


def open_address(request: Open) -> Opened:
    """Read a link, and continue its puzzle's round or begin one."""
    now = request.now.moment()
    link = read_link(variant_at(request.page).key, request.query)
    try:
        known, damaged = request.known and _replay(request.known, now), False
    except InputError:
        known, damaged = None, True

    if known and (link is None or link.puzzle == known.game.puzzle):
        played = known
    else:
        played = Round(Game(link.puzzle if link else _new_puzzle(request, now)), now)
    link = link or Link(played.game.puzzle)
    notices = [link.notice, _streak_warning(played, now.date)]
    if _is_own(link, played):
        link = Link(link.puzzle)
        notices.append(_OWN)
    if link.claim and not is_answered(link, played):
        played = played.challenged(link.claim)
    notices.append(outcome(link, played))

    view = View.of(played)
    reply = write_link(
        link.puzzle, link.claim, view.address.split("?")[0], link.against, link.is_lost
    )
    return Opened(
        view=view,
        address=reply if link.claim or link.against or link.is_lost else view.address,
        notices=[notice for notice in notices if notice],
        challenged=bool(link.claim),
        damaged=damaged,
    )


def _is_own(link: Link, played: Round) -> bool:
    """Whether it says just what this round's own link does. A link names no player."""
    if not played.is_result or link.claim != claim_of(played):
        return False
    if link.is_lost:
        return played.claim is None
    if link.against:
        # In a tie, the reply is the same both ways.
        return link.against == played.claim != link.claim
    return link.claim not in (None, played.claim)


def _replay(known: Known, now: Moment) -> Round:
    played = known.round.replay() if known.round else Round(Game(known.puzzle()), now)
    played = played.seen_at(now)
    if known.made and played.game.status == "playing":
        return played.as_practice("made")
    is_second = known.spent and played.game.status == "playing" and not played.practice
    return played.as_practice("repeated") if is_second else played


def _new_puzzle(request: Open, now: Moment) -> Puzzle:
    if request.page == "daily":
        return Puzzle.daily(now.date)
    variant = variant_at(request.page)
    rules = variant.only_rules or request.rules or variant.usual_rules
    return Puzzle(variant.key, Rules.parse(rules), random_seed())


def _streak_warning(played: Round, today: datetime.date) -> str | None:
    """Why a daily will not count, said once: before it is begun, or on its own day."""
    day = day_of(played.game.puzzle)
    if day is None or played.is_daily:
        return None
    if day == today:
        return _BEGUN_EARLY
    if not played.is_untouched:
        return None
    if day < today:
        return _TOO_LATE
    return _TOO_EARLY.format("tomorrow" if (day - today).days == 1 else "a later day")
