"""What a step shows, as the sentences that follow its ground."""

from codebreaker.coach.claims import Claim
from codebreaker.coach.phrasing import statement
from codebreaker.game.words import together, tr, trn


def conclude(claims: list[Claim]) -> str:
    """`So Emerald is in the code. Daffodil is out.`"""
    return together(_so(claims[0]), *map(statement, claims[1:]))


def _so(claim: Claim) -> str:
    """`So Amber and Blue are out.`"""
    size, times, values = claim.size, claim.numbers[0], claim.values
    match claim.kind:
        case "out":
            # Translators: "So" is "therefore". A sentence that gives the reason comes before it.
            return trn("So {pegs} is out.", "So {pegs} are out.", size, **values)
        case "in":
            return trn("So {pegs} is in the code.", "So {pegs} are in the code.", size, **values)
        case "exactly" if times == 1:
            return trn(
                "So {pegs} appears exactly once.",
                "So {pegs} each appear exactly once.",
                size,
                **values,
            )
        case "exactly" if times == 2:
            return trn(
                "So {pegs} appears exactly twice.",
                "So {pegs} each appear exactly twice.",
                size,
                **values,
            )
        case "exactly":
            return trn(
                "So {peg} appears exactly {count} time.",
                "So {peg} appears exactly {count} times.",
                times,
                **values,
            )
        case "at_least" if times == 2:
            return trn(
                "So {pegs} appears at least twice.",
                "So {pegs} each appear at least twice.",
                size,
                **values,
            )
        case "at_least":
            return trn(
                "So {peg} appears at least {count} time.",
                "So {peg} appears at least {count} times.",
                times,
                **values,
            )
        case "at_most" if times == 1:
            return trn(
                "So {pegs} appears at most once.",
                "So {pegs} each appear at most once.",
                size,
                **values,
            )
        case "at_most" if times == 2:
            return trn(
                "So {pegs} appears at most twice.",
                "So {pegs} each appear at most twice.",
                size,
                **values,
            )
        case "at_most":
            return trn(
                "So {peg} appears at most {count} time.",
                "So {peg} appears at most {count} times.",
                times,
                **values,
            )
        case "at" if claim.second:
            return tr(
                "So {peg} is in position {position} and {other_peg} in {other_position}.", **values
            )
        case "at":
            # Translators: The plural is for several positions, such as "1 and 3". The peg is one.
            return trn(
                "So {peg} is in position {positions}.",
                "So {peg} is in positions {positions}.",
                size,
                **values,
            )
        case "only_at":
            return tr("So {peg} can go only in position {position}.", **values)
        case "not_at" if claim.second:
            # Translators: Each of the positions is a number, or a list such as "1 or 2".
            return tr(
                "So {peg} is not in position {positions}, "
                "and {other_peg} not in {other_positions}.",
                **values,
            )
        case "not_at":
            # Translators: The plural is for several pegs. {positions} is "1", or such as "1 or 2".
            return trn(
                "So {pegs} is not in position {positions}.",
                "So {pegs} are not in position {positions}.",
                size,
                **values,
            )
