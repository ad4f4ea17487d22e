"""A lesson's exercises, and the reply to an answer."""

from dataclasses import dataclass, field
from typing import Annotated

from codebreaker.calls.coach import Marks
from codebreaker.calls.fields import Code, Limits, Whole
from codebreaker.coach.hints import Sentence
from codebreaker.coach.lessons.course import LESSONS, Lesson
from codebreaker.coach.lessons.exercise import Answer, Exercise, ExerciseKind, Reply
from codebreaker.game.errors import InputError, quote
from codebreaker.game.notes import Notes
from codebreaker.game.rows import MAX_ROWS, Row
from codebreaker.game.words import tr


@dataclass(frozen=True, kw_only=True)
class Sitting:
    """A lesson, with the seed of its exercises."""

    lesson: Annotated[str, Limits("game")]
    seed: Annotated[str, Limits("42", max_length=64)]

    def read(self) -> Lesson:
        if self.lesson not in LESSONS:
            raise InputError(f"There is no lesson called {quote(self.lesson)}.")
        return LESSONS[self.lesson]


@dataclass(frozen=True, kw_only=True)
class Answered(Sitting):
    """An answer to the exercise at `step`, counted from 0, that has no ready `replies`."""

    step: Annotated[Whole, Limits(ge=0)]
    guesses: Annotated[list[Code], Limits(["ABC"], max_length=MAX_ROWS)]
    notes: Marks = field(default_factory=Marks)


@dataclass(frozen=True, kw_only=True)
class ShownExercise:
    """As an `Exercise`. If it has few answers, each has its reply here, and needs no call."""

    kind: ExerciseKind
    rules: str
    lead: str
    question: str
    rows: tuple[Row, ...]
    options: tuple[str, ...]
    replies: tuple[Reply, ...]
    codes: tuple[str, ...]
    code: str | None
    guess: str | None
    notes: Marks
    hint: tuple[Sentence, ...]


@dataclass(frozen=True, kw_only=True)
class OpenedLesson:
    lesson: str
    seed: str
    exercises: list[ShownExercise]
    summary: str


def open_lesson(request: Sitting) -> OpenedLesson:
    """All of a lesson's exercises."""
    lesson = request.read()
    exercises = [
        _shown(lead, lesson.exercise(request.seed, step)) for step, lead in enumerate(lesson.steps)
    ]
    summary = tr(lesson.summary)
    return OpenedLesson(
        lesson=request.lesson, seed=request.seed, exercises=exercises, summary=summary
    )


def _shown(lead: str, exercise: Exercise) -> ShownExercise:
    return ShownExercise(
        kind=exercise.kind,
        rules=str(exercise.rules),
        lead=tr(lead),
        question=exercise.question,
        rows=exercise.rows,
        options=exercise.options,
        replies=tuple(exercise.mark(Answer([option])) for option in exercise.options),
        codes=exercise.codes,
        code=exercise.code,
        guess=exercise.guess,
        notes=Marks.of(exercise.notes),
        hint=exercise.hint,
    )


def mark_exercise(request: Answered) -> Reply:
    """Whether it is right, and why."""
    lesson, marks = request.read(), request.notes
    if request.step >= len(lesson.steps):
        raise InputError(f"That lesson has {len(lesson.steps)} exercises.")
    exercise = lesson.exercise(request.seed, request.step)
    notes = Notes.read(exercise.rules, marks.no, marks.yes, marks.out)
    return exercise.mark(Answer(request.guesses, notes))
