"""Every call, declared once. The routes, an export and the page's types all follow from `CALLS`."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal

from codebreaker.calls.reading import hints

Lane = Literal["instant", "deduction", "hashing", "search"]
"""The kind of work that a call does, which decides where it runs.

| Lane      | On a server                       | In an export                             |
|-----------|-----------------------------------|------------------------------------------|
| instant   | The event loop                    | The first worker                         |
| deduction | The deduction thread              | The first worker                         |
| hashing   | The solver's process, if it is up | The first worker                         |
| search    | The solver's process              | A second worker, but for a default game  |

A function in the search lane takes a solver after its request, and the request has `rules`.
"""


@dataclass(frozen=True)
class Call:
    """`place` is a module of this folder and a function in it, whose parameter is `request`.

    It is named and not imported, so that a browser loads only what its calls need. If the request
    has a method `read`, a server calls that before queueing, so it must be quick.
    """

    place: str
    lane: Lane
    is_public: bool = False

    @property
    def function(self) -> Callable[..., Any]:
        module, name = self.place.split(".")
        found: Callable[..., Any] = getattr(import_module(f"codebreaker.calls.{module}"), name)
        return found

    @property
    def request_type(self) -> Any:
        return hints(self.function)["request"]

    @property
    def reply_type(self) -> Any:
        return hints(self.function)["return"]


CALLS = {
    "position": Call("coach.position", "deduction", is_public=True),
    "suggest": Call("coach.suggest_guess", "search", is_public=True),
    "review": Call("review.review_round", "search", is_public=True),
    "review/skill": Call("review.measure_skill", "search"),
    "review/retry": Call("review.grade_retry", "search"),
    "goal": Call("review.find_goal", "search"),
    "link": Call("links.read_link", "instant"),
    "seed": Call("links.read_seed", "instant"),
    "check": Call("results.check_results", "instant"),
    "qr": Call("qr.encode_url", "deduction"),
    "hint/survey": Call("coach.hint_survey", "deduction"),
    "hint/fact": Call("coach.hint_fact", "deduction"),
    "hint/list": Call("coach.hint_list", "deduction"),
    "hint/notes": Call("coach.hint_notes", "deduction"),
    "hint/draft": Call("coach.hint_draft", "deduction"),
    "hint/guess": Call("coach.hint_guess", "search"),
    "puzzle/open": Call("puzzles.open_puzzle", "deduction"),
    "puzzle/answer": Call("puzzles.mark_answer", "deduction"),
    "puzzle/solution": Call("puzzles.show_solution", "deduction"),
    "puzzle/reasoning": Call("puzzles.explain_rows", "deduction"),
    "puzzle/check": Call("puzzles.check_puzzles", "deduction"),
    "lesson/open": Call("lessons.open_lesson", "deduction"),
    "lesson/answer": Call("lessons.mark_exercise", "deduction"),
    "duel/hide": Call("duel.hide_code", "hashing"),
    "duel/start": Call("duel.start_match", "instant"),
    "duel/play": Call("duel.play_match", "instant"),
    "duel/think": Call("duel.think", "search"),
}
