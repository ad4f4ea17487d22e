import json
import re
import subprocess
import sys

import pytest

from codebreaker import study
from codebreaker.cli import tree_file
from tests.cli.terminal import codebreaker

WRITTEN = study.evaluate("3x4r", max).to_json()
FIGURES = {
    "rules": "3x4r",
    "strategy": "max",
    "total": 216,
    "mean": 216 / 64,
    "worst": 4,
    "histogram": [1, 3, 31, 29],
}


@pytest.fixture
def check(tmp_path):
    def run(content, options=""):
        file = tmp_path / "tree.json"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return codebreaker(f"check '{file}' {options}")

    return run


def with_clues(form):
    return re.sub(r'"(\d),(\d)"', form, WRITTEN)


def with_guesses(write):
    return re.sub(r'"([A-D]{3})"', lambda code: write(code[1]), WRITTEN)


def in_signs(code, signs="1234"):
    return code.translate(str.maketrans("ABCD", signs))


def nested(guesses):
    node = '{"guess": "AAA", "clues": {"0,0": '
    return f'{{"rules": "3x4r", "tree": {node * (guesses - 1)}"BBB"{"}}" * (guesses - 1)}}}'


def test_a_tree_that_evaluate_wrote_has_the_figures_that_it_printed(tmp_path):
    file = tmp_path / "tree.json"
    played = json.loads(codebreaker(f"evaluate 4x6r --json --tree '{file}'").out)
    checked = json.loads(codebreaker(f"check '{file}' --json").out)
    assert checked | {"seconds": 0} == played | {"seconds": 0}
    status, out, _ = codebreaker("check -", typed=file.read_bytes())
    assert (status, out.splitlines()[0]) == (0, "The tree finds every secret, in its stated total.")
    assert "Total  5,625 guesses" in out


SPELLINGS = {
    "BOM and CRLF": "\ufeff" + json.dumps(json.loads(WRITTEN), indent=2).replace("\n", "\r\n"),
    "UTF-16": WRITTEN.encode("utf-16"),
    "lower case": WRITTEN.lower(),
    "upper case": WRITTEN.upper().replace("MAX", "max"),
    "digits": with_guesses(lambda code: f'"{in_signs(code)}"'),
    "numbers": with_guesses(in_signs),
    "digits from 0": with_guesses(lambda code: f'"{in_signs(code, "0123")}"'),
    "spaced pegs": with_guesses(lambda code: f'" {" ".join(code)}"'),
    "spaced clues": with_clues(r'"(\1, \2)"'),
    "black and white": with_clues(r'"\2w \1b"'),
    "A and B": with_clues(r'"\1A\2B"'),
    "bare last guesses": re.sub(r'\{"guess": ("\w+")\}', r"\1", WRITTEN),
    "wins and nulls": re.sub(r'("\w+")\}', r'\1, "clues": {"3,0": "won", "0,0": null}}', WRITTEN),
    "other keys": WRITTEN.replace('"guess"', '"note": [1], "guess"'),
    "a total in text": WRITTEN.replace("216", '"216"'),
    "no total": WRITTEN.replace('"total": 216,', ""),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_other_spellings_give_the_same_figures(check, spelling):
    status, out, _ = check(SPELLINGS[spelling], "--json")
    assert (status, json.loads(out) | {"seconds": 0}) == (0, FIGURES | {"seconds": 0})


def test_the_first_secret_that_fails_is_named_with_its_rows(check):
    written = json.loads(WRITTEN)
    del written["tree"]["clues"]["0,0"], written["tree"]["clues"]["0,1"]
    failure = "The tree fails on the secret BDB: it has no guess after ABC=0,1."
    assert check(json.dumps(written)) == (1, f"{failure}\n", "")
    status, out, _ = check(json.dumps(written), "--json")
    expected = {"rules": "3x4r", "strategy": "max", "failure": failure, "secret": "BDB"}
    assert (status, json.loads(out)) == (1, expected)


def test_with_ten_symbols_the_secret_is_named_in_digits(check):
    assert (
        "the secret 013: it has no guess after 012=2,0"
        in check('{"rules": "3x10u", "tree": {"guess": "012"}}').out
    )


@pytest.mark.parametrize("signs", ["RGB_", "DCBA", "0123", "3210"])
def test_a_tree_may_be_in_its_own_letters(check, signs):
    written = with_guesses(lambda code: f'"{in_signs(code, signs).lower()}"')
    out = check(written, f"--pegs {signs} --json").out
    assert json.loads(out) | {"seconds": 0} == FIGURES | {"seconds": 0}


def test_a_failure_is_told_in_the_trees_own_letters(check):
    out = check('{"rules": "3x3r", "tree": "RRR"}', "--pegs RGB").out
    assert out == "The tree fails on the secret RRG: it has no guess after RRR=2,0.\n"


def test_with_ten_symbols_a_guess_may_name_its_colors(check):
    out = check('{"rules": "3x10u", "tree": "Amber, Blue, Juniper"}').out
    assert "no guess after 019=2,0" in out


def test_a_wrong_total_is_caught(check):
    status, out, _ = check(WRITTEN.replace("216", "205"))
    assert (status, "total is 216, not the 205" in out) == (1, True)


def test_a_name_in_the_file_cannot_drive_the_terminal(check):
    assert r"\x1b[2J at 3x4r" in check(WRITTEN.replace("max", r"\u001b[2J")).out


MALFORMED = {
    "not JSON: it goes wrong at line 1, column 1.": "",
    "not JSON: it goes wrong at line 1, column 87.": WRITTEN[:89],
    "Save it as UTF-8": WRITTEN.replace("max", "é").encode("latin-1"),
    'It has no "rules"': json.dumps(json.loads(WRITTEN)["tree"]),
    'It has no "tree"': '{"rules": "3x4r"}',
    "A tree file is": "[1, 2]",
    "3 to 10 colors": WRITTEN.replace("3x4r", "3x11r"),
    '"rules" is text, not a list': WRITTEN.replace('"3x4r"', "[3, 4]"),
    '"total" is a whole number, not "216.5"': WRITTEN.replace("216", "216.5"),
    '"total" is a whole number, not "999': WRITTEN.replace("216", "9" * 5000),
    'The key "total" is given twice': WRITTEN.replace('"total"', '"Total": 1, "total"'),
    'opening: The key "guess" is given twice': WRITTEN.replace('"guess"', '"guess": 1, "guess"'),
    'The clue "0,0" is given twice': WRITTEN.replace('"0,1"', '"0,0"'),
    'The clue "none" is given twice': WRITTEN.replace('"0,1"', '"none"'),
    "No secret can give 2 exact, 1 misplaced": WRITTEN.replace('"0,1"', '"2,1"'),
    '"clues" is an object': '{"rules": "3x4r", "tree": {"guess": "AAB", "clues": [1]}}',
    'A node is an object with a "guess"': WRITTEN.replace('"guess"', '"move"'),
    'after AAA=0,0: "Z" is not a color': nested(2).replace("BBB", "BBZ"),
    "repeats are off": nested(2).replace("3x4r", "3x6u"),
    "the limit is 30 guesses": nested(31),
    "nested too deeply": nested(200_000),
    "the limit is 3,000,000 brackets and commas": "[" + "{}," * 1_500_000 + "0]",
}


@pytest.mark.parametrize("words", MALFORMED)
def test_a_malformed_file_gets_one_line_that_names_the_fault(check, words):
    status, out, err = check(MALFORMED[words])
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_a_game_of_thirty_guesses_is_read(check):
    assert check(nested(30)).status == 1


def test_a_file_over_the_limit_is_refused(check, monkeypatch):
    monkeypatch.setattr(tree_file, "MAX_MEGABYTES", 1)
    assert check(WRITTEN.ljust(10**6)).status == 0
    assert "too large: the limit is 1 MB" in check(WRITTEN.ljust(10**6 + 1)).err


@pytest.mark.parametrize("path", ["no/such.json", "."])
def test_a_file_that_cannot_be_read_is_named(path):
    status, _, err = codebreaker(f"check {path}")
    assert (status, f'TREE: cannot read "{path}"' in err) == (2, True)


def test_it_needs_neither_numpy_nor_numba():
    program = (
        "import sys; sys.modules['numpy'] = sys.modules['numba'] = None\n"
        "from codebreaker.cli.main import main; main()"
    )
    command = [sys.executable, "-c", program, "check", "-", "--json"]
    assert json.loads(subprocess.check_output(command, input=WRITTEN, text=True))["total"] == 216
