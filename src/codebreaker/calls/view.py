"""Everything that the board shows of a round, and so also what it withholds."""

from dataclasses import dataclass, field
from typing import Self

from codebreaker.calls.snapshot import RowEntry, Snapshot
from codebreaker.game import commentary
from codebreaker.game.game import Status
from codebreaker.game.link import write_link
from codebreaker.game.puzzle import day_of, variant_of
from codebreaker.game.round import Round
from codebreaker.game.share import Share, share

_MADE = "You set this code, so you can only play it as practice."


@dataclass(frozen=True, kw_only=True)
class View:
    """The new snapshot, and what to show."""

    round: Snapshot
    link: str = field(metadata={"description": "The puzzle's address, relative to the site."})
    address: str = field(metadata={"description": "The round's: on its page, with its claim."})
    daily: bool
    day: str | None = field(metadata={"description": "The date of a daily, on any day."})
    settings: str
    status: Status
    rows: list[RowEntry]
    left: int
    best_exact: int
    why_practice: str | None
    latest: str
    first_clue: str | None = field(
        metadata={"description": "What it means, if it is the only one."}
    )
    rivalry: str | None
    headline: str | None
    points: int | None
    secret: str | None = field(metadata={"description": "Null until the game is over."})
    share: Share

    @classmethod
    def of(cls, played: Round) -> Self:
        game, puzzle = played.game, played.game.puzzle
        day = day_of(puzzle)
        return cls(
            round=Snapshot.of(played),
            link=write_link(puzzle),
            address=write_link(puzzle, played.claim, page="daily" if day else None),
            daily=played.is_daily,
            day=day.isoformat() if day else None,
            settings=puzzle.rules.describe(variant_of(puzzle)),
            status=game.status,
            rows=[RowEntry.of(row) for row in game.rows],
            left=game.guesses_left,
            best_exact=max((row.clue.exact for row in game.rows), default=0),
            why_practice=played.why_practice,
            latest=_MADE
            if played.practice == ("made",) and not game.rows
            else commentary.latest(game),
            first_clue=commentary.first_clue(game),
            rivalry=commentary.rivalry(played),
            headline=commentary.headline(game),
            points=game.points,
            secret=None if game.status == "playing" else puzzle.secret,
            share=share(played),
        )
