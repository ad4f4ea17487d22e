"""Each way to install, into a clean environment outside the checkout. Needs git."""

import json
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from codebreaker.solver import kernels
from codebreaker.solver.compiled import warm_up
from tests.browser.player import COLOR
from tests.server import serve

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
UV = [sys.executable, "-m", "uv"]


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(autouse=True)
def outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


@pytest.fixture
def install(tmp_path):
    """Installs with pip into a new environment, and gives its folder of commands."""
    run(sys.executable, "-m", "venv", "clean")

    def into_clean(*requirements):
        run("clean/bin/pip", "install", "--quiet", *requirements)
        return tmp_path / "clean/bin"

    return into_clean


@pytest.fixture(scope="module")
def server():
    """`new_player` would otherwise start the checkout's server, which no test here may use."""
    return SimpleNamespace(url=None)


def assert_it_works(commands, new_player):
    command = commands / "codebreaker"
    assert run(command, "--version") == f"codebreaker {PROJECT['version']}\n"
    with serve(command=[command]) as server:
        player = new_player(server.url).open(COLOR).guess("AABB")
        player.press("Hint", "Take a hint")
        player.sees("256 codes still fit")
        player.board.focus()
        player.guess("FEFC")
        server.wait_for_solver()
        player.press("Review")
        player.sees("How the coach would have played")
    solved = json.loads(run(command, "solve", "4x6r", "AABB=0,0", "--json"))
    assert (solved["remaining"], solved["proven"]) == (256, True)


def test_the_wheel_holds_the_whole_package_and_plays(new_player, tmp_path):
    """CI runs this one, so it saves time: uv installs, and the compiled solver is copied in."""
    run(*UV, "build", "--python", sys.executable, "--out-dir", tmp_path, ROOT)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert "codebreaker/py.typed" in packed
    assert packed >= set(run("git", "ls-files", cwd=ROOT / "src").split())
    assert not [name for name in packed if "__pycache__" in name]
    run(*UV, "venv", "--python", sys.executable, "clean")
    run(*UV, "pip", "install", "--python", "clean", "--constraint", ROOT / "constraints.txt", wheel)
    warm_up()
    [installed] = tmp_path.glob("clean/lib/*/site-packages/codebreaker/solver/kernels")
    compiled, no_bytecode = (
        Path(kernels.__file__).parent / "__pycache__",
        shutil.ignore_patterns("*.pyc"),
    )
    shutil.copytree(compiled, installed / "__pycache__", ignore=no_bytecode)
    assert_it_works(tmp_path / "clean/bin", new_player)


def test_a_git_url_installs_with_the_newest_dependencies(install, new_player):
    assert_it_works(install(f"git+{ROOT.as_uri()}"), new_player)


def test_the_lowest_declared_versions_pass_the_tests(install):
    lowest = [requirement.replace(">=", "==") for requirement in PROJECT["dependencies"]]
    assert all("==" in requirement for requirement in lowest)
    python = install(*lowest, f"{ROOT}[test]") / "python"
    run(python, "-c", "from codebreaker.solver.compiled import warm_up; warm_up()")
    run(python, "-m", "pytest", "-q", "--maxfail=9", "--ignore=tests/browser", cwd=ROOT)
