"""Why a supposition cannot stand, in words."""

from codebreaker.coach.hints.grounds import Grounds
from codebreaker.deduce.reasoning.limits import Kind
from codebreaker.game.words import listing, together, tr, trn


def clash(grounds: Grounds) -> str:
    """`Circle is out. But then row 2 could score at most 2 in total. It scored 3.`"""
    board, held, size = grounds.board, grounds.held, grounds.positions
    match grounds.step.limit.kind:
        case Kind.POSITION_FILLED:
            # Translators: Each "But then" shows that a supposition leads to something impossible.
            return tr("But then nothing is left for position {position}.", position=held[0].number)
        case Kind.PLACES_LEFT:
            peg, left, facts = grounds.places_left()
            return together(board.state(facts), _too_few_places(peg, left))
        case Kind.PLACED:
            places = [fact.number for fact in held if fact.kind == "at"]
            but = trn(
                "But then {peg} would be in position {positions}.",
                "But then {peg} would be in positions {positions}.",
                len(places),
                peg=board.variant.name(held[0].letter),
                positions=listing(places),
            )
            return together(board.state(fact for fact in held if fact.kind == "at_most"), but)
        case Kind.CODE_AT_MOST:
            but = trn(
                "But then the code would need more than {count} position.",
                "But then the code would need more than {count} positions.",
                size,
            )
        case Kind.CODE_AT_LEAST:
            but = trn(
                "But then too few pegs are left to fill {count} position.",
                "But then too few pegs are left to fill {count} positions.",
                size,
            )
        case _:
            but = _against_a_row(grounds)
    return together(grounds.said, but)


def _too_few_places(peg: str, left: int) -> str:
    if not left:
        return tr("But then {peg} has no position left.", peg=peg)
    return trn(
        "But then {peg} has only {count} position left.",
        "But then {peg} has only {count} positions left.",
        left,
        peg=peg,
    )


def _against_a_row(grounds: Grounds) -> str:
    row, held, total = grounds.row, len(grounds.held), grounds.total
    exact = grounds.rows[0].clue.exact
    # Where repeats are off, a row may have fewer pegs that can score than it has positions.
    left = grounds.step.limit.facts.bit_count() - held
    match grounds.step.limit.kind:
        case Kind.TOTAL_AT_MOST:
            # Translators: {least} and {total} count exact plus misplaced.
            return tr(
                "But then row {row} would score at least {least} in total. It scored {total}.",
                row=row,
                least=held,
                total=total,
            )
        case Kind.TOTAL_AT_LEAST if left:
            # Translators: {most} and {total} count exact plus misplaced.
            return tr(
                "But then row {row} could score at most {most} in total. It scored {total}.",
                row=row,
                most=left,
                total=total,
            )
        case Kind.TOTAL_AT_LEAST:
            return tr(
                "But then row {row} would score nothing. It scored {total}.", row=row, total=total
            )
        case Kind.EXACT_AT_MOST:
            return trn(
                "But then row {row} would score at least {count} exact. It scored {exact}.",
                "But then row {row} would score at least {count} exact. It scored {exact}.",
                held,
                row=row,
                exact=exact,
            )
        case Kind.EXACT_AT_LEAST if left:
            return trn(
                "But then row {row} could score at most {count} exact. It scored {exact}.",
                "But then row {row} could score at most {count} exact. It scored {exact}.",
                left,
                row=row,
                exact=exact,
            )
        case Kind.EXACT_AT_LEAST:
            return tr(
                "But then row {row} would score nothing exact. It scored {exact}.",
                row=row,
                exact=exact,
            )
        case Kind.NOT_MISPLACED:
            return tr("But then row {row} would score something misplaced. It did not.", row=row)
        case Kind.MISSED_AT_MOST:
            # Translators: A row misses a peg of the code that is neither exact nor misplaced in it.
            return tr(
                "But then row {row} would miss at least {least} of the code’s pegs. "
                "It missed {missed}.",
                row=row,
                least=held,
                missed=grounds.positions - total,
            )
        case Kind.MISSED_AT_LEAST:
            return together(tr("But then too few pegs are left."), grounds.room())
        case kind:
            # The others compare rows, or have no premise and so were used up before.
            raise AssertionError(f"{kind.name} cannot clash")
