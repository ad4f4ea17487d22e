import pytest

from codebreaker import InputError
from codebreaker.calls.results import Check, Reported, check_results
from tests.web.calls import SECRET, snapshot

SHAPES = {"variant": "shapes", "rules": "4x6u"}


def checked(*guesses, **fields):
    [normal] = check_results(Check(results=[Reported(**snapshot(*guesses, **fields))])).rounds
    return normal


def test_a_result_comes_back_in_normal_form():
    normal = checked(SECRET, status="won", seed=" 42", started="2026-03-29T21:04:00+00:00")
    assert (normal.seed, normal.started) == ("42", "2026-03-29T21:04:00Z")
    assert checked("DFEB", status="won", points=8, **SHAPES).guesses == ["DFEB"]


@pytest.mark.parametrize(
    ("guesses", "fields", "cause"),
    [
        (["AABB"], {"status": "won"}, "status"),
        (["AABB"], {"status": "playing"}, "status"),
        ([SECRET, SECRET], {"status": "won"}, "over"),
        (["ABCD", "DFEB"], {"status": "won", "points": 8, **SHAPES}, "points"),
        (["AABB", "DFEB"], {"status": "won", "points": 7, **SHAPES}, "repeats"),
    ],
)
def test_a_result_that_no_game_could_give_is_refused(guesses, fields, cause):
    with pytest.raises(InputError, match=cause):
        checked(*guesses, **fields)
