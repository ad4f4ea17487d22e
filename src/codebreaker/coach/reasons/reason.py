"""A short argument, and the board that it is made from."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from codebreaker.coach.phrasing import phrase
from codebreaker.deduce.facts import Fact, out
from codebreaker.deduce.knowledge import Knowledge
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.variant import Variant


@dataclass(frozen=True)
class Reason:
    """Read as "`because`, so `facts`".

    The facts follow from the rows that `because` names and the `premises`, which the player knows
    already. `subject` is the color that the conclusion may call "it".
    """

    because: str
    facts: Collection[Fact]
    rows: Collection[int] = ()
    premises: Collection[Fact] = ()
    subject: str | None = None


@dataclass(frozen=True)
class Board:
    """The rows by their numbers, and what the player knows of them."""

    rules: Rules
    variant: Variant
    rows: dict[int, Row]
    known: Knowledge

    def phrase(self, facts: Iterable[Fact]) -> str:
        """`facts` in words."""
        return phrase(self.rules, self.variant, facts)

    def since(self, premises: Collection[Fact]) -> str:
        """`Since Amber is out, `, or nothing if there are no premises."""
        return f"Since {self.phrase(premises)}, " if premises else ""

    def recall(self, premises: Collection[Fact]) -> str:
        """`Amber is out. `, or nothing if there are no premises."""
        return f"{self.phrase(premises)}. " if premises else ""

    def refutation(self, fact: Fact) -> Fact:
        """The plainest thing that the player knows against `fact`, which they know is false."""
        return out(fact.letter) if out(fact.letter) in self.known else fact.opposite


def scoring(guess: str) -> list[Fact]:
    """For each peg, what it takes to score: the second Amber needs a code with two Ambers.

    A row's total is how many of these are true.
    """
    return [Fact(peg, "at_least", guess[:place].count(peg)) for place, peg in enumerate(guess, 1)]


def placing(guess: str) -> list[Fact]:
    """For each peg, what it takes to be exact. A row's exact is how many of these are true."""
    return [Fact(peg, "at", place) for place, peg in enumerate(guess, 1)]
