import datetime

import pytest

from codebreaker import InputError, Puzzle
from codebreaker.game.commentary import rivalry
from codebreaker.game.share import share
from tests.game.samples import NOW, SHAPES, played


def test_revealing_makes_a_round_practice_and_keeps_its_id():
    first = played("AABB")
    revealed = first.reveal()
    assert (first.why_practice, revealed.practice, revealed.id) == (None, ("revealed",), first.id)


def test_a_reason_from_a_later_release_is_kept_and_none_is_listed_twice():
    marked = played(practice=("timed", "hinted")).as_practice("hinted")
    assert marked.why_practice == "it is marked timed and you took a hint"


def test_restart_and_retry_begin_new_practice_rounds():
    won = played("AABB", "CDEF", "FEFC")
    restarted, retried = won.restart(NOW), won.retry(2, NOW)
    assert (restarted.game.guesses, restarted.practice) == ((), ("restarted",))
    assert (retried.game.guesses, retried.practice) == (("AABB",), ("retried",))
    assert len({won.id, restarted.id, retried.id}) == 3


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda: played(puzzle=SHAPES).restart(NOW), "no restart"),
        (lambda: played("AABB").retry(1, NOW), "once the game is over"),
        (lambda: played("FEFC").retry(2, NOW), "no row 2"),
        (lambda: played(puzzle=SHAPES).challenged(9), "1 to 8"),
    ],
)
def test_a_move_that_the_round_does_not_allow_is_refused(move, cause):
    with pytest.raises(InputError, match=cause):
        move()


def test_only_the_puzzle_of_the_rounds_own_date_is_the_daily():
    assert played(puzzle=Puzzle.daily(NOW.date)).is_daily
    assert not played(puzzle=Puzzle.daily(datetime.date(2026, 3, 28))).is_daily


def test_a_solved_first_attempt_shares_its_score_and_clues_alone():
    shared = share(played("AABB", "ECFF", "FEFC"))
    assert shared.link == "color?seed=42&claim=3&rules=4x6r"
    assert shared.text.splitlines() == [
        "Color Codebreaker 3/12",
        "4 of 6 colors, repeats · seed 42",
        "▫️▫️▫️▫️",
        "🟢🟡🟡🟡",
        "🟢🟢🟢🟢",
    ]


def test_the_text_for_chats_names_a_daily_by_its_date_and_shapes_by_the_seed_alone():
    daily = Puzzle.daily(datetime.date(2026, 3, 8))
    lines = share(played(daily.secret, puzzle=daily)).text.splitlines()
    assert lines == ["Codebreaker daily 1/12", "8 Mar 2026", "🟢🟢🟢🟢"]
    assert share(played("DFEB", puzzle=SHAPES)).text.startswith("Code Breaker 1/8\nseed 42\n")


def test_a_loss_shares_its_result_and_practice_only_the_puzzle():
    lost, practice = share(played(*["AAAA"] * 12)), share(played("FEFC", practice=("resumed",)))
    assert lost.link == practice.link == "color?seed=42&rules=4x6r"
    assert (lost.score, practice.score, practice.text) == ("X/12", None, None)
    assert "lost game" in lost.about
    assert "resumed" in practice.about


@pytest.mark.parametrize(
    ("guesses", "verdict"),
    [
        (["FEFC"], "You beat your friend by 1"),
        (["AAAA", "FEFC"], "A tie"),
        (["AAAA", "AAAA", "FEFC"], "Your friend wins by 1"),
        (["AAAA"] * 12, "Your friend wins, with 2 guesses"),
    ],
)
def test_a_challenge_ends_with_how_the_two_compare(guesses, verdict):
    assert rivalry(played(*guesses, claim=2)).startswith(verdict)
