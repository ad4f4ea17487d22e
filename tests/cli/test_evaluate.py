import json

import pytest

from codebreaker.game.rules import Rules
from tests.cli.terminal import codebreaker
from tests.solver import naive


def test_the_summary_has_the_total_the_mean_the_worst_and_a_histogram():
    status, out, _ = codebreaker("evaluate 4x6r --strategy minimax")
    lines = out.splitlines()
    assert status == 0
    assert lines[1:4] == ["Total  5,801 guesses", "Mean   4.4761", "Worst  5"]
    assert lines[-1].split() == ["5", "694", "#" * 40]


def test_json_has_the_same_figures():
    figures = json.loads(codebreaker("evaluate 4X6R --strategy Minimax --threads 2 --json").out)
    assert figures.pop("seconds") > 0
    assert figures == {
        "rules": "4x6r",
        "strategy": "minimax",
        "total": 5801,
        "mean": 5801 / 1296,
        "worst": 5,
        "histogram": [1, 6, 62, 533, 694],
    }


def test_the_tree_of_the_coach_replays_to_its_total(tmp_path):
    file = tmp_path / "tree.json"
    figures = json.loads(codebreaker(f"evaluate 4x6r --json --tree '{file}'").out)
    written = json.loads(file.read_text())
    assert (written["rules"], written["strategy"], written["total"]) == ("4x6r", "best", 5625)
    assert naive.replay(Rules.parse("4x6r"), written["tree"]) == figures["histogram"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("4x11r", "RULES: A game has 3 to 10 colors"),
        ("4x6r --strategy lucky", "--strategy"),
        ("6x8r --strategy optimal", "--strategy: An exact search of 6x8r is out of reach"),
        ("4x6r --threads 0", "--threads"),
        ("4x6r --tree .", "--tree"),
        ("4x6r --tree no/such/folder.json", "--tree"),
        (f"4x6r --tree {'x' * 300}", "--tree"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_argument(arguments, words):
    status, out, err = codebreaker(f"evaluate {arguments}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_help_has_examples():
    assert "codebreaker evaluate 4x6r --strategy minimax" in codebreaker("evaluate --help").out
