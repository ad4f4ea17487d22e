"""Why a step that compares two rows holds. Each docstring is an example."""

from collections import Counter

from codebreaker.coach.hints.grounds import Grounds
from codebreaker.deduce.facts import Fact
from codebreaker.game.rows import Row
from codebreaker.game.words import listing, together, tr, trn


def trade(grounds: Grounds, _facts: list[Fact]) -> str:
    """Trading Amber for Chili took the total from 2 in row 1 to 3 in row 2."""
    (first, second), (old, new) = grounds.step.limit.rows, grounds.rows
    before, after = sum(old.clue), sum(new.clue)
    lost, gained = _only_in(grounds, old, new), _only_in(grounds, new, old)
    values = {"lost": lost, "gained": gained, "first": first, "second": second}
    if before == after:
        # Translators: The first row has the pegs {lost}, where the second has the pegs {gained}.
        text = tr(
            "Trading {lost} for {gained} kept the total at {total} from row {first} to row "
            "{second}.",
            total=before,
            **values,
        )
    else:
        # Translators: The first row has the pegs {lost}, where the second has the pegs {gained}.
        # A total is exact plus misplaced.
        text = tr(
            "Trading {lost} for {gained} took the total from {before} in row {first} to "
            "{after} in row {second}.",
            before=before,
            after=after,
            **values,
        )
    return grounds.after(together(grounds.spare_peg, text))


def _only_in(grounds: Grounds, row: Row, other: Row) -> str:
    """`Amber, Amber and Blue`: a name for each peg, so that no name needs a plural."""
    pegs = Counter(row.guess) - Counter(other.guess)
    return listing(map(grounds.board.variant.name, pegs.elements()))


def change(grounds: Grounds, _facts: list[Fact]) -> str:
    """Rows 1 and 3 differ only in position 1. Row 3 scored 1 more exact."""
    (first, second), (old, new) = grounds.step.limit.rows, grounds.rows
    places = [at for at, peg in enumerate(old.guess, 1) if peg != new.guess[at - 1]]
    differ = trn(
        "Rows {rows} differ only in position {positions}.",
        "Rows {rows} differ only in positions {positions}.",
        len(places),
        rows=grounds.row,
        positions=listing(places),
    )
    if rise := new.clue.exact - old.clue.exact:
        # Translators: It scored so many more than the other of two rows.
        scored = trn(
            "Row {row} scored {count} more exact.",
            "Row {row} scored {count} more exact.",
            abs(rise),
            row=second if rise > 0 else first,
        )
    else:
        # Translators: Each of two rows scored so many.
        scored = trn("Both scored {count} exact.", "Both scored {count} exact.", old.clue.exact)
    return grounds.after(together(differ, scored))


def shared(grounds: Grounds, _facts: list[Fact]) -> str:
    """Rows 2 and 3 scored 5 between them, on 4 positions. The peg they share must count twice."""
    # Translators: {total} is the sum of two rows' exact and misplaced.
    scored = trn(
        "Rows {rows} scored {total} between them, on {count} position.",
        "Rows {rows} scored {total} between them, on {count} positions.",
        grounds.positions,
        rows=grounds.row,
        total=grounds.total,
    )
    # Translators: "They" are two rows. Such a peg scored in both.
    twice = trn(
        "The peg they share must count twice.",
        "The {count} pegs they share must count twice.",
        _in_common(grounds),
    )
    return together(scored, twice)


def no_room(grounds: Grounds, _facts: list[Fact]) -> str:
    """Rows 2 and 3 scored 6 between them and share only 2 pegs. That fills all 4 positions."""
    # Translators: {total} is the sum of two rows' exact and misplaced.
    scored = trn(
        "Rows {rows} scored {total} between them and share only {count} peg.",
        "Rows {rows} scored {total} between them and share only {count} pegs.",
        _in_common(grounds),
        rows=grounds.row,
        total=grounds.total,
    )
    return together(
        scored,
        trn("That fills {count} position.", "That fills all {count} positions.", grounds.positions),
    )


def _in_common(grounds: Grounds) -> int:
    old, new = grounds.rows
    return (Counter(old.guess) & Counter(new.guess)).total()
