"""What a page may ask the coach. None of it is told the puzzle."""

from dataclasses import dataclass, field
from typing import Annotated, Self

from codebreaker.calls.fields import Code, Flag, Limits, RulesText, VariantKey, Whole
from codebreaker.calls.snapshot import RowEntry
from codebreaker.coach import hints
from codebreaker.coach.assessment import Assessment, assess, consistent
from codebreaker.coach.hints import Advice, Hint
from codebreaker.coach.hints.notes import compare_notes
from codebreaker.coach.hints.recalling import Occasion
from codebreaker.game.naming import board_variant
from codebreaker.game.notes import Notes
from codebreaker.game.rows import MAX_ROWS, Row, read_rows
from codebreaker.game.rules import Rules
from codebreaker.game.variant import LETTERS, VARIANTS, Variant
from codebreaker.solver.questions import Solver


@dataclass(frozen=True, kw_only=True)
class Marks:
    """A player's notes. `A2` is the first color at position 2."""

    no: list[str] = field(default_factory=list)
    yes: list[str] = field(default_factory=list)
    out: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, notes: Notes) -> Self:
        no, yes = (sorted(f"{c}{place}" for c, place in cells) for cells in (notes.no, notes.yes))
        return cls(no=no, yes=yes, out=sorted(notes.out))


@dataclass(frozen=True, kw_only=True)
class CheckedNotes:
    """The marks that go against the given facts, and the notes with those facts put in.

    `present` has the letters that the facts put in the code, for which there is no mark.
    """

    wrong: Marks
    mended: Marks
    present: str


@dataclass(frozen=True, kw_only=True)
class Clues:
    """Everything that a player can see, and so never the secret.

    `pegs` name the colors of another board, for the sentences. Codes are in letters all the same.
    """

    variant: VariantKey
    rules: RulesText
    rows: Annotated[list[RowEntry], Limits(max_length=MAX_ROWS)]
    pegs: Annotated[list[str], Limits(max_length=len(LETTERS))] | None = None

    def read(self) -> tuple[Rules, tuple[Row, ...], Variant]:
        rules = Rules.parse(self.rules)
        variant = board_variant(VARIANTS[self.variant], rules, self.pegs)
        rows = read_rows(rules, [(row.guess, row.clue) for row in self.rows], variant)
        return rules, rows, variant


@dataclass(frozen=True, kw_only=True)
class NotedClues(Clues):
    """The clues, with the facts that the player has been given or has noted."""

    given: list[str] = field(default_factory=list)
    notes: Marks = field(default_factory=Marks)

    def read_notes(self) -> Notes:
        return Notes.read(Rules.parse(self.rules), self.notes.no, self.notes.yes, self.notes.out)


@dataclass(frozen=True, kw_only=True)
class Asked:
    """A fact was asked for `after` so many ids, and so many `rows`. `noted` is its hint's."""

    after: Whole
    rows: Annotated[Whole, Limits(ge=0)]
    noted: list[str]


@dataclass(frozen=True, kw_only=True)
class GivenClues(Clues):
    """The clues, with the ids of the facts `given`, in order, and when each was `asked` for."""

    given: list[str] = field(default_factory=list)
    asked: list[Asked] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class GivenFacts:
    hints: list[Hint]


@dataclass(frozen=True, kw_only=True)
class Draft(Clues):
    """The clues, and a guess that the player is considering."""

    draft: Code


@dataclass(frozen=True, kw_only=True)
class Turn(Clues):
    """The clues, and whether they come from the dodger."""

    dodges: Flag = False


def hint_survey(request: NotedClues) -> Hint:
    """How many codes still fit, and which rows are worth another look."""
    return hints.survey(*request.read(), request.given, request.read_notes())


def hint_fact(request: NotedClues) -> Hint:
    """One proven fact that is neither given nor noted yet, with its reason."""
    return hints.explain(*request.read(), request.given, request.read_notes())


def hint_list(request: GivenClues) -> GivenFacts:
    """The facts that were given, with their reasons."""
    occasions = {each.after: Occasion(each.rows, each.noted) for each in request.asked}
    return GivenFacts(hints=hints.explain_again(*request.read(), request.given, occasions))


def hint_notes(request: NotedClues) -> CheckedNotes:
    """The notes, beside the facts that were given."""
    rules, rows, _ = request.read()
    wrong, mended, present = compare_notes(
        consistent(rules, rows), request.given, request.read_notes()
    )
    return CheckedNotes(wrong=Marks.of(wrong), mended=Marks.of(mended), present=present)


def hint_draft(request: Draft) -> Hint:
    """Whether a draft could be the code."""
    return hints.check_draft(*request.read(), request.draft)


def position(request: Clues) -> Assessment:
    """The count and the proven facts or, if the clues conflict, the rows to check."""
    return assess(*request.read())


def hint_guess(request: Turn, solver: Solver) -> Hint:
    """The best next guess, and what it achieves."""
    rules, rows, variant = request.read()
    if request.dodges:
        return hints.recommend_safest(solver, rules, rows, variant)
    is_last = len(rows) + 1 == variant.max_guesses
    return hints.recommend(solver, rules, rows, variant, is_last)


def suggest_guess(request: Clues, solver: Solver) -> Advice:
    """The best next guess at another board."""
    rules, rows, _ = request.read()
    return hints.advise(solver, rules, rows)
