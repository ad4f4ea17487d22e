"""Facts as sentences: `Amber and Blue are out. Chili is in position 2.`"""

from collections.abc import Iterable

from codebreaker.coach.claims import Claim, claims
from codebreaker.deduce.facts import Fact
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant
from codebreaker.game.words import together, tr, trn


def state(rules: Rules, variant: Variant, facts: Iterable[Fact]) -> str:
    """`facts` in as few sentences as their claims need. Empty if there is none."""
    return together(*map(statement, claims(rules, variant, facts)))


def statement(claim: Claim) -> str:
    """`Amber and Blue are out.`"""
    size, times, values = claim.size, claim.numbers[0], claim.values
    match claim.kind:
        case "out":
            # Translators: {pegs} is a peg's name, such as Amber, Circle or 7, or a list of them.
            # "Out" is not in the code.
            return trn("{pegs} is out.", "{pegs} are out.", size, **values)
        case "in":
            return trn("{pegs} is in the code.", "{pegs} are in the code.", size, **values)
        case "exactly" if times == 1:
            return trn(
                "{pegs} appears exactly once.", "{pegs} each appear exactly once.", size, **values
            )
        case "exactly" if times == 2:
            return trn(
                "{pegs} appears exactly twice.", "{pegs} each appear exactly twice.", size, **values
            )
        case "exactly":
            return trn(
                "{peg} appears exactly {count} time.",
                "{peg} appears exactly {count} times.",
                times,
                **values,
            )
        case "at_least" if times == 2:
            return trn(
                "{pegs} appears at least twice.",
                "{pegs} each appear at least twice.",
                size,
                **values,
            )
        case "at_least":
            return trn(
                "{peg} appears at least {count} time.",
                "{peg} appears at least {count} times.",
                times,
                **values,
            )
        case "at_most" if times == 1:
            return trn(
                "{pegs} appears at most once.", "{pegs} each appear at most once.", size, **values
            )
        case "at_most" if times == 2:
            return trn(
                "{pegs} appears at most twice.", "{pegs} each appear at most twice.", size, **values
            )
        case "at_most":
            return trn(
                "{peg} appears at most {count} time.",
                "{peg} appears at most {count} times.",
                times,
                **values,
            )
        case "at" if claim.second:
            return tr(
                "{peg} is in position {position} and {other_peg} in {other_position}.", **values
            )
        case "at":
            # Translators: The plural is for several positions, such as "1 and 3". The peg is one.
            return trn(
                "{peg} is in position {positions}.",
                "{peg} is in positions {positions}.",
                size,
                **values,
            )
        case "only_at":
            return tr("{peg} can go only in position {position}.", **values)
        case "not_at" if claim.second:
            # Translators: Each of the positions is a number, or a list such as "1 or 2".
            return tr(
                "{peg} is not in position {positions}, and {other_peg} not in {other_positions}.",
                **values,
            )
        case "not_at":
            # Translators: The plural is for several pegs. {positions} is "1", or such as "1 or 2".
            return trn(
                "{pegs} is not in position {positions}.",
                "{pegs} are not in position {positions}.",
                size,
                **values,
            )
