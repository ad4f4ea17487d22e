import gzip
import json

import pytest

from codebreaker.game.rules import Rules
from codebreaker.solver import book, write_books
from codebreaker.solver.compiled import CompiledSolver
from codebreaker.solver.evaluation import evaluate
from codebreaker.solver.strategies import WITHIN_REACH, Strategy
from tests.solver import naive
from tests.sweep import sweep

# The totals in docs/solver.md. A better book lowers them in both places.
TOTALS = {
    **{"4x6r": 5625, "4x7r": 11228, "4x8r": 20471, "4x6u": 1446, "4x7u": 3639, "4x8u": 7817},
    **{"5x6r": 36721, "5x7r": 85653, "5x8r": 178350, "5x6u": 3434, "5x7u": 12305, "5x8u": 34444},
    **{"6x6r": 240639, "6x7r": 653122, "6x8r": 1547578},
    **{"6x6u": 3924, "6x7u": 29123, "6x8u": 118243},
    **{"3x3u": 15, "3x4r": 206, "3x8r": 2359, "3x10u": 3575, "3x10r": 5242, "4x5r": 2463},
    **{"4x10u": 26274, "5x4r": 3954, "5x5r": 13496, "6x4r": 17281, "4x10r": 55632},
}
MOST_GUESSES = 8


def entries(folder, rules):
    return json.loads(gzip.decompress((folder / f"{rules}.json.gz").read_bytes()))


@pytest.mark.parametrize("rules", sweep(" ".join(TOTALS)), ids=str)
def test_the_coach_reaches_the_total_that_it_promises_against_every_secret(rules):
    evaluation = evaluate(rules, Strategy.BEST)
    assert naive.replay(rules, evaluation.tree()) == evaluation.histogram
    assert evaluation.total == TOTALS[str(rules)]
    assert len(evaluation.histogram) <= MOST_GUESSES


@pytest.mark.parametrize("rules", [*map(Rules.parse, TOTALS)], ids=str)
def test_the_opening_promises_that_total_and_says_whether_it_is_proven(rules):
    guess, proven = CompiledSolver().choose(rules, ())
    opening = CompiledSolver().appraise(rules, (), guess)
    assert round(opening.expected * rules.size) == TOTALS[str(rules)]
    assert proven == (str(rules) in WITHIN_REACH)


def test_the_books_fit_in_a_megabyte():
    assert 0 < sum(path.stat().st_size for path in book.FOLDER.iterdir()) <= 1_000_000


def test_the_command_writes_the_committed_book_again(tmp_path):
    write_books.main(["4x8u", "--folder", str(tmp_path)])
    assert entries(tmp_path, "4x8u") == entries(book.FOLDER, "4x8u")


def test_a_book_written_with_little_effort_still_beats_the_classic_strategies(tmp_path):
    rules = Rules.parse("5x9u")
    total = write_books.write_book(tmp_path, rules, effort=1)
    assert entries(tmp_path, rules)[""][1:] == [total, False]
    assert total < evaluate(rules, Strategy.MOST_PARTS).total
