"""The list of facts, which is told again from their ids."""

import random
from gettext import NullTranslations

import pytest

from codebreaker import Rules
from codebreaker.coach.hints import explain, explain_again
from codebreaker.coach.hints.recalling import Occasion, recall
from codebreaker.deduce.evidence import Evidence
from codebreaker.deduce.facts import proven_facts
from codebreaker.deduce.knowledge import Knowledge
from codebreaker.game.notes import Notes
from codebreaker.game.variant import COLOR
from codebreaker.game.words import speaking
from tests.coach.proofs import check_lines
from tests.deduce.brute import Brute, board, sensible_rows

CLASSIC = Rules.parse("4x6r")
RULES = pytest.mark.parametrize("rules", [*map(Rules.parse, ["4x6r", "4x6u", "5x6r"])], ids=str)


class Wordy(NullTranslations):
    def gettext(self, message):
        return message * 2 if message.endswith((".", "?")) else message

    def ngettext(self, one, many, count):
        return self.gettext(many)


def games(rules):
    """Of a player who takes a few hints after each row, and changes their notes between them."""
    rng = random.Random(str(rules))
    for _ in range(8):
        rows, hints, given, occasions = sensible_rows(rules, rng, 4), [], [], {}
        for number in sorted(rng.choices(range(1, len(rows) + 1), k=8)):
            proven = sorted(proven_facts(Evidence(rules, rows[:number])))
            barred = [f"{f.letter}{f.number}" for f in proven if f.kind == "not_at"]
            notes = Notes.read(rules, [cell for cell in barred if rng.random() < 0.4], [], [])
            if (hint := explain(rules, rows[:number], COLOR, given, notes)).fact:
                occasions[len(given)] = Occasion(number, hint.noted)
                hints.append(hint)
                given += hint.given
        yield rows, hints, given, occasions


@RULES
def test_each_hint_is_told_again_as_it_was_whatever_came_after(rules):
    for rows, hints, given, occasions in games(rules):
        assert explain_again(rules, rows, COLOR, given, occasions) == hints


@RULES
def test_a_longer_language_has_the_same_parts(rules):
    def outline(hints):
        return [(hint.given, [(step.rows, step.depth) for step in hint.steps]) for hint in hints]

    for rows, hints, given, occasions in games(rules):
        with speaking(Wordy(), marks_pegs=True):
            assert outline(explain_again(rules, rows, COLOR, given, occasions)) == outline(hints)


@RULES
@pytest.mark.parametrize("is_old", [False, True], ids=["with occasions", "from ids alone"])
def test_every_premise_in_the_list_was_given_or_is_proven_there(rules, is_old):
    for rows, _, given, occasions in games(rules):
        brute, told = Brute(rules, rows), []
        for found in recall(Evidence(rules, rows), COLOR, given, {} if is_old else occasions):
            shown = check_lines(brute, COLOR, found.groundwork, [])
            shown = check_lines(brute, COLOR, found.lines, [*told, *shown])
            assert set(found.facts) <= Knowledge(rules, shown).facts
            told += found.facts
        assert sorted(fact.id for fact in told) == sorted(given)


def test_a_reason_that_rested_on_the_notes_first_proves_them():
    rows, occasions = board("AABB 0 0", "ABCD 1 1"), {0: Occasion(2, ["A-0", "B-0"])}
    (hint,) = explain_again(CLASSIC, rows, COLOR, ["C+1", "D+1"], occasions)
    assert hint.groundwork[0].text == "Amber and Blue are out. Row 1 alone proves that."
    assert hint.text.startswith("Since Amber and Blue are out")


def test_an_id_that_the_rows_do_not_prove_is_neither_listed_nor_used():
    given, occasions = ["C-0", "nonsense", "A-0", "A-0"], {2: Occasion(9, ["D-0", "?"])}
    hints = explain_again(CLASSIC, board("AABB 0 0"), COLOR, given, occasions)
    assert [hint.text for hint in hints] == ["Row 1 scored nothing, so Amber is out."]
