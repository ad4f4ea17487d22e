import subprocess
import sys
from importlib.metadata import version

import pytest

from codebreaker.cli.main import with_command
from tests.cli.terminal import codebreaker


def test_with_no_command_it_serves():
    assert with_command([]) == ["serve"]
    assert with_command(["--port", "9000"]) == ["serve", "--port", "9000"]
    assert with_command(["solve", "4x6r"]) == ["solve", "4x6r"]


def test_it_runs_as_a_module_and_knows_its_version():
    command = [sys.executable, "-m", "codebreaker.cli", "--version"]
    expected = f"codebreaker {version('codebreaker-games')}\n"
    assert subprocess.check_output(command, text=True) == expected


@pytest.mark.parametrize("command", ["", "serve", "solve", "review", "evaluate", "check"])
def test_every_help_has_examples(command):
    status, out, _ = codebreaker(f"{command} --help")
    assert status == 0
    assert out.split("Examples:")[1].split()[0] == "codebreaker"


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("slove", "'slove'"),
        ("--port many", "--port"),
        ("--colour", "--colour"),
        ("solve", "RULES"),
        ("solve 4x6", "RULES: The rules 4x6 lack their last letter"),
        ("solve 9x9r", "RULES"),
        ("solve 4x6r --variant shapes", "--variant"),
        ("solve 4x6r AABB", 'Row 1, "AABB"'),
        ("solve 4x6r AABB=1,1 AABZ=0,0", 'Row 2, "AABZ=0,0": "Z"'),
        ("solve 4x6r AABB=3,1", "No secret can give 3 exact, 1 misplaced"),
        ("solve 4x6r AABB=1,-1", '"1,-1"'),
        ("solve 4x6r AABB=1,1,1", '"1,1,1"'),
        ("solve 4x6r 'AABB=1 green, 2 white'", "exact, then misplaced"),
        ("solve 4x6r AABB=2B", "Write 2B0W or 0A2B"),
        ("solve 4x6r 'AAB 2B1W'", "A code has 4 colors, and this has 3"),
        ("solve 4x6r 'AAB 1 0'", "A code has 4 colors, and this has 3"),
        ("solve 3x10u 42,1,0", "A code has 3 digits, and this has 2"),
        ("solve 4x6r AABB,n/a,0", "A clue is exact, then misplaced"),
        ("review 4x6u --secret ABCD AABB", "repeats are off"),
        ("solve 4x6r " + "AABB=1,1 " * 31, "the limit is 30"),
        ("solve 4x6r " + "A" * 5000, "too long"),
        ("solve 4x6r -i --json", "--json"),
        ("solve 4x6r '[red]\x1b[2J=1,1'", "[red]\\x1b[2J"),
        ("solve 4x6r '--\x1b[2J\nx'", "\\x1b[2J"),
        ("review 4x6r AABB", "--secret"),
        ("review 4x6r --secret FEF", "--secret: A code has 4 colors"),
        ("review 4x6r --secret FEFC AABB AAB", "Guess 2"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_bad_input_gets_one_line_that_names_it(line, named):
    status, out, err = codebreaker(line)
    assert (status, out) == (2, "")
    assert named in err
    assert err.removesuffix("\n").isprintable()
