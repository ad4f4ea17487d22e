from collections import Counter
from contextlib import suppress

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker import InputError, Puzzle, score
from codebreaker.game.rows import read_clue, read_rows
from codebreaker.game.rules import CLASSIC_RULES, Rules
from tests.game.samples import VECTORS, codes


@pytest.mark.parametrize("case", VECTORS["clues"])
def test_clues_match_the_independent_vectors(case):
    assert score(case["secret"], case["guess"]) == tuple(case["clue"])


@given(st.sampled_from(CLASSIC_RULES), st.data())
def test_a_clue_counts_matches_and_shared_pegs_whichever_code_is_hidden(rules, data):
    secret, guess = data.draw(codes(rules)), data.draw(codes(rules))
    clue = score(secret, guess)
    assert clue.exact == sum(a == b for a, b in zip(secret, guess, strict=True))
    assert sum(clue) == (Counter(secret) & Counter(guess)).total()
    assert clue == score(guess, secret) == read_clue(rules, clue)
    assert (clue.exact == rules.positions) == (secret == guess)


@given(st.sampled_from(CLASSIC_RULES), st.data())
def test_a_clue_says_nothing_of_which_positions_earned_it(rules, data):
    secret, guess = data.draw(codes(rules)), data.draw(codes(rules))
    order = data.draw(st.permutations(range(rules.positions)))
    shuffled = ["".join(code[place] for place in order) for code in (secret, guess)]
    assert score(*shuffled) == score(secret, guess)


@pytest.mark.parametrize(
    "typed", ["abca", "1231", " A B C A\r\n", "a,b,c,a", "1-2-3-1", "amber, Blue CHILI a"]
)
def test_a_code_is_read_as_people_type_it(typed):
    assert score("AABC", typed, "4x6r") == (1, 3)


def test_with_rules_digits_are_read_as_a_game_reads_them():
    puzzle = Puzzle("digits", Rules.parse("3x10u"), "12")
    assert score(puzzle.secret, "417", puzzle.rules) == (1, 0)
    assert score("978", "898", "3x10u") == (1, 1)
    with pytest.raises(InputError, match="“8” is used twice"):
        score("898", "978", "3x10u")
    with pytest.raises(InputError, match="Give the rules"):
        score(puzzle.secret, "417")
    with pytest.raises(InputError, match="not a color in this game"):
        score("AABC", "AABG", "4x6r")


@given(st.sampled_from(["3x10u", "4x10r", "4x6r", "4x9u"]).map(Rules.parse), st.data())
def test_without_rules_letters_beside_digits_are_scored_rightly_or_refused(rules, data):
    secret, guess = data.draw(codes(rules)), data.draw(codes(rules))
    right, digits = score(secret, guess), rules.in_digits(guess)
    assert score(rules.in_digits(secret), digits) == score(secret, digits, rules) == right
    for typed in (digits, guess[0] + digits[1:]):
        with suppress(InputError):
            assert score(secret, typed) == right


def test_letters_beside_digits_need_no_rules_if_the_clue_is_the_same_either_way():
    assert score("AABB", "5566") == (0, 0)


@pytest.mark.parametrize("guess", ["", "ABC", "ABZD", "AB_D", None, "A" * 1000], ids=range(6))
def test_scoring_refuses_what_is_no_code(guess):
    with pytest.raises(InputError):
        score("AABC", guess)


@pytest.mark.parametrize(
    ("rules", "clue", "cause"),
    [
        ("4x6r", (3, 1), "nowhere else to go"),
        ("4x6r", (3, 2), "only 4 positions"),
        ("4x6r", (-1, 0), "negative"),
        ("6x6u", (1, 2), "add up to 6"),
        ("4x6u", (0, 1), "share at least 2"),
        ("4x6r", ("1", "1"), "two whole numbers"),
    ],
)
def test_a_clue_that_no_secret_gives_is_refused_by_name(rules, clue, cause):
    with pytest.raises(InputError, match=f"Row 1: .*{cause}"):
        read_rows(Rules.parse(rules), [(Rules.parse(rules).code_at(0), clue)])


def test_a_clue_may_be_any_kind_of_whole_numbers_and_rows_must_be_a_list():
    rules = Rules.parse("4x6r")
    assert repr(read_clue(rules, numpy.array([1, 2]))) == "Clue(exact=1, misplaced=2)"
    with pytest.raises(InputError, match="Rows are a list"):
        read_rows(rules, None)
