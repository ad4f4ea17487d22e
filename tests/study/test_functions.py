import functools
import itertools
import math
import pickle
import random
import subprocess
import sys
from collections import Counter, defaultdict

import numpy
import pytest

from codebreaker import InputError, Rules, score, study
from codebreaker.game.codes import code_space
from codebreaker.study.measures import guesses_by_sizes
from tests.solver import naive
from tests.sweep import thorough


def first_possible(rows):
    return study.fitting("3x4r", rows)[0]


@pytest.mark.parametrize("name", [thorough("4x6r"), "3x10u", "5x3r", "4x4u"])
def test_the_sizes_of_every_guess_are_those_found_one_by_one(name):
    rules, rng = Rules.parse(name), random.Random(name)
    every = list(rules.codes())
    chosen = rng.sample(range(rules.size), 20)
    expected = defaultdict(int)
    for index, guess in enumerate(every):
        sizes = Counter(score(every[code], guess) for code in chosen).values()
        expected[tuple(sorted(sizes, reverse=True))] |= 1 << index
    assert guesses_by_sizes(code_space(rules), sum(1 << code for code in chosen)) == expected


def test_the_largest_part_as_a_measure_is_knuths_strategy():
    result = study.evaluate("4x6r", max)
    assert (result.total, result.worst, result.histogram) == (5801, 5, [1, 6, 62, 533, 694])
    assert result.tree == study.evaluate("4x6r", "knuth").tree


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("expected-size", lambda sizes: numpy.square(sizes).sum()),
        ("most-parts", lambda parts: [-len(parts)]),
        ("first-possible", lambda rows: study.fitting("4x6u", rows)[0].lower()),
    ],
)
@pytest.mark.parametrize("opening", [None, "f e d c"])
def test_a_function_plays_the_same_tree_as_its_built_in_twin(name, function, opening):
    ours, theirs = (study.evaluate("4x6u", each, opening=opening) for each in (function, name))
    assert (ours.tree, ours.histogram) == (theirs.tree, theirs.histogram)
    assert ours.tree["guess"] == ("FEDC" if opening else "ABCD")
    assert naive.replay(ours.rules, ours.tree) == ours.histogram


def test_a_function_of_the_rows_is_asked_each_turn_once_and_nothing_else():
    asked = []

    def recorded(history):
        asked.append(history)
        return first_possible(history)

    study.evaluate("3x4r", recorded)
    assert len(asked) == len(set(asked)) == 64
    assert asked[:2] == [(), (("AAA", (0, 0)),)]


def test_after_an_opening_a_function_always_has_a_row():
    def follows(history):
        assert history[0].guess == "ABC"
        return first_possible(history)

    twin = study.evaluate("3x4r", "first-possible", opening="ABC")
    assert study.evaluate("3x4r", follows, opening="123").tree == twin.tree


def test_a_function_of_the_rows_may_waste_a_guess():
    def repeats(rows):
        return "AAA" if len(rows) < 2 else first_possible(rows)

    assert (
        study.evaluate("3x4r", repeats).total == study.evaluate("3x4r", first_possible).total + 63
    )


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda rows: "AAZ", "returned 'AAZ' at the opening, which is not a legal guess in 3x4r"),
        (lambda rows: "AA" if rows else "ABC", "'AA' after ABC=0,0, which .* this has 2"),
        (lambda rows: 112, "returned 112 at the opening, .* A code is text"),
        (lambda rows: "AAB", r"never ends.* 30 guesses.* after AAB=0,0 .* … .* not found CCC"),
        (len, "len never ends: after AAA=0,0 it keeps guessing AAA.* return its negative"),
        (lambda _: None, r"a guess .* or a number .* rows \(\), it returned None"),
        (lambda past: study.fitting("3x4r", past), r"returned \['AAA', .* it raised InputError"),
        (lambda parts: math.nan, r"Given the sizes \(27, 27, 9, 1\), it returned nan"),
        (lambda sizes: "A", "returned 'A'. A measure returns"),
    ],
)
def test_a_faulty_function_is_told_what_it_did_and_where(function, words):
    with pytest.raises(InputError, match=words):
        study.evaluate("3x4r", function)


@pytest.mark.parametrize(
    ("function", "note"),
    [
        (lambda rows: 1 / 0 if rows else "ABC", "was asked for a guess after ABC=0,0"),
        (lambda sizes: 1 / (len(sizes) - 1), "was given the sizes"),
        (lambda anything: 1 / 0, "division by zero"),
    ],
)
def test_an_error_in_a_function_stays_its_own(function, note):
    with pytest.raises(ZeroDivisionError, match=note):
        study.evaluate("3x4r", function)


@pytest.mark.parametrize("strategy", [first_possible, lambda sizes: 0, "first-possible"])
def test_a_limit_is_kept_or_reported_by_every_kind(strategy):
    assert study.evaluate("3x4r", strategy, max_guesses=6).worst == 6
    with pytest.raises(study.OverLimitError, match="needs more than 5 guesses"):
        study.evaluate("3x4r", strategy, max_guesses=5)


@pytest.mark.parametrize("strategy", [max, "knuth"])
@pytest.mark.parametrize(
    ("options", "words"),
    [({"opening": "AAAA"}, 'opening "AAAA"'), ({"max_guesses": 0}, "whole number from 1")],
)
def test_bad_options_are_refused_for_every_kind(strategy, options, words):
    with pytest.raises(InputError, match=words):
        study.evaluate("3x4r", strategy, **options)


@pytest.mark.parametrize("strategy", [functools.partial(max), " Knuth"])
def test_a_result_can_be_pickled_with_its_tree(strategy):
    result = study.evaluate("3x4r", strategy)
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, copy.tree) == (result, result.tree)


def test_a_function_needs_neither_numpy_nor_numba():
    program = (
        "import sys; sys.modules['numpy'] = sys.modules['numba'] = None\n"
        "from codebreaker import study; print(study.evaluate('3x4r', max).total)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "216\n"


def test_a_function_of_the_codes_is_refused_and_not_taken_for_a_measure():
    with pytest.raises(InputError, match=r"get the codes from study\.fitting"):
        study.evaluate("4x6r", lambda codes: codes[0])


def test_ten_symbols_are_digits_in_a_message():
    with pytest.raises(InputError, match=r"after 012=0,0, .* “1” is used twice"):
        study.evaluate("3x10u", lambda rows: "112" if rows else "012")


@pytest.mark.parametrize(
    ("source", "vary"),
    [
        (lambda: random.Random(1), lambda rng: rng.random()),
        (lambda: random.Random(1), lambda rng: rng.random() < 0.01),
        (itertools.count, next),
        (itertools.count, lambda calls: next(calls) > 100),
    ],
    ids=["random", "seldom random", "counting", "changing its mind"],
)
def test_a_measure_that_is_random_or_keeps_state_is_refused(source, vary):
    state = source()
    with pytest.raises(InputError, match=r"two different scores.* take `rows`"):
        study.evaluate("3x4r", lambda sizes: (max(sizes), int(1e6 * vary(state))))


def test_a_random_function_of_the_rows_gets_the_total_of_the_tree_that_it_played():
    rng = random.Random(1)
    result = study.evaluate("3x4r", lambda rows: rng.choice(study.fitting("3x4r", rows)))
    assert naive.replay(result.rules, result.tree) == result.histogram
