"""Pick the code that fits some rows, or find it on the board."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from codebreaker.coach.hints import Sentence, explain
from codebreaker.coach.lessons.exercise import (
    Answer,
    Exercise,
    Reply,
    Scoring,
    draw_rows,
    pins_of,
)
from codebreaker.coach.objection import find_objection
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.clue import compare
from codebreaker.game.errors import InputError
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.variant import COLOR
from codebreaker.game.words import together, tr, trn


@dataclass(frozen=True)
class PickCode:
    """One of three codes fits, and the others each fail one row. Row 1 has one of the `clues`."""

    rules: str
    rows: int
    clues: str = ""

    def make(self, rng: random.Random) -> Exercise:
        while True:
            evidence = draw_rows(Rules.parse(self.rules), self.rows, rng)
            rows = tuple(evidence.rows.values())
            near = [
                evidence.fitting(evidence.rows.keys() - {number}) ^ evidence.codes
                for number in rng.sample([*evidence.rows] * 2, 2)
            ]
            if not all(near) or (self.clues and "{}{}".format(*rows[0].clue) not in self.clues):
                continue
            options = [evidence.space.any_member(codes, rng) for codes in (evidence.codes, *near)]
            if len({*options} - {row.guess for row in rows}) == len(options):
                rng.shuffle(options)
                return _Picked(
                    kind="pick",
                    rules=evidence.rules,
                    question=tr("Which of the three below could be the code?"),
                    rows=rows,
                    options=tuple(options),
                )


class _Picked(Exercise):
    def mark(self, answer: Answer) -> Reply:
        code = self.chosen(answer)
        text = trn(
            "If this is the code, the row gets the clue that it shows.",
            "If this is the code, every row gets the clue that it shows.",
            len(self.rows),
        )
        scoring = Scoring(code, 1, pins_of(code, self.rows[0].guess))
        shown = scoring if len(self.rows) == 1 else None
        right = Reply("right", together(tr("Right."), text), scoring=shown, code=code)
        return _refusal(self.rows, code) or right


def _refusal(rows: Sequence[Row], code: str) -> Reply | None:
    """If a row rules `code` out, that row as it would have been scored."""
    if not (objection := find_objection(rows, code)):
        return None
    scoring = Scoring(code, objection.row, pins_of(code, rows[objection.row - 1].guess))
    text = together(tr("This cannot be the code."), objection.text)
    return Reply("wrong", text, (objection.row,), scoring)


@dataclass(frozen=True)
class FindCode:
    """A game that is already so many `rows` old, with from `fewest` to `most` codes left."""

    rules: str
    rows: int = 0
    fewest: int = 2
    most: int = 1296

    def make(self, rng: random.Random) -> Exercise:
        while True:
            evidence = draw_rows(Rules.parse(self.rules), self.rows, rng)
            if self.fewest <= evidence.remaining <= self.most:
                return _Played(
                    kind="code",
                    rules=evidence.rules,
                    question=tr("Find the one code that fits these rows.")
                    if self.most == 1
                    else tr("Keep guessing until you find the code."),
                    rows=tuple(evidence.rows.values()),
                    hint=_suggest(evidence),
                    secret=evidence.space.any_member(evidence.codes, rng),
                )


@dataclass(frozen=True, kw_only=True)
class _Played(Exercise):
    """Only a guess that could be the code becomes a row, so the game cannot be lost."""

    secret: str

    def mark(self, answer: Answer) -> Reply:
        if not answer.entries:
            raise InputError("There is no guess.")
        *earlier, guess = map(self.rules.read_code, answer.entries)
        rows = [*self.rows, *(Row(each, compare(self.secret, each)) for each in earlier)]
        if refusal := _refusal(rows, guess):
            return refusal
        row = Row(guess, compare(self.secret, guess))
        if guess == self.secret:
            return Reply("right", tr("Every peg is exact. That is the code!"), code=guess, row=row)
        evidence = Evidence(self.rules, [*rows, row])
        left = trn(
            "Only {count} code fits every row now.",
            "{count} codes fit every row now.",
            evidence.remaining,
        )
        text = together(tr("Good guess: it could have been the code."), left)
        return Reply("going", text, row=row, hint=_suggest(evidence))


def _suggest(evidence: Evidence) -> tuple[Sentence, ...]:
    guess = Sentence(tr("Try {guess}.", guess=COLOR.spell(evidence.first_code())), (), 0, None)
    found = explain(evidence.rules, [*evidence.rows.values()], COLOR)
    return *found.steps, guess
