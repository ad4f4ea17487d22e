"""The links and seeds that a page cannot read by itself."""

from dataclasses import dataclass
from typing import Annotated

from codebreaker.calls.fields import Flag, Limits, PuzzleVariantKey
from codebreaker.calls.snapshot import PuzzleName
from codebreaker.game import link
from codebreaker.game.puzzle import variant_of
from codebreaker.game.seed import require_visible


@dataclass(frozen=True, kw_only=True)
class Address:
    variant: PuzzleVariantKey
    query: Annotated[str, Limits("seed=42&claim=5&rules=4x6r")]


@dataclass(frozen=True, kw_only=True)
class LinkRead:
    """As `game.link.Link`. The `puzzle` is null if the address names none."""

    puzzle: PuzzleName | None = None
    claim: int | None = None
    against: int | None = None
    is_lost: bool = False
    notice: str | None = None


@dataclass(frozen=True, kw_only=True)
class Seeded(PuzzleName):
    """A seed that a player has just `typed` must be visible. One from a link need not be."""

    typed: Flag = False


@dataclass(frozen=True, kw_only=True)
class SeedRead:
    seed: str
    secret: str


def read_link(request: Address) -> LinkRead:
    """What an address opens, however mail and chats have mangled it."""
    found = link.read_link(request.variant, request.query)
    if found is None:
        return LinkRead()
    rules, seed = str(found.puzzle.rules), found.puzzle.seed
    return LinkRead(
        puzzle=PuzzleName(variant=request.variant, rules=rules, seed=seed),
        claim=found.claim,
        against=found.against,
        is_lost=found.is_lost,
        notice=found.notice,
    )


def read_seed(request: Seeded) -> SeedRead:
    """A seed's normal form, and its secret. The dodger's is empty."""
    puzzle = request.puzzle()
    if request.typed:
        require_visible(puzzle.seed)
    return SeedRead(seed=puzzle.seed, secret="" if variant_of(puzzle).dodges else puzzle.secret)
