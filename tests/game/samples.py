import json
from pathlib import Path

from hypothesis import strategies as st

from codebreaker import Puzzle, Rules

VECTORS = json.loads((Path(__file__).parents[1] / "data/vectors.json").read_text("utf-8"))
CLASSIC = Rules.parse("4x6r")
COLOR = Puzzle("color", CLASSIC, "42")  # FEFC
SHAPES = Puzzle("shapes", Rules.parse("4x6u"), "42")  # DFEB


def codes(rules):
    return st.integers(0, rules.size - 1).map(rules.code_at)
