"""Mark the notes: draw one more conclusion from the rows, by a reason of a given kind."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from codebreaker.coach.hints import Sentence
from codebreaker.coach.hints.grounds import Board
from codebreaker.coach.hints.notes import as_notes, worth_marking
from codebreaker.coach.hints.telling import Line, tell_all
from codebreaker.coach.lessons.exercise import Answer, Exercise, Reply, draw_rows
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import Fact, counterexamples, out, proven_facts
from codebreaker.deduce.knowledge import Knowledge, marked_facts, noted_facts
from codebreaker.deduce.reasoning.choice import easiest_step, next_reason
from codebreaker.deduce.reasoning.limits import Kind, limits_of
from codebreaker.deduce.reasoning.sets import fact_space
from codebreaker.deduce.reasoning.steps import Link, Step, Supposition, Trail
from codebreaker.game.notes import Notes
from codebreaker.game.rules import Rules
from codebreaker.game.variant import COLOR
from codebreaker.game.words import together, tr

Mark = Literal["out", "at", "not_at"]


@dataclass(frozen=True)
class MarkNotes:
    """The next `mark` follows by a `step` of this kind, or by a what-if of so many `sentences`.

    The notes already hold all that easier reasons give.
    """

    rules: str
    mark: Mark
    step: Kind | None = None
    sentences: int = 0
    rows: int = 2
    changes: int = 0

    def make(self, rng: random.Random) -> Exercise:
        while True:
            evidence = draw_rows(Rules.parse(self.rules), self.rows, rng, self.changes)
            if exercise := next(self._exercises(evidence), None):
                return exercise

    def _exercises(self, evidence: Evidence) -> Iterator[Exercise]:
        """Along the way that the hints would take, wherever the notes all but lead to the step."""
        space, proven = fact_space(evidence.rules), proven_facts(evidence)
        trail, links = Trail(space, limits_of(space, evidence.rows), space.granted), list[Link]()
        while link := easiest_step(trail) if self.step else next_reason(trail, space.of(proven)):
            links.append(link)
            news = space.members(space.strongest(link.facts)) if self._suits(link) else []
            goal = next((fact for fact in news if _mark_of(fact) == self.mark), None)
            if goal and not _is_moot(goal, proven):
                notes = as_notes(worth_marking(space.members(trail.known)))
                yield from self._pose(evidence, notes, links, goal)
            trail.add(link)

    def _pose(
        self, evidence: Evidence, notes: Notes, links: list[Link], goal: Fact
    ) -> Iterator[Exercise]:
        """If the last of the `links` is the reason for whichever right mark is made."""
        rules, space = evidence.rules, fact_space(evidence.rules)
        question, answers = _ask(rules, notes, goal)
        wanted = answers & proven_facts(evidence)
        is_explained = wanted <= Knowledge(rules, space.members(links[-1].facts)).facts
        lines = _reason(evidence, notes, links, wanted) if is_explained else []
        # The notes cannot say that a color is somewhere in the code, so a second line may.
        if 0 < len(lines) <= (self.sentences or 2):
            yield _Noted(
                kind="notes",
                rules=rules,
                question=question,
                rows=tuple(evidence.rows.values()),
                notes=notes,
                hint=tuple(Sentence.of(line, rules, COLOR) for line in lines),
                wanted=wanted,
            )

    def _suits(self, link: Link) -> bool:
        if isinstance(link, Step):
            return link.limit.kind == self.step
        return isinstance(link, Supposition) and link.length == self.sentences


def _mark_of(fact: Fact) -> str:
    return "out" if fact == out(fact.letter) else fact.kind


def _is_moot(fact: Fact, proven: frozenset[Fact]) -> bool:
    """Nobody asks where a color is not, if it is nowhere."""
    return fact.kind == "not_at" and out(fact.letter) in proven


def _reason(evidence: Evidence, notes: Notes, links: list[Link], goals: set[Fact]) -> list[Line]:
    """Those of the `links` that lead from the notes to the `goals`."""
    space = fact_space(evidence.rules)
    noted = space.known(marked_facts(notes))
    trail = Trail(space, [], noted)
    for link in links:
        trail.add(link)
    board = Board(space, COLOR, evidence.rows, is_shown_whole=True)
    return [*tell_all(board, trail.trace(space.of(goals))[0], noted)]


def _ask(rules: Rules, notes: Notes, goal: Fact) -> tuple[str, set[Fact]]:
    """The question that `goal` answers, and all the new marks that would, true or not."""
    known, name = Knowledge(rules, marked_facts(notes)), COLOR.name(goal.letter)
    if goal.kind == "at":
        question = tr("Mark ✓ the color that must be in position {position}.", position=goal.number)
        return question, {goal}
    if goal.kind == "not_at":
        question = tr("Mark ✕ in an empty cell where {peg} cannot be.", peg=name)
        return question, {goal._replace(number=place) for place in known.places} - known.facts
    question = tr("Cross out a color that cannot be in the code.")
    if notes.out:
        question = tr("Cross out another color that cannot be in the code.")
    return question, {*map(out, rules.letters)} - known.facts


@dataclass(frozen=True, kw_only=True)
class _Noted(Exercise):
    """Any of the `wanted` facts will do."""

    wanted: set[Fact]

    def mark(self, answer: Answer) -> Reply:
        evidence, marks = Evidence(self.rules, self.rows), marked_facts(answer.notes)
        proven, read = proven_facts(evidence), sorted({n for it in self.hint for n in it.rows})
        if any(fact.kind == "at" and fact.opposite in marks for fact in self.wanted):
            return Reply("wrong", tr("A ✕ means no. Press that cell again for ✓."))
        if unproven := sorted(marks - proven):
            against = evidence.codes & counterexamples(evidence.space, unproven[:1])
            shown = tr("The code shown above fits every row.")
            text = together(tr("Not quite."), _doubt(unproven[0]), shown)
            return Reply("wrong", text, code=next(evidence.space.members(against)))
        if self.wanted & Knowledge(self.rules, noted_facts(self.rules, answer.notes, proven)).facts:
            return Reply("right", tr("Right."), tuple(read), steps=self.hint)
        if marks <= marked_facts(self.notes):
            return Reply("wrong", tr("First make your mark in the notes below."))
        text = tr("Your notes are all true, but the mark that is asked for is still missing.")
        return Reply("wrong", text, tuple(read))


def _doubt(mark: Fact) -> str:
    peg = COLOR.name(mark.letter)
    if mark.kind == "at":
        return tr("{peg} need not be in position {position}.", peg=peg, position=mark.number)
    if mark.kind == "not_at":
        return tr("{peg} could be in position {position}.", peg=peg, position=mark.number)
    return tr("{peg} could be in the code.", peg=peg)
