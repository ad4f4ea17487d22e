import datetime

import pytest

from codebreaker import InputError, Puzzle
from codebreaker.calls.catalog import CATALOG
from codebreaker.calls.moves import Guess, Replay, Resume
from codebreaker.calls.opening import Known, Open, open_address
from codebreaker.calls.play import Play, Start, play, start
from codebreaker.calls.snapshot import Clock, Snapshot
from tests.web.calls import SECRET, snapshot

LINK = "seed=42&rules=4x6r"
LATER = Clock(started="2026-03-30T08:00:00Z", date="2026-03-30")


def known(*guesses, spent=False, **changes):
    kept = Snapshot(**snapshot(*guesses, **changes))
    return Known(variant="color", rules="4x6r", seed=kept.seed, round=kept, spent=spent)


def opened(query=LINK, page="color", **fields):
    return open_address(Open(page=page, query=query, now=LATER, **fields))


def test_a_link_continues_its_puzzles_round_and_gives_it_the_claim():
    reply = opened("utm=x&rules=4X6R&claim=4&seed=+42", known=known("AABB"))
    assert (reply.view.round.id, reply.view.round.guesses) == ("a-round", ["AABB"])
    assert (reply.challenged, reply.view.address) == (True, "color?seed=42&claim=4&rules=4x6r")
    assert reply.view.secret is None


def test_what_is_known_of_another_puzzle_is_ignored():
    played = opened(known=known("AABB", seed="43", spent=True)).view.round
    assert (played.seed, played.guesses, played.practice) == ("42", [], [])


def test_a_bare_path_opens_what_is_known_or_else_a_new_puzzle():
    assert opened("s=09", known=known("AABB")).view.round.id == "a-round"
    assert opened("", rules="5x8u").view.round.rules == "5x8u"
    assert opened("", "shapes", rules="5x8u").view.round.rules == "4x6u"
    assert opened("", "daily").view.address == "daily?seed=daily-2026-03-30&rules=4x6r"


def test_a_spent_puzzle_goes_on_as_practice_but_its_ending_stands():
    assert opened(known=known("AABB", spent=True)).view.round.practice == ["repeated"]
    assert opened(known=known(SECRET, spent=True)).view.share.score == "1/12"


def test_an_illegal_round_is_called_damaged_and_the_link_still_opens():
    reply = opened(known=known(SECRET, "AABB"))
    assert (reply.damaged, reply.view.round.seed, reply.view.rows) == (True, "42", [])


def test_notices_tell_of_an_unreadable_claim_and_of_tomorrows_daily():
    assert "unreadable" in opened(f"claim=lots&{LINK}").notices[0]
    assert "tomorrow" in opened("seed=daily-2026-03-31&rules=4x6r").notices[0]
    assert opened("seed=daily-2026-03-30&rules=4x6r").notices == []


def test_an_earlier_daily_is_played_on_the_dailys_page_and_says_once_that_it_does_not_count():
    seed = "daily-2025-12-31"
    query = f"seed={seed}&rules=4x6r"
    fresh, begun = opened(query), opened(query, known=known("AABB", seed=seed))
    assert (fresh.view.day, fresh.view.daily) == ("2025-12-31", False)
    assert fresh.view.address == begun.view.address == f"daily?{query}"
    assert "does not count for your streak" in fresh.notices[0]
    assert begun.notices == []


@pytest.mark.parametrize(
    "query",
    [
        "seed=daily-2026-02-30&rules=4x6r",
        "seed=daily-20260329&rules=4x6r",
        "seed=2026-03-29&rules=4x6r",
        "seed=daily-2026-03-29&rules=5x8r",
    ],
)
def test_a_puzzle_that_only_looks_like_a_daily_is_an_ordinary_one(query):
    reply = opened(query)
    assert (reply.view.day, reply.view.address, reply.notices) == (None, f"color?{query}", [])


@pytest.mark.parametrize(("guesses", "date"), [([], "2026-03-30"), (["CCDD"], "2026-03-29")])
def test_a_round_takes_its_date_at_its_first_guess(guesses, date):
    move = Play(round=known(*guesses).round, move=Guess("guess", "AABB"), now=LATER)
    assert play(move).round.date == date
    assert opened(known=known(*guesses)).view.round.date == date


def test_resuming_and_replaying_each_make_a_new_practice_round():
    resumed = play(Play(round=known("AABB").round, move=Resume("resume", LATER))).round
    replayed = play(Play(round=known(SECRET).round, move=Replay("replay", LATER))).round
    assert (resumed.guesses, resumed.practice) == (["AABB"], ["resumed"])
    assert (replayed.guesses, replayed.practice) == ([], ["repeated"])
    assert len({"a-round", resumed.id, replayed.id}) == 3
    with pytest.raises(InputError, match="once the game is over"):
        play(Play(round=resumed, move=Replay("replay", LATER)))


@pytest.mark.parametrize(
    "seed", ["\u200b", "\u3164", "\u2800", "\u200d \ufe0f", "ma\xadple"], ids=ascii
)
def test_an_invisible_seed_cannot_be_typed_but_still_opens(seed):
    puzzle = {"variant": "color", "rules": "4x6r", "seed": seed, "now": LATER}
    with pytest.raises(InputError, match="invisible"):
        start(Start(**puzzle, typed=True))
    assert opened(f"seed={seed}&rules=4x6r").view.link == start(Start(**puzzle)).link


@pytest.mark.parametrize(
    "seed", ["👩\u200d🚀", "❤\ufe0f", "می\u200cروم", "e\u0301", "."], ids=ascii
)
def test_joiners_and_accents_in_a_visible_seed_are_welcome(seed):
    assert start(Start(variant="color", rules="4x6r", seed=seed, typed=True, now=LATER)).round.seed


def test_the_catalog_names_each_days_puzzle():
    daily, puzzle = CATALOG.daily, Puzzle.daily(datetime.date(2031, 1, 1))
    named = (daily.variant, daily.rules, daily.seed.format(date="2031-01-01"))
    assert named == (puzzle.variant, str(puzzle.rules), puzzle.seed)


WON_IN_2 = ("AABB", SECRET)
ANSWERS = "This answers a challenge of 2 guesses. Your friend "


@pytest.mark.parametrize(
    ("guesses", "counts", "to_the_challenger", "to_anyone"),
    [
        ([SECRET], "claim=1&against=2", "Your friend wins by 1", "took 1, and wins by 1."),
        (["CCDD", SECRET], "claim=2&against=2", "A tie", "took 2 too, so it is a tie."),
        (
            ["CCDD", "EEFF", SECRET],
            "claim=3&against=2",
            "You win by 1",
            "took 3, so the challenger",
        ),
        (["CCDD"] * 12, "against=2", "You win, with 2", "did not solve it, so the challenger"),
    ],
)
def test_a_reply_says_who_won_wherever_it_is_opened(guesses, counts, to_the_challenger, to_anyone):
    friend = known(*guesses, claim=2)
    reply = opened(known=friend).view.share.reply
    assert reply == f"color?seed=42&{counts}&rules=4x6r"
    query = reply.removeprefix("color?")
    back, elsewhere = opened(query, known=known(*WON_IN_2)), opened(query)
    (said,) = filter(None, [back.view.rivalry, *back.notices])
    assert said.startswith(to_the_challenger)
    assert elsewhere.notices[0].startswith(ANSWERS + to_anyone)
    assert back.view.share.reply is None
    assert back.address == elsewhere.address == reply
    assert opened(query, known=friend).view.rivalry == opened(known=friend).view.rivalry


def test_a_players_own_challenge_is_no_tie_and_leaves_a_friends_claim_alone():
    for claim in (None, 5):
        own = opened("seed=42&claim=2&rules=4x6r", known=known(*WON_IN_2, claim=claim))
        assert (own.view.round.claim, own.challenged) == (claim, False)
        assert "your own" in own.notices[0]


def test_giving_up_on_a_challenge_can_be_sent_back_and_practice_cannot():
    given_up = opened(known=known("AABB", revealed=True, claim=2)).view.share
    assert (given_up.reply, given_up.has_moves) == ("color?seed=42&against=2&rules=4x6r", True)
    hinted = opened(known=known(*WON_IN_2, practice=["hinted"], claim=2)).view.share
    assert (hinted.reply, hinted.has_moves) == (None, False)


def test_a_loss_that_answers_no_claim_can_be_sent_back_too():
    lost = known(*["CCDD"] * 12)
    reply = opened(known=lost).view.share.reply
    assert reply == "color?seed=42&lost=1&rules=4x6r"
    query = reply.removeprefix("color?")
    assert (opened(query).notices, opened(query).address) == (
        ["Your friend did not solve it."],
        reply,
    )
    assert opened(query, known=known(*WON_IN_2)).notices[0].startswith("You win, with 2 guesses")
    assert "your own" in opened(query, known=lost).notices[0]


def test_a_code_is_practice_for_its_maker_who_is_told_how_a_friend_did():
    made = Known(variant="color", rules="4x6r", seed="42", made=True)
    broken, held = (opened(f"{LINK}&{news}", known=made) for news in ("claim=4", "lost=1"))
    view = broken.view
    assert view.why_practice == "you set this code"
    code = "It was Fuchsia, Emerald, Fuchsia, Chili."
    assert broken.notices == [f"A friend broke your code in 4 guesses. {code}"]
    assert held.notices == [f"Your code held: your friend did not solve it. {code}"]
    won = play(Play(round=view.round, move=Guess("guess", SECRET)))
    assert (won.share.link, won.share.reply) == (f"color?{LINK}", None)
