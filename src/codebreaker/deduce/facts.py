"""Statements about one color of the secret, and which of them the rows prove."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from codebreaker.deduce.evidence import Evidence
from codebreaker.game.codes import CodeSet, CodeSpace, code_space
from codebreaker.game.rules import Rules

Kind = Literal["at_least", "at_most", "at", "not_at"]
_SIGNS: dict[Kind, str] = {"at_least": "+", "at_most": "-", "at": "@", "not_at": "!"}


class Fact(NamedTuple):
    """`number` is a count for `at_least` and `at_most`, and a position for `at` and `not_at`.

    "Out" is at most 0, and "exactly 2" is the pair at least 2 and at most 2.
    """

    letter: str
    kind: Kind
    number: int

    @property
    def id(self) -> str:
        """Three characters that name the fact: `A+2`, `A-0`, `A@3` or `A!3`."""
        return f"{self.letter}{_SIGNS[self.kind]}{self.number}"

    @property
    def opposite(self) -> "Fact":
        """The fact that is true exactly when this one is false."""
        match self.kind:
            case "at_least":
                return Fact(self.letter, "at_most", self.number - 1)
            case "at_most":
                return Fact(self.letter, "at_least", self.number + 1)
            case "at":
                return Fact(self.letter, "not_at", self.number)
            case "not_at":
                return Fact(self.letter, "at", self.number)


def out(letter: str) -> Fact:
    """The fact that `letter` is not in the code."""
    return Fact(letter, "at_most", 0)


def counterexamples(space: CodeSpace, facts: Iterable[Fact]) -> CodeSet:
    """The codes of which at least one of `facts` is false."""
    codes = 0
    for letter, kind, number in facts:
        match kind:
            case "at_least":
                codes |= space.everything ^ space.at_least(letter, number)
            case "at_most":
                codes |= space.at_least(letter, number + 1)
            case "at":
                codes |= space.everything ^ space.at(letter, number)
            case "not_at":
                codes |= space.at(letter, number)
    return codes


def _true_of(space: CodeSpace, codes: CodeSet) -> frozenset[Fact]:
    facts = set()
    for letter in space.rules.letters:
        for number in range(1, space.rules.positions + 1):
            for fact, holders in (
                (Fact(letter, "at", number), space.at(letter, number)),
                (Fact(letter, "at_least", number), space.at_least(letter, number)),
            ):
                if (shared := codes & holders) == codes:
                    facts.add(fact)
                elif not shared:
                    facts.add(fact.opposite)
    return frozenset(facts)


def proven_facts(evidence: Evidence) -> frozenset[Fact]:
    """Every fact that is true of all the codes that fit, of which there must be one."""
    return _true_of(evidence.space, evidence.codes)


@cache
def granted_facts(rules: Rules) -> frozenset[Fact]:
    """What the rules prove with no row, such as that no color appears twice."""
    space = code_space(rules)
    return _true_of(space, space.everything)
