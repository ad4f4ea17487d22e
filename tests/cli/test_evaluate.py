import json

import pytest

from codebreaker.game.rules import Rules
from tests.cli.terminal import codebreaker
from tests.solver import naive
from tests.solver.long_proofs import make_long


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


def test_an_opening_is_played_first(tmp_path):
    file = tmp_path / "tree.json"
    out = codebreaker(f"evaluate 4x6r --strategy knuth --opening 1234 --tree '{file}'").out
    assert out.splitlines()[1] == "Total  5,803 guesses"
    assert json.loads(file.read_text())["tree"]["guess"] == "ABCD"


def test_the_best_within_five_guesses_costs_one_more():
    figures = json.loads(codebreaker("evaluate 4x6r --strategy optimal --max-guesses 5 --json").out)
    assert (figures["total"], figures["worst"]) == (5626, 5)


def test_within_four_there_is_none_and_no_tree_is_written(tmp_path):
    line = f"evaluate 4x6r --strategy optimal --max-guesses 4 --tree '{tmp_path}/tree.json'"
    failure = "No strategy finds every secret of 4x6r within 4 guesses."
    assert codebreaker(line) == (1, f"{failure}\n", "")
    status, out, _ = codebreaker(f"{line} --json")
    expected = {"rules": "4x6r", "strategy": "optimal", "failure": failure}
    assert (status, json.loads(out), list(tmp_path.iterdir())) == (1, expected, [])


def test_a_long_proof_says_how_it_stands_and_where_its_work_is_kept(monkeypatch, tmp_path):
    make_long(monkeypatch, tmp_path, "4x5r", small=40)
    status, out, err = codebreaker("evaluate 4x5r --strategy optimal --json")
    first, *_, last = err.splitlines()
    assert (status, json.loads(out)["total"]) == (0, 2463)
    assert str(*(tmp_path / "codebreaker").iterdir()) in first
    assert last.startswith("optimal: total 2,463, ")
    assert last.endswith("4 of 5 openings ruled out (AAAA, AAAB, AABB and ABCD)")


def test_several_strategies_are_compared_in_the_order_given():
    line = "evaluate 4x6r --strategy 'Minimax, entropy' --strategy most-parts,minimax"
    totals = [["minimax", "5,801"], ["entropy", "5,722"], ["most-parts", "5,668"]]
    assert [row.split()[:2] for row in codebreaker(line).out.splitlines()[2:]] == totals
    printed = json.loads(codebreaker(f"{line} --json").out)
    assert [figures["total"] for figures in printed] == [5801, 5722, 5668]


def test_one_strategy_over_the_limit_leaves_the_others_in_the_table():
    status, out, _ = codebreaker("evaluate 4x6r --strategy entropy,knuth --max-guesses 5")
    *_, over, kept = out.splitlines()
    assert (status, kept.split()[:2]) == (1, ["knuth", "5,801"])
    assert "entropy needs more than 5 guesses for 12 secrets" in over


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("4x11r", "RULES: A game has 3 to 10 colors"),
        ("4x6r --strategy lucky", "--strategy"),
        ("6x8r --strategy optimal", "--strategy: An exact search of 6x8r is out of reach"),
        ("4x6r --strategy ,", '--strategy: There is no strategy called ","'),
        ("4x6r --strategy knuth,best --tree t.json", "--tree: A file holds one strategy"),
        ("4x6u --opening AABB", "--opening: Amber is used twice"),
        ("4x6r --max-guesses 0", "--max-guesses"),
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
