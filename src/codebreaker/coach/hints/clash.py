"""Why a supposition cannot stand, in words."""

from codebreaker.coach.hints.because import places_left
from codebreaker.coach.hints.grounds import Grounds
from codebreaker.coach.phrasing import numbered
from codebreaker.deduce.reasoning.limits import Kind


def clash(grounds: Grounds) -> str:
    """`But Circle is out, so row 2 could score at most 2 in total. It scored 3`."""
    board, kind = grounds.board, grounds.step.limit.kind
    if kind == Kind.POSITION_FILLED:
        return f"But then no {board.variant.noun} is left for position {grounds.held[0].number}"
    if kind == Kind.PLACES_LEFT:
        return f"But then {places_left(grounds, [])}"
    if kind == Kind.PLACED:
        placed = [fact.number for fact in grounds.held if fact.kind == "at"]
        limit = board.phrase(fact for fact in grounds.held if fact.kind == "at_most")
        return f"But {limit}, and would be in {numbered('position', placed)}"
    but, positions = grounds.lead("But {}, so ", "But then "), board.space.rules.positions
    if kind == Kind.CODE_AT_MOST:
        return f"{but}the code would need more than {positions} positions"
    if kind == Kind.CODE_AT_LEAST:
        return f"{but}too few pegs are left to fill {positions} positions"
    return but + _against_a_row(grounds)


def _against_a_row(grounds: Grounds) -> str:
    row, positions, held = grounds.row, grounds.board.space.rules.positions, len(grounds.held)
    # Where repeats are off, a row may have fewer pegs that can score than it has positions.
    left = grounds.step.limit.facts.bit_count() - held
    reach = f"could score at most {left}" if left else "would score nothing"
    match grounds.step.limit.kind:
        case Kind.TOTAL_AT_MOST:
            return f"{row} would score at least {held} in total. It scored {grounds.total}"
        case Kind.TOTAL_AT_LEAST:
            return f"{row} {reach}{' in total' * (left > 0)}. It scored {grounds.total}"
        case Kind.EXACT_AT_MOST:
            return (
                f"{row} would score at least {held} exact. It scored {grounds.rows[0].clue.exact}"
            )
        case Kind.EXACT_AT_LEAST:
            return f"{row} {reach} exact. It scored {grounds.rows[0].clue.exact}"
        case Kind.NOT_MISPLACED:
            return f"{row} would score something misplaced. It did not"
        case Kind.MISSED_AT_MOST:
            lacked = f"at least {held} of the code’s pegs"
            return f"{row} would miss {lacked}. It missed {positions - grounds.total}"
        case Kind.MISSED_AT_LEAST:
            return f"too few pegs are left: {grounds.room()}"
        case kind:
            # The others compare rows, or have no premise and so were used up before.
            raise AssertionError(f"{kind.name} cannot clash")
