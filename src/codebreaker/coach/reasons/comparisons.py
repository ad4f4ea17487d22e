"""Reasons from two rows side by side: what they share, and what changed between them."""

import itertools
from collections import Counter
from collections.abc import Iterator

from codebreaker.coach.phrasing import numbered
from codebreaker.coach.reasons.reason import Board, Reason, placing, scoring
from codebreaker.deduce.facts import Fact, out
from codebreaker.game.words import count, listing

# Beyond these, a comparison is no longer one that a beginner makes at a glance.
MAX_CHANGES = 3
MAX_PREMISES = 2


def traded_colors(board: Board) -> Iterator[Reason]:
    """Trading Amber for Chili took the total from 2 in row 1 to 3 in row 2, so …"""
    for (first, old), (second, new) in itertools.combinations(board.rows.items(), 2):
        lost = [peg for peg in scoring(old.guess) if peg not in scoring(new.guess)]
        gained = [peg for peg in scoring(new.guess) if peg not in scoring(old.guess)]
        before, after = sum(old.clue), sum(new.clue)
        for facts, premises in _account_for(board, lost, gained, after - before):
            effect = (
                f"kept the total at {before} from row {first} to row {second}"
                if before == after
                else f"took the total from {before} in row {first} to {after} in row {second}"
            )
            trade = f"trading {_pegs(board, lost)} for {_pegs(board, gained)}"
            because = f"{board.recall(premises)}{trade} {effect}"
            yield Reason(because, facts, [first, second], premises)


def changed_positions(board: Board) -> Iterator[Reason]:
    """Rows 1 and 2 differ only in position 3, and row 2 scored 1 more exact, so …"""
    for (first, old), (second, new) in itertools.combinations(board.rows.items(), 2):
        lost = [peg for peg in placing(old.guess) if peg not in placing(new.guess)]
        gained = [peg for peg in placing(new.guess) if peg not in placing(old.guess)]
        change = new.clue.exact - old.clue.exact
        accounts = list(_account_for(board, lost, gained, change))
        if len(lost) <= MAX_CHANGES and abs(change) == len(lost) - 1:
            # One exact peg in the weaker row would leave the other too few positions for its lead.
            weaker = (lost if change >= 0 else []) + (gained if change <= 0 else [])
            accounts.insert(0, ([peg.opposite for peg in weaker], set()))
        for facts, premises in accounts:
            where = numbered("position", [peg.number for peg in lost])
            effect = (
                f"row {second if change > 0 else first} scored {abs(change)} more exact"
                if change
                else f"both scored {old.clue.exact} exact"
            )
            because = f"rows {first} and {second} differ only in {where}, and {effect}"
            yield Reason(board.recall(premises) + because, facts, [first, second], premises)


def counted_twice(board: Board) -> Iterator[Reason]:
    """Rows 2 and 3 scored 6 between them, on 4 positions. Both pegs they share must count twice…"""
    positions = board.rules.positions
    for (first, old), (second, new) in itertools.combinations(board.rows.items(), 2):
        shared = [peg for peg in scoring(old.guess) if peg in scoring(new.guess)]
        total = sum(old.clue) + sum(new.clue)
        if shared and total - len(shared) == positions:
            scored = f"Rows {first} and {second} scored {total} between them"
            pegs = {1: "The peg", 2: "Both pegs"}.get(len(shared), f"All {len(shared)} pegs")
            yield Reason(
                f"{scored}, on {positions} positions. {pegs} they share must count twice",
                shared,
                [first, second],
            )
            yield Reason(
                f"{scored} and share only {count(len(shared), 'peg')}. "
                f"That fills all {positions} positions",
                [out(peg) for peg in board.rules.letters if peg not in old.guess + new.guess],
                [first, second],
            )


def _account_for(
    board: Board, lost: list[Fact], gained: list[Fact], change: int
) -> Iterator[tuple[list[Fact], set[Fact]]]:
    """The facts that `change` forces, with the known facts that it takes to force them.

    `change` is the number of true facts in `gained`, less that in `lost`. When it is as large as
    it can be, every open fact on one side is true and every one on the other side is false.
    """
    if not 0 < len(lost) <= MAX_CHANGES:
        return
    rising, falling = (
        [*gained, *(peg.opposite for peg in lost)],
        [*lost, *(peg.opposite for peg in gained)],
    )
    for helpful, rise in ((rising, change), (falling, -change)):
        # Each helpful fact that is false takes one from the largest possible rise.
        false = [fact for fact in helpful if fact.opposite in board.known]
        premises = set(map(board.refutation, false))
        if rise == len(lost) - len(false) and len(premises) <= MAX_PREMISES:
            yield [fact for fact in helpful if fact not in false], premises


def _pegs(board: Board, pegs: list[Fact]) -> str:
    """`Amber`, `2 Ambers`, or `one Amber` if the other row has that color too."""
    names = []
    for letter, number in Counter(peg.letter for peg in pegs).items():
        name = board.variant.name(letter)
        if number > 1:
            names.append(f"{number} {name}s")
        else:
            names.append(name if Fact(letter, "at_least", 1) in pegs else f"one {name}")
    return listing(names)
