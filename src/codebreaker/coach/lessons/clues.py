"""Give the clue: score a guess against a code that is in view."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from codebreaker.coach.lessons.exercise import Answer, Exercise, Reply, Scoring, disguised, pins_of
from codebreaker.game.clue import Clue, compare
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.variant import COLOR
from codebreaker.game.words import listing, together, tr, trn


@dataclass(frozen=True)
class GiveClue:
    """Each of the `pairs` is a code and a guess, such as `ABC/ADE`. One is shown, in disguise."""

    rules: str
    pairs: str
    asks_misplaced: bool = True

    def make(self, rng: random.Random) -> Exercise:
        rules = Rules.parse(self.rules)
        code, guess = disguised(rules, rng.choice(self.pairs.split()).split("/"), rng)
        counts = range(rules.positions + 1)
        misplaced = counts if self.asks_misplaced else [0]
        return _Scored(
            kind="clue",
            rules=rules,
            question=tr("How many pegs are exact, and how many misplaced?")
            if self.asks_misplaced
            else tr("How many pegs of the guess are exact?"),
            options=tuple(f"{one}{other}" for one in counts for other in misplaced),
            code=code,
            guess=guess,
        )


class _Scored(Exercise):
    def mark(self, answer: Answer) -> Reply:
        given, code, guess = Clue(*map(int, self.chosen(answer))), str(self.code), str(self.guess)
        clue, pins = compare(code, guess), pins_of(code, guess)
        scoring = Scoring(code, 1, pins)
        misplaced = [*_misplaced(code, guess)]
        if given == clue:
            text = together(tr("Right."), _exact(code, guess), *misplaced, *_spare(code, guess))
            return Reply("right", text, scoring=scoring, row=Row(guess, clue))
        if given.exact != clue.exact:
            # The white pins wait until the black ones are right.
            scoring = Scoring(code, 1, tuple("exact" if pin == "exact" else "none" for pin in pins))
            is_confused = given.exact > clue.exact and misplaced
            reasons = [_exact(code, guess)]
            reasons += [tr("The right color in another position is not exact.")] * bool(is_confused)
        elif given.misplaced < clue.misplaced:
            reasons = [*misplaced, *_spare(code, guess)]
        else:
            reasons = [*_absent(code, guess), *_spare(code, guess)]
            reasons += [tr("An exact peg is not misplaced as well.")] * bool(clue.exact)
            reasons = reasons or [tr("Each peg of the guess earns one pin at most.")]
        return Reply("wrong", together(tr("Not quite."), *reasons), scoring=scoring)


def _exact(code: str, guess: str) -> str:
    places = [place for place, pin in enumerate(pins_of(code, guess), 1) if pin == "exact"]
    if not places:
        return tr("No peg matches the one above it, so none is exact.")
    return trn(
        "Only the peg in position {positions} matches the one above it.",
        "Only the pegs in positions {positions} match the ones above them.",
        len(places),
        positions=listing(places),
    )


def _misplaced(code: str, guess: str) -> Iterator[str]:
    free = [peg if peg != own else "" for peg, own in zip(code, guess, strict=True)]
    for place, (peg, pin) in enumerate(zip(guess, pins_of(code, guess), strict=True), 1):
        if pin == "misplaced":
            free[other := free.index(peg)] = ""
            yield tr(
                "{peg} in position {position} is misplaced: the code has it in position {other}.",
                peg=COLOR.name(peg),
                position=place,
                other=other + 1,
            )


def _absent(code: str, guess: str) -> Iterator[str]:
    if absent := [COLOR.name(peg) for peg in dict.fromkeys(guess) if peg not in code]:
        yield trn(
            "{pegs} is not in the code, so it earns no pin.",
            "{pegs} are not in the code, so they earn no pin.",
            len(absent),
            pegs=listing(absent),
        )


def _spare(code: str, guess: str) -> Iterator[str]:
    for peg in dict.fromkeys(guess):
        if 0 < code.count(peg) < guess.count(peg):
            # Translators: Say "only once" in a form that is for 1 alone.
            yield trn(
                "The code has {peg} only once, so that color earns only {count} pin.",
                "The code has {peg} only {count} times, so that color earns only {count} pins.",
                code.count(peg),
                peg=COLOR.name(peg),
            )
