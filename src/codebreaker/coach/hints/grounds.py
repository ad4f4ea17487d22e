"""What the sentences about a step are made from: the board, and the premises as they are said."""

from collections.abc import Iterable
from dataclasses import dataclass

from codebreaker.coach.claims import Claim, claims
from codebreaker.coach.phrasing import state
from codebreaker.deduce.facts import Fact
from codebreaker.deduce.reasoning.sets import FactSpace
from codebreaker.deduce.reasoning.steps import Step
from codebreaker.game.rows import Row, has_repeat
from codebreaker.game.variant import Variant
from codebreaker.game.words import listing, together, tr, trn


@dataclass(frozen=True)
class Board:
    """The rows by their numbers, and what their pegs are called.

    If a reason `is_shown_whole`, what the line before has `just_said` need not be said again.
    """

    space: FactSpace
    variant: Variant
    rows: dict[int, Row]
    is_shown_whole: bool = False
    just_said: frozenset[Fact] = frozenset()

    def claims(self, facts: Iterable[Fact]) -> list[Claim]:
        return claims(self.space.rules, self.variant, facts)

    def state(self, facts: Iterable[Fact]) -> str:
        """`facts` in words."""
        return state(self.space.rules, self.variant, facts)


@dataclass(frozen=True)
class Grounds:
    """A step, and the `premises` to name for it. If `is_brief`, they are too many to name."""

    board: Board
    step: Step
    premises: list[Fact]
    is_brief: bool

    @property
    def said(self) -> str:
        """`Amber is out.`, or nothing."""
        is_known = self.is_brief or self.board.just_said.issuperset(self.premises)
        return "" if is_known else self.board.state(self.premises)

    @property
    def recalled(self) -> str:
        """The premises if there are any, by name or not."""
        # Translators: It stands for earlier facts that are too many to repeat.
        return tr("Use what you know.") if self.premises and self.is_brief else self.said

    def after(self, ground: str) -> str:
        """`ground`, and then the premises."""
        return together(self.recalled, ground) if self.is_brief else together(ground, self.said)

    @property
    def spare_peg(self) -> str:
        """A reminder, if a row repeats a peg though repeats are off, so that only one can score."""
        has_one = not self.board.space.rules.repeats and any(has_repeat(r.guess) for r in self.rows)
        return tr("Repeats are off.") if has_one else ""

    @property
    def rows(self) -> list[Row]:
        return [self.board.rows[number] for number in self.step.limit.rows]

    @property
    def row(self) -> str:
        """`2`, or for several rows `1 and 3`."""
        return listing(self.step.limit.rows)

    @property
    def positions(self) -> int:
        return self.board.space.rules.positions

    @property
    def total(self) -> int:
        return sum(sum(row.clue) for row in self.rows)

    @property
    def held(self) -> list[Fact]:
        """Every fact of the limit that is known, those that go without saying too."""
        return self.board.space.members(self.step.premises)

    def places_left(self) -> tuple[str, int, list[Fact]]:
        """For a step about one peg: its name, how many positions it has, and why it needs them."""
        held = self.held
        left = self.positions - sum(fact.kind == "not_at" for fact in held)
        present = [fact for fact in held if fact.kind == "at_least" and fact.number >= left]
        return self.board.variant.name(held[0].letter), left, present

    def room(self) -> str:
        """`Row 1 found 3 of the code’s 4 pegs and missed 1.`"""
        size, row, found = self.positions, self.row, self.total
        if self.rows[1:]:
            # Translators: {rows} is a list such as "1 and 3".
            apart = tr("Rows {rows} have no peg in common.", rows=row)
            if found == size:
                # Translators: "They" are rows. A row finds a peg if it is exact or misplaced.
                return together(
                    apart,
                    trn(
                        "Together they found the code’s {count} peg.",
                        "Together they found all of the code’s {count} pegs.",
                        size,
                    ),
                )
            # Translators: "They" are rows. {found} and {missed} are numbers of pegs.
            both = trn(
                "Together they found {found} of the code’s {count} peg and missed {missed}.",
                "Together they found {found} of the code’s {count} pegs and missed {missed}.",
                size,
                found=found,
                missed=size - found,
            )
            return together(apart, both)
        if found == size:
            return trn(
                "Row {row} found the code’s {count} peg.",
                "Row {row} found all of the code’s {count} pegs.",
                size,
                row=row,
            )
        # Translators: A row finds a peg if it is exact or misplaced. {missed} is how many are left.
        return trn(
            "Row {row} found {found} of the code’s {count} peg and missed {missed}.",
            "Row {row} found {found} of the code’s {count} pegs and missed {missed}.",
            size,
            row=row,
            found=found,
            missed=size - found,
        )
