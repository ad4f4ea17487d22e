import pytest

from codebreaker import InputError, Rules, coach, score, study

ROWS = [("AABB", (1, 0)), ("ACDD", (0, 2))]


def test_the_codes_that_fit_are_those_that_score_as_the_rows_say():
    codes = Rules.parse("4x6r").codes()
    expected = [code for code in codes if all(score(code, guess) == clue for guess, clue in ROWS)]
    assert study.fitting("4x6r", ROWS) == expected
    assert study.fitting(Rules(4, 6, True), [("1122", "1B0W"), ("a c d d", "--")]) == expected


def test_with_ten_symbols_digits_mean_themselves():
    rows = {"682": "1,0", "614": "0,1", "206": "0,2", "738": "0,0", "780": "0,1"}
    assert study.fitting("3x10u", rows.items()) == ["AEC"]


def test_a_given_row_may_repeat_a_peg_where_the_code_may_not():
    rows = {"614": "0,0", "825": "0,1", "407": "0,1", "898": "1,1"}.items()
    assert study.fitting("3x10u", rows) == [coach.suggest("3x10u", rows).guess] == ["JHI"]


def test_a_partition_has_knuths_sizes_and_puts_each_code_under_its_clue():
    parts = study.partition("4x6r", [], "1122")
    assert [len(parts[0, misplaced]) for misplaced in range(5)] == [256, 256, 96, 16, 1]
    assert sum(map(len, parts.values())) == 1296
    assert all(score(code, "AABB") == clue for clue, part in parts.items() for code in part)


def test_rows_that_disagree_leave_nothing():
    rows = [("AABB", (0, 0)), ("AAAA", (1, 0))]
    assert (study.fitting("4x6r", rows), study.partition("4x6r", rows, "ABCD")) == ([], {})


def test_an_illegal_guess_has_no_partition():
    with pytest.raises(InputError, match="repeats are off"):
        study.partition("4x6u", [], "AABB")
