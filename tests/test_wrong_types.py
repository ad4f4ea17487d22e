"""Every argument of the public API, given in turn each value that is not of its type."""

import datetime
import itertools

import numpy
import pytest

from codebreaker import Game, InputError, Puzzle, Rules, score, study
from codebreaker.coach import review, suggest

RULES = Rules.parse("4x6r")
PUZZLE = Puzzle("color", RULES, "42")
STRANGERS = {
    "None": None,
    "an object": object(),
    "a class": Rules,
    "a float": 4.0,
    "a number too long to print": 10**5000,
    "a list too long to print": [10**5000, 0],
    "bytes": b"\1\1",
    "no text": "",
    "a word": "no",
    "a set of numbers": {1, 2},
    "a set of codes": {"AABB", "CDEF"},
    "a mapping": {0: 1, 1: 2},
    "a list of None": [None, None],
    "booleans": (True, False),
    "a NumPy scalar array": numpy.array(1),
    "a NumPy table": numpy.ones((2, 2), int),
    "an endless iterator": itertools.count(),
}
ARGUMENTS = {
    "Rules, positions": lambda x: Rules(x, 6, True),
    "Rules, colors": lambda x: Rules(4, x, True),
    "Rules, repeats": lambda x: Rules(4, 6, x),
    "Rules.parse": Rules.parse,
    "score, secret": lambda x: score(x, "AABB"),
    "score, guess": lambda x: score("AABB", x),
    "Puzzle, variant": lambda x: Puzzle(x, RULES, "42"),
    "Puzzle, rules": lambda x: Puzzle("color", x, "42"),
    "Puzzle, seed": lambda x: Puzzle("color", RULES, x),
    "Puzzle.daily": Puzzle.daily,
    "Game, puzzle": Game,
    "Game, guesses": lambda x: Game(PUZZLE, x),
    "Game, a guess": lambda x: Game(PUZZLE, [x]),
    "Game, revealed": lambda x: Game(PUZZLE, (), x),
    "Game.guess": Game(PUZZLE).guess,
    "suggest, rules": suggest,
    "suggest, rows": lambda x: suggest(RULES, x),
    "suggest, a row": lambda x: suggest(RULES, [x]),
    "suggest, a guess": lambda x: suggest(RULES, [(x, (1, 1))]),
    "suggest, a clue": lambda x: suggest(RULES, [("AABB", x)]),
    "suggest, a count": lambda x: suggest(RULES, [("AABB", (1, x))]),
    "review, rules": lambda x: review(x, "FEFC", []),
    "review, secret": lambda x: review(RULES, x, []),
    "review, guesses": lambda x: review(RULES, "FEFC", x),
    "review, a guess": lambda x: review(RULES, "FEFC", [x]),
    "review, variant": lambda x: review(RULES, "FEFC", [], x),
    "fitting, rules": study.fitting,
    "fitting, rows": lambda x: study.fitting(RULES, x),
    "partition, guess": lambda x: study.partition(RULES, [], x),
    "evaluate, rules": lambda x: study.evaluate(x, max),
    "evaluate, strategy": lambda x: study.evaluate(RULES, x),
    "evaluate, a function's guess": lambda x: study.evaluate(RULES, lambda r: x if r else "AABB"),
    "compare, strategies": lambda x: study.compare(RULES, x),
}


def refusal(call, value):
    try:
        call(value)
    except Exception as error:
        return type(error)
    return None


@pytest.mark.parametrize("argument", ARGUMENTS)
def test_a_value_of_the_wrong_type_is_an_input_error(argument):
    raised = {name: refusal(ARGUMENTS[argument], value) for name, value in STRANGERS.items()}
    others = {name: kind for name, kind in raised.items() if kind is not InputError}
    allowed = {"Puzzle, seed": {"a word": None}, "review, variant": {"None": None}}
    assert others == allowed.get(argument, {})


def test_an_index_must_be_a_whole_number():
    assert [refusal(RULES.code_at, index) for index in ("1", 1.0, None)] == [InputError] * 3


def test_a_datetime_gets_the_daily_of_its_day():
    evening = datetime.datetime(2026, 3, 29, 21, 4)
    assert Puzzle.daily(evening) == Puzzle.daily(evening.date())
