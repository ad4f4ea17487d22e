"""A player's notes, beside the facts that the coach has given."""

from collections.abc import Collection
from typing import NamedTuple

from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import Fact, counterexamples, out, proven_facts
from codebreaker.deduce.knowledge import Knowledge, marked_facts
from codebreaker.game.notes import Notes


class Comparison(NamedTuple):
    """The marks that are `wrong`, and the notes with those `mended` and every fact put in.

    `present` are the colors that the facts put in the code, for which the notes have no mark.
    """

    wrong: Notes
    mended: Notes
    present: str


def compare_notes(evidence: Evidence, given: Collection[str], notes: Notes) -> Comparison:
    """Only the proven facts among the ids `given` count."""
    told = [fact for fact in proven_facts(evidence) if fact.id in given]
    marks = marked_facts(notes)
    wrong = _contradicting(evidence, told, marks) if told else set()
    known = Knowledge(evidence.rules, told)
    shown = worth_marking(known.facts)
    present = "".join(letter for letter, least in known.least.items() if least)
    return Comparison(as_notes(wrong), as_notes(marks - wrong | shown), present)


def worth_marking(facts: Collection[Fact]) -> set[Fact]:
    """A color that is crossed out needs no other mark."""
    return {fact for fact in facts if out(fact.letter) not in facts or fact.number == 0}


def _contradicting(evidence: Evidence, told: list[Fact], marks: set[Fact]) -> set[Fact]:
    """Marks that cannot be right: alone, or else with the others of their color or position."""
    space = evidence.space
    allowed = space.everything ^ counterexamples(space, told)

    def contradict(some: Collection[Fact]) -> bool:
        against = counterexamples(space, some)
        # Marks that contradict each other, whatever the facts, are the player's own affair.
        return not allowed & ~against and against != space.everything

    wrong = {mark for mark in marks if contradict([mark])}
    rest = marks - wrong
    groups = [[mark for mark in rest if mark.letter == each] for each in evidence.rules.letters]
    places = range(1, evidence.rules.positions + 1)
    groups += [[mark for mark in rest if mark.number in (place, 0)] for place in places]
    groups.append(list(rest))
    clashing = sorted((group for group in groups if contradict(group)), key=len)
    return wrong.union(*clashing[:1])


def as_notes(facts: set[Fact]) -> Notes:
    return Notes(
        no=frozenset((letter, place) for letter, kind, place in facts if kind == "not_at"),
        yes=frozenset((letter, place) for letter, kind, place in facts if kind == "at"),
        out=frozenset(fact.letter for fact in facts if fact == out(fact.letter)),
    )
