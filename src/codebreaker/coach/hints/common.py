"""The commonest steps, whose ground and conclusion share one sentence."""

from codebreaker.coach.claims import Claim
from codebreaker.coach.hints.grounds import Grounds
from codebreaker.coach.phrasing import statement
from codebreaker.deduce.reasoning.limits import Kind
from codebreaker.game.words import together, tr, trn


def common_step(grounds: Grounds, claims: list[Claim]) -> str:
    """The whole step that leads to `claims`, or nothing if it is not one of these."""
    opening = _opening(grounds, claims[0])
    return opening and together(opening, *map(statement, claims[1:]))


def _opening(grounds: Grounds, claim: Claim) -> str:
    size, values = claim.size, claim.values
    match grounds.step.limit.kind, claim.kind:
        case Kind.TOTAL_AT_MOST, "out" if not grounds.total:
            return trn(
                "Row {row} scored nothing, so {pegs} is out.",
                "Row {row} scored nothing, so {pegs} are out.",
                size,
                row=grounds.row,
                **values,
            )
        case Kind.NONE_EXACT, "not_at" if claim.second:
            # Translators: Each of the positions is a number, or a list such as "1 or 2".
            return tr(
                "Row {row} scored nothing exact, so {peg} is not in position {positions}, "
                "and {other_peg} not in {other_positions}.",
                row=grounds.row,
                **values,
            )
        case Kind.NONE_EXACT, "not_at" if size == 1:
            # Translators: {positions} is a number, or a list such as "1 or 2".
            return tr(
                "Row {row} scored nothing exact, so {peg} is not in position {positions}.",
                row=grounds.row,
                **values,
            )
        case Kind.PLACES_LEFT, "at" if size == 1:
            _, left, present = grounds.places_left()
            if left == 1 and present:
                return tr(
                    "{peg} is in the code and has only 1 position left, "
                    "so it is in position {position}.",
                    **values,
                )
    return ""
