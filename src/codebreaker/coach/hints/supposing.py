"""A fact that is only supposed, in words."""

from codebreaker.coach.claims import Claim
from codebreaker.game.words import tr, trn


def suppose(claim: Claim) -> str:
    """What opens an argument. The `claim` is of one fact."""
    times, values = claim.numbers[0], claim.values
    match claim.kind:
        case "out":
            return tr("Suppose that {peg} is out.", **values)
        case "in":
            return tr("Suppose that {peg} is in the code.", **values)
        case "at":
            return tr("Suppose that {peg} is in position {position}.", **values)
        case "not_at":
            return tr("Suppose that {peg} is not in position {position}.", **values)
        case "at_most" if times == 2:
            return tr("Suppose that {peg} appears at most twice.", **values)
        case "at_most":
            return trn(
                "Suppose that {peg} appears at most once.",
                "Suppose that {peg} appears at most {count} times.",
                times,
                **values,
            )
        case _ if times == 2:
            return tr("Suppose that {peg} appears at least twice.", **values)
        case _:
            return trn(
                "Suppose that {peg} appears at least once.",
                "Suppose that {peg} appears at least {count} times.",
                times,
                **values,
            )


def what_if(claim: Claim) -> str:
    """The same, as a reminder before each step that rests on it."""
    times, values = claim.numbers[0], claim.values
    match claim.kind:
        case "out":
            # Translators: Each "What if" recalls a supposition, before a step. Keep them short.
            return tr("What if {peg} is out?", **values)
        case "in":
            return tr("What if {peg} is in the code?", **values)
        case "at":
            return tr("What if {peg} is in position {position}?", **values)
        case "not_at":
            return tr("What if {peg} is not in position {position}?", **values)
        case "at_most" if times == 2:
            return tr("What if {peg} appears at most twice?", **values)
        case "at_most":
            return trn(
                "What if {peg} appears at most once?",
                "What if {peg} appears at most {count} times?",
                times,
                **values,
            )
        case _ if times == 2:
            return tr("What if {peg} appears at least twice?", **values)
        case _:
            return trn(
                "What if {peg} appears at least once?",
                "What if {peg} appears at least {count} times?",
                times,
                **values,
            )
