"""Pick the guess that tells the most: the one that leaves the fewest codes at worst."""

import random
from dataclasses import dataclass
from typing import Literal

from codebreaker.coach.assessment import describe_remaining
from codebreaker.coach.hints import describe_gain
from codebreaker.coach.lessons.exercise import (
    Answer,
    Exercise,
    Part,
    Reply,
    any_code,
    disguised,
    draw_rows,
)
from codebreaker.coach.suggestion import risk_of
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.rules import Rules
from codebreaker.game.words import together, tr, trn

_LARGEST_PARTS = 4
"""A first guess can get twenty clues, and only so many are shown."""


@dataclass(frozen=True)
class PickOpening:
    """`guesses`, such as `AAAA AABC`, are each shown in disguise."""

    rules: str
    guesses: str

    def make(self, rng: random.Random) -> Exercise:
        rules = Rules.parse(self.rules)
        options = [disguised(rules, [guess], rng)[0] for guess in self.guesses.split()]
        rng.shuffle(options)
        question = tr("Which first guess tells you the most?")
        return _Chosen(kind="pick", rules=rules, question=question, options=tuple(options))


@dataclass(frozen=True)
class PickGuess:
    """So many `codes` fit, and one of them would get a different clue from each of the others.

    A `test` cannot win. If it is `second`, it too tells them all apart. If it is `best`, the codes
    are instead so alike that each leaves all the others, and it splits them in three.
    """

    rules: str
    codes: int
    test: Literal["best", "second"] | None = None

    def make(self, rng: random.Random) -> Exercise:
        while True:
            evidence = draw_rows(Rules.parse(self.rules), 2, rng, changes=self.test == "best")
            if evidence.remaining == self.codes and (options := self._options(evidence, rng)):
                return _Chosen(
                    kind="pick",
                    rules=evidence.rules,
                    question=tr("Which guess below is best?"),
                    rows=tuple(evidence.rows.values()),
                    options=tuple(rng.sample(options, len(options))),
                    codes=evidence.few_codes(),
                )

    def _options(self, evidence: Evidence, rng: random.Random) -> list[str]:
        """The best guess and one or two worse, if this position has them."""
        worst = {code: risk_of(evidence, code).most_left for code in evidence.few_codes()}
        good = [code for code in worst if worst[code] == 1]
        poor = rng.sample([code for code in worst if worst[code] > 1], len(worst) - len(good))
        is_alike = min(worst.values()) == self.codes - 1
        if not (is_alike if self.test == "best" else good):
            return []
        tests = []
        for code in (any_code(evidence.rules, rng) for _ in range(50 if self.test else 0)):
            sizes = evidence.outcomes(code).values()
            if (
                code not in worst
                and len(sizes) == (3 if is_alike else self.codes)
                and max(sizes) < 3
            ):
                tests.append(code)
        options = [*good[:1], *tests[:1], *poor][:3]
        is_whole = len(options) == min(3, self.codes - 1) and bool(tests) == bool(self.test)
        return options if is_whole else []


class _Chosen(Exercise):
    def mark(self, answer: Answer) -> Reply:
        guess, evidence = self.chosen(answer), Evidence(self.rules, self.rows)
        own, best = risk_of(evidence, guess), min(risk_of(evidence, it) for it in self.options)
        if own == best:
            reason = describe_gain(evidence, guess)
        elif own.most_left == best.most_left:
            reason = tr("This tells them all apart, but it cannot win. Another guess does both.")
        else:
            reason = together(
                trn(
                    "With an unlucky clue, {count} code would still fit.",
                    "With an unlucky clue, {count} codes would still fit.",
                    own.most_left,
                ),
                tr("Another guess leaves fewer."),
            )
        start = "" if self.rows else describe_remaining(evidence)
        text = together(tr("Right.") if own == best else tr("Not quite."), start, reason)
        parts = _parts(evidence, guess)
        return Reply("right" if own == best else "wrong", text, code=guess, parts=parts)


def _parts(evidence: Evidence, guess: str) -> tuple[Part, ...]:
    """The largest first."""
    space, are_few = evidence.space, bool(evidence.few_codes())
    parts = [
        Part(clue, codes.bit_count(), tuple(space.members(codes)) if are_few else ())
        for clue, codes in space.parts(evidence.codes, guess).items()
    ]
    return tuple(sorted(parts, key=lambda part: -part.size))[: None if are_few else _LARGEST_PARTS]
