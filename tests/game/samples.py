import datetime
import json
from pathlib import Path

from hypothesis import strategies as st

from codebreaker import Game, Puzzle, Rules
from codebreaker.game.round import Moment, Round

VECTORS = json.loads((Path(__file__).parents[1] / "data/vectors.json").read_text("utf-8"))
CLASSIC = Rules.parse("4x6r")
COLOR = Puzzle("color", CLASSIC, "42")  # FEFC
SHAPES = Puzzle("shapes", Rules.parse("4x6u"), "42")  # DFEB
NOW = Moment("2026-03-29T21:04:00Z", datetime.date(2026, 3, 29))


def codes(rules):
    return st.integers(0, rules.size - 1).map(rules.code_at)


def played(*guesses, puzzle=COLOR, **fields):
    return Round(Game(puzzle, guesses), NOW, **fields)
