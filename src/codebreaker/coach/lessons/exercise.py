"""What every kind of exercise has: what it shows, and a reply to any answer."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from codebreaker.coach.hints import NO_NOTES, Sentence
from codebreaker.deduce.evidence import Evidence
from codebreaker.game.clue import Clue, compare
from codebreaker.game.errors import InputError
from codebreaker.game.notes import Notes
from codebreaker.game.rows import Row, has_repeat
from codebreaker.game.rules import Rules

Pin = Literal["exact", "misplaced", "none"]
ExerciseKind = Literal["clue", "pick", "notes", "code"]


@dataclass(frozen=True)
class Scoring:
    """Which pegs of a `row`, counted from 1, earn which pins if the code is `code`."""

    code: str
    row: int
    pins: tuple[Pin, ...]


@dataclass(frozen=True)
class Part:
    """How many codes would give a guess this clue, and which, if they are few."""

    clue: Clue
    size: int
    codes: tuple[str, ...]


@dataclass(frozen=True)
class Reply:
    """A verdict with its reason, and what shows that on the pegs.

    A guess that could have been the code is `going`: it becomes the board's next `row`. A `hint`
    takes the place of the exercise's own, and `steps` go on from the `text`.
    """

    verdict: Literal["right", "wrong", "going"]
    text: str
    rows: tuple[int, ...] = ()
    scoring: Scoring | None = None
    code: str | None = None
    parts: tuple[Part, ...] = ()
    row: Row | None = None
    hint: tuple[Sentence, ...] = ()
    steps: tuple[Sentence, ...] = ()


class Answer(NamedTuple):
    """The `entries` are a clue such as `12`, or a code, or all the guesses that were made."""

    entries: Sequence[str] = ()
    notes: Notes = NO_NOTES


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """`options` are all the answers, if they are few. `codes` are those that fit, if it lists them.

    One that asks for a clue shows a `code` and a `guess`. A `hint` is told a part at a time.
    """

    kind: ExerciseKind
    rules: Rules
    question: str
    rows: tuple[Row, ...] = ()
    options: tuple[str, ...] = ()
    codes: tuple[str, ...] = ()
    code: str | None = None
    guess: str | None = None
    notes: Notes = NO_NOTES
    hint: tuple[Sentence, ...] = ()

    def mark(self, answer: Answer) -> Reply:
        """Raises `InputError` for what is no answer to this kind of exercise."""
        raise NotImplementedError

    def chosen(self, answer: Answer) -> str:
        """Which of the `options` it is."""
        if len(answer.entries) != 1 or answer.entries[0] not in self.options:
            raise InputError("The answer must be one of the options.")
        return answer.entries[0]


class Recipe(Protocol):
    """What a lesson declares of an exercise."""

    def make(self, rng: random.Random) -> Exercise: ...


def pins_of(code: str, guess: str) -> tuple[Pin, ...]:
    """Exact pegs are matched first, and the rest from the left."""
    spare = [peg for peg, own in zip(code, guess, strict=True) if peg != own]
    pins: list[Pin] = []
    for peg, own in zip(code, guess, strict=True):
        pins.append("exact" if peg == own else "misplaced" if own in spare else "none")
        if pins[-1] == "misplaced":
            spare.remove(own)
    return tuple(pins)


def any_code(rules: Rules, rng: random.Random) -> str:
    return rules.code_at(rng.randrange(rules.size))


def draw_rows(rules: Rules, count: int, rng: random.Random, changes: int = 0) -> Evidence:
    """Rows of a game that goes on. Each rules out a code that the rows before it allow.

    With `changes`, the later guesses differ from the first in so many positions at most.
    """
    while True:
        secret, guesses = any_code(rules, rng), [any_code(rules, rng) for _ in range(count)]
        if changes:
            places = rng.sample(range(rules.positions), changes)
            guesses = [
                "".join(peg if at in places else guesses[0][at] for at, peg in enumerate(guess))
                for guess in guesses
            ]
        rows = [Row(guess, compare(secret, guess)) for guess in guesses]
        if secret in guesses or (not rules.repeats and any(map(has_repeat, guesses))):
            continue
        evidence = Evidence(rules, rows)
        if len({evidence.fitting(range(1, number + 1)) for number in range(count + 1)}) > count:
            return evidence


def disguised(rules: Rules, codes: Sequence[str], rng: random.Random) -> list[str]:
    """The same codes, all with their colors and their positions in another order."""
    colors = dict(zip(rules.letters, rng.sample(rules.letters, rules.colors), strict=True))
    places = rng.sample(range(rules.positions), rules.positions)
    return ["".join(colors[code[place]] for place in places) for code in codes]
