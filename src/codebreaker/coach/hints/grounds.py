"""What a sentence about a step is made from: the board, and the premises as they are said."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from codebreaker.coach.phrasing import numbered, phrase
from codebreaker.deduce.facts import Fact
from codebreaker.deduce.reasoning.limits import Kind, scoring
from codebreaker.deduce.reasoning.sets import FactSpace
from codebreaker.deduce.reasoning.steps import Step
from codebreaker.game.rows import Row, has_repeat
from codebreaker.game.variant import Variant
from codebreaker.game.words import listing


@dataclass(frozen=True)
class Board:
    """The rows by their numbers, and what their pegs are called."""

    space: FactSpace
    variant: Variant
    rows: dict[int, Row]

    def phrase(self, facts: Iterable[Fact]) -> str:
        """`facts` in words."""
        return phrase(self.space.rules, self.variant, facts)


@dataclass(frozen=True)
class Grounds:
    """A step, and the `premises` to name for it. If `is_brief`, they are too many to name."""

    board: Board
    step: Step
    premises: list[Fact]
    is_brief: bool

    @property
    def said(self) -> str:
        """`Amber is out`, or nothing."""
        return self.board.phrase(self.premises) if self.premises and not self.is_brief else ""

    def lead(self, full: str, brief: str) -> str:
        """`full` with the premises in its braces, or `brief`, or nothing if there are none."""
        return "" if not self.premises else brief if self.is_brief else full.format(self.said)

    @property
    def has_spare_peg(self) -> bool:
        """Whether a row repeats a peg though repeats are off, so that only one can score."""
        return not self.board.space.rules.repeats and any(has_repeat(r.guess) for r in self.rows)

    @property
    def since(self) -> str:
        if self.has_spare_peg and self.step.limit.kind == Kind.TOTAL_AT_LEAST:
            lead = self.lead("Since repeats are off and {}, ", "From what you know, ")
            return lead or "Since repeats are off, "
        return self.lead("Since {}, ", "From what you know, ")

    def after(self, statement: str) -> str:
        """`statement`, and then the premises."""
        if self.premises and self.is_brief:
            return f"Use what you know. {statement}"
        return f"{statement}. {self.said}" if self.premises else statement

    @property
    def rows(self) -> list[Row]:
        return [self.board.rows[number] for number in self.step.limit.rows]

    @property
    def row(self) -> str:
        """`row 2`, `rows 1 and 3`."""
        return numbered("row", self.step.limit.rows)

    @property
    def total(self) -> int:
        return sum(sum(row.clue) for row in self.rows)

    @property
    def held(self) -> list[Fact]:
        """Every fact of the limit that is known, those that go without saying too."""
        return self.board.space.members(self.step.premises)

    def room(self) -> str:
        """`row 1 found 3 of the code’s 4 shapes and missed 1`."""
        rules, noun = self.board.space.rules, self.board.variant.noun
        finder = f"{self.row} share no {noun}. Together they" if self.rows[1:] else self.row
        pegs = f"the code’s {rules.positions} {'peg' if rules.repeats else noun}s"
        if missed := rules.positions - self.total:
            return f"{finder} found {self.total} of {pegs} and missed {missed}"
        return f"{finder} found all of {pegs}"

    def comparison(self) -> str:
        """How two rows differ, and what that did to the clue."""
        (first, second), (old, new) = self.step.limit.rows, self.rows
        if self.step.limit.kind == Kind.TRADE:
            before, after = sum(old.clue), sum(new.clue)
            trade = f"trading {self._only_in(old, new)} for {self._only_in(new, old)}"
            if self.has_spare_peg:
                trade = f"repeats are off. {trade}"
            if before == after:
                return f"{trade} kept the total at {before} from row {first} to row {second}"
            return f"{trade} took the total from {before} in row {first} to {after} in row {second}"
        places = [at for at, peg in enumerate(old.guess, 1) if peg != new.guess[at - 1]]
        differ = f"{self.row} differ only in {numbered('position', places)}"
        if rise := new.clue.exact - old.clue.exact:
            return (
                f"{differ}, and row {second if rise > 0 else first} scored {abs(rise)} more exact"
            )
        return f"{differ}, and both scored {old.clue.exact} exact"

    def _only_in(self, row: Row, other: Row) -> str:
        """`Amber`, `2 Ambers`, or `one Amber` if the other row has that color too."""
        names = []
        for letter, number in (Counter(row.guess) - Counter(other.guess)).items():
            name = self.board.variant.name(letter)
            single = f"one {name}" if letter in other.guess else name
            names.append(f"{number} {name}s" if number > 1 else single)
        return listing(names)

    def shared(self) -> int:
        """How many pegs two rows have in common."""
        old, new = self.rows
        return len(set(scoring(old.guess)).intersection(scoring(new.guess)))
