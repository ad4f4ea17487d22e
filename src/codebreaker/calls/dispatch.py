"""The calls by name, from JSON to JSON, for where there is no server to do that: in a browser."""

import io
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from typing import Any

from codebreaker.calls.reading import NOT_JSON, hints, read
from codebreaker.calls.registry import CALLS
from codebreaker.game.errors import InputError
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.game.words import speaking, tr
from codebreaker.solver.questions import Appraisal, Choice, Solver


def answering(messages: bytes) -> Callable[[str, str, Callable[[str], object]], str]:
    """`answer`, in words for a page. `messages` is a `.mo` file, or empty for English."""
    language = GNUTranslations(io.BytesIO(messages)) if messages else NullTranslations()
    return speaking(language, marks_pegs=True)(answer)


def answer(name: str, request: str, report: Callable[[str], object]) -> str:
    """`{"reply": …}`, or `{"error": "…"}` for a refusal. `report` hears how a long call goes."""
    call = CALLS[name]
    solver = [_Reporting(_plain_solver(), report)] if call.lane == "search" else []
    try:
        reply = call.function(read(call.request_type, _parse(request)), *solver)
    except InputError as error:
        return json.dumps({"error": str(error)})
    return json.dumps({"reply": reply}, default=_members)


def prepare() -> None:
    """Load what a game's first calls need."""
    for name in ("link", "hint/survey", "review/skill"):
        hints(CALLS[name].function)


def _parse(request: str) -> Any:
    try:
        return json.loads(request)
    except (ValueError, RecursionError):
        raise InputError(tr(NOT_JSON)) from None


def _members(reply: Any) -> dict[str, Any]:
    """Not `asdict`, whose deep copy takes longer than a move does."""
    return {name: getattr(reply, name) for name in reply.__dataclass_fields__}


@cache
def _plain_solver() -> Solver:
    from codebreaker.solver.plain import PlainSolver

    return PlainSolver()


@dataclass(frozen=True)
class _Reporting:
    """A solver that says which guess it is working on."""

    solver: Solver
    report: Callable[[str], object]

    def choose(self, rules: Rules, rows: tuple[Row, ...]) -> Choice:
        self.report(tr("Finding the coach’s guess {row}…", row=len(rows) + 1))
        return self.solver.choose(rules, rows)

    def appraise(self, rules: Rules, rows: tuple[Row, ...], guess: str) -> Appraisal:
        self.report(tr("Weighing your guess {row}…", row=len(rows) + 1))
        return self.solver.appraise(rules, rows, guess)
