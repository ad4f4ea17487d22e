"""Sets of facts as Python integers, so that a search can try thousands of steps."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeAlias

from codebreaker.deduce.facts import Fact
from codebreaker.deduce.knowledge import Knowledge
from codebreaker.game.rules import Rules

FactSet: TypeAlias = int


def singles(facts: FactSet) -> Iterator[FactSet]:
    """Each member of a set, as a set of one."""
    while facts:
        yield (lowest := facts & -facts)
        facts ^= lowest


class FactSpace:
    """A bit for each fact of one rule set. The high half holds the opposites of the low half."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        places = range(1, rules.positions + 1)
        self.counts = places if rules.repeats else places[:1]
        positive = [Fact(c, "at_least", n) for c in rules.letters for n in self.counts]
        positive += [Fact(c, "at", place) for c in rules.letters for place in places]
        every = [*positive, *(fact.opposite for fact in positive)]
        self._half = len(positive)
        self._bits = {fact: 1 << index for index, fact in enumerate(every)}
        self._facts = {bit: fact for fact, bit in self._bits.items()}
        self.positive: FactSet = (1 << self._half) - 1
        self.everything: FactSet = (1 << len(every)) - 1
        self.upper_limits = [
            (bit, self._bits[Fact(letter, "at_least", number)])
            for (letter, kind, number), bit in self._bits.items()
            if kind == "at_most" and number
        ]
        """Each "at most twice", with the "at least twice" that would make it exact."""
        self.granted = self.known([])
        self.implied = {bit: self.known([fact]) for fact, bit in self._bits.items()}
        """For each fact, itself and what goes without saying once it is known."""

    def of(self, facts: Iterable[Fact]) -> FactSet:
        """Where repeats are off, facts about a second peg of a color have no bit."""
        return sum({self._bits.get(fact, 0) for fact in facts})

    def known(self, told: Iterable[Fact]) -> FactSet:
        """`told`, and what goes without saying."""
        return self.of(Knowledge(self.rules, told).facts)

    def members(self, facts: FactSet) -> list[Fact]:
        return sorted(self._facts[bit] for bit in singles(facts))

    def opposites(self, facts: FactSet) -> FactSet:
        return facts >> self._half | (facts & self.positive) << self._half

    def unsettled(self, known: FactSet) -> FactSet:
        """The facts that are known neither to be true nor to be false."""
        return self.everything ^ (known | self.opposites(known))

    def strongest(self, facts: FactSet) -> FactSet:
        """`facts` without those that go without saying, given another of them."""
        for bit in singles(facts):
            facts &= ~self.implied[bit] | bit
        return facts


@cache
def fact_space(rules: Rules) -> FactSpace:
    """The shared `FactSpace` of `rules`."""
    return FactSpace(rules)
