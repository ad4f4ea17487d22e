"""The calls by name, from JSON to JSON, for where there is no server to do that: in a browser."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any

from codebreaker.calls.reading import NOT_JSON, hints, read
from codebreaker.game.errors import InputError
from codebreaker.game.rows import Row
from codebreaker.game.rules import Rules
from codebreaker.solver.questions import Appraisal, Choice, Solver

# Named and not imported, so that a call loads only what it needs.
CALLS = {
    "link": ("links", "read_link"),
    "seed": ("links", "read_seed"),
    "check": ("results", "check_results"),
    "qr": ("qr", "encode_url"),
    "hint/survey": ("coach", "hint_survey"),
    "hint/fact": ("coach", "hint_fact"),
    "hint/notes": ("coach", "hint_notes"),
    "hint/guess": ("coach", "hint_guess"),
    "hint/draft": ("coach", "hint_draft"),
    "position": ("coach", "assess_rows"),
    "suggest": ("coach", "suggest_guess"),
    "puzzle/open": ("puzzles", "open_puzzle"),
    "puzzle/answer": ("puzzles", "mark_answer"),
    "puzzle/solution": ("puzzles", "show_solution"),
    "puzzle/reasoning": ("puzzles", "explain_rows"),
    "puzzle/check": ("puzzles", "check_puzzles"),
    "duel/hide": ("duel", "hide_code"),
    "duel/start": ("duel", "start_match"),
    "duel/play": ("duel", "play_match"),
    "duel/think": ("duel", "think"),
    "review": ("review", "review_round"),
    "review/skill": ("review", "measure_skill"),
    "review/retry": ("review", "grade_retry"),
}


def answer(name: str, request: str, report: Callable[[str], object]) -> str:
    """`{"reply": …}`, or `{"error": "…"}` for a refusal. `report` hears how a long call goes."""
    call = _find(name)
    parameters = hints(call)
    solver = [_Reporting(_plain_solver(), report)] if "solver" in parameters else []
    try:
        reply = call(read(parameters["request"], _parse(request)), *solver)
    except InputError as error:
        return json.dumps({"error": str(error)})
    return json.dumps({"reply": reply}, default=_members)


def prepare() -> None:
    """Load what a game's first calls need."""
    for name in ("link", "hint/survey", "review/skill"):
        _find(name)


def _parse(request: str) -> Any:
    try:
        return json.loads(request)
    except (ValueError, RecursionError):
        raise InputError(NOT_JSON) from None


def _find(name: str) -> Any:
    module, function = CALLS[name]
    return getattr(import_module(f"codebreaker.calls.{module}"), function)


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
        self.report(f"Finding the coach’s guess {len(rows) + 1}…")
        return self.solver.choose(rules, rows)

    def appraise(self, rules: Rules, rows: tuple[Row, ...], guess: str) -> Appraisal:
        self.report(f"Weighing your guess {len(rows) + 1}…")
        return self.solver.appraise(rules, rows, guess)
