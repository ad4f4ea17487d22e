import json

import pytest

from codebreaker import Rules, score
from tests.cli.terminal import codebreaker


def test_json_has_the_rows_the_one_code_that_fits_them_and_the_steps():
    made = json.loads(codebreaker("puzzle 4x6r --level 3 --seed S --json").out)
    rows = [(row["guess"], tuple(row["clue"])) for row in made["rows"]]
    fitting = [c for c in Rules.parse("4x6r").codes() if all(score(c, g) == k for g, k in rows)]
    assert (fitting, made["level"]) == ([made["secret"]], 3)
    assert made["steps"][-1]["text"].startswith("So the code is")
    assert json.loads(codebreaker("puzzle 4X6R --level ' 3' --seed ' s' --json").out) == made


def test_the_answer_is_printed_only_when_it_is_asked_for_and_the_seed_leads_back_to_it():
    question = codebreaker("puzzle --variant shapes").out
    seed = question.split("seed ")[1].split()[0]
    answer = codebreaker(f"puzzle 4x6u --variant shapes --seed {seed} --answer").out
    assert "So the code is" not in question
    assert "So the code is" in answer
    assert question.split("Exactly")[0] == answer.split("Exactly")[0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("puzzle 4x6r --level 6", "--level: A level is 1 to 5"),
        ("puzzle 4x6r --seed ''", "--seed"),
        ("puzzle 5x6r --variant shapes", "played as 4x6u"),
    ],
)
def test_bad_input_is_refused_by_name(line, cause):
    result = codebreaker(line)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
