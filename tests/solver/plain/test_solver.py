"""The plain solver, beside the compiled one."""

import gzip
import subprocess
import sys
from random import Random

import pytest

from codebreaker.game.rows import Row
from codebreaker.game.rules import LEGAL_RULES, Rules
from codebreaker.solver import best, book, write_books
from codebreaker.solver.compiled import CompiledSolver
from codebreaker.solver.plain import PlainSolver
from tests.solver import naive
from tests.sweep import sweep, thorough

PLAIN, COMPILED = PlainSolver(), CompiledSolver()

ALONE = """
import sys

sys.path.insert(0, sys.argv[1])
from codebreaker import Rules
from codebreaker.solver.plain import PlainSolver

for rules in map(Rules.parse, ("4x6r", "4x7r")):
    print(round(PlainSolver().appraise(rules, (), "ABCD").expected * rules.size))
"""


def random_moves(rules, random, turns):
    """The rows before each guess of a game of random guesses, and that guess."""
    secret, *guesses = random.sample(naive.legal(rules), min(1 + turns, rules.size))
    rows = tuple(Row(guess, naive.score(secret, guess)) for guess in guesses)
    return [(rows[:turn], guess) for turn, guess in enumerate(guesses)]


@pytest.mark.parametrize("rules", best.TABLED, ids=str)
def test_the_small_games_get_the_compiled_solvers_guess_and_cost(rules):
    random = Random(24)
    for _ in range(6 if rules in best.DEFAULT_GAMES else 2):
        for rows, guess in random_moves(rules, random, 5):
            assert PLAIN.appraise(rules, rows, guess) == COMPILED.appraise(rules, rows, guess)


@pytest.mark.parametrize(
    "guesses", ["FFFF FFFF EEEE", "FFFF FFEE DDDD", "FFFF FFFF FFFF", "EFFF FFFF AAAA"]
)
def test_guesses_that_tell_little_or_nothing_are_judged_exactly_too(guesses):
    rules = Rules.parse("4x6r")
    rows = tuple(Row(guess, naive.score("BCCA", guess)) for guess in guesses.split())
    for turn, (guess, _) in enumerate(rows):
        asked = rules, rows[:turn], guess
        assert PLAIN.appraise(*asked) == COMPILED.appraise(*asked)


@pytest.mark.parametrize(
    "rules", sweep("4x8r 5x6r 5x8u 6x6u 6x8r 5x10u 6x4r", "4x8r 5x6r 6x6u"), ids=str
)
def test_elsewhere_what_is_called_proven_is_exact_and_an_estimate_is_near(rules):
    proofs = []
    for rows, guess in random_moves(rules, Random(25), 9):
        plain, compiled = (solver.appraise(rules, rows, guess) for solver in (PLAIN, COMPILED))
        proofs.append(plain.proven)
        assert plain.best == rules.read_code(plain.best)
        if plain.proven and compiled.proven:
            assert plain == compiled
        assert plain.cost == pytest.approx(compiled.cost, abs=0.25)
        assert plain.expected == pytest.approx(compiled.expected, rel=0.05)
        assert COMPILED.appraise(rules, rows, plain.best).cost < 0.1
    assert proofs[-1]
    assert not all(proofs)


@pytest.mark.parametrize("rules", LEGAL_RULES, ids=str)
def test_every_opening_is_ready_in_a_book_or_a_table(rules):
    assert (book.look_up(rules, ()) is None) == (rules in best.ALWAYS_EXACT)
    assert PLAIN.choose(rules, ()) == COMPILED.choose(rules, ())


def test_it_follows_the_book_from_any_spelling_of_the_opening():
    rules = Rules.parse("5x8r")
    opening = COMPILED.choose(rules, ()).guess.translate(str.maketrans("ABCDEFGH", "HGFEDCBA"))
    rows = (Row(opening[::-1], naive.score("ABCDE", opening[::-1])),)
    assert PLAIN.choose(rules, rows) == COMPILED.choose(rules, rows)


@pytest.mark.parametrize("name", ["3x4u", thorough("4x6u")])
def test_the_command_writes_the_committed_table_again(tmp_path, name):
    write_books.main([name, "--folder", str(tmp_path)])
    [written] = tmp_path.iterdir()
    assert gzip.decompress(written.read_bytes()) == gzip.decompress(
        (book.FOLDER / written.name).read_bytes()
    )


def test_it_runs_with_no_package_installed():
    source = book.FOLDER.parents[2]
    printed = subprocess.check_output([sys.executable, "-IS", "-c", ALONE, source], text=True)
    assert printed.split() == ["5625", "11228"]
