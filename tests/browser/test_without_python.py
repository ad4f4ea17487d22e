"""A guess is played in the page. Only the coach, and a link that is not plain, wait for Python."""

import json

import pytest
from playwright.sync_api import expect

from codebreaker import Puzzle, Rules
from tests.browser.player import COLOR, DIGITS, SHAPES, link
from tests.browser.stored import LOCAL
from tests.browser.test_duel import hand_over, start

NO_WEBCRYPTO = "delete Crypto.prototype.subtle"


def secret_of(seed):
    return Puzzle("color", Rules.parse("4x6r"), seed).secret


@pytest.mark.always_both_editions
def test_each_game_is_played_to_its_stored_result_and_streak(player):
    player.at("2026-03-29T12:00:00").lose_python()
    for path, guesses in {COLOR: "ABCD FEFC", SHAPES: "ABCD DFEB", DIGITS: "0123 2978"}.items():
        player.open(path).guess(*guesses.split()).sees("Solved in 2 guesses")
    player.press("New code").guess("0123")
    player.open("daily").guess("ABCD", "AAEF").sees("Streak: 1 day")
    assert sorted(result["points"] or 0 for result in player.results()) == [0, 0, 0, 7]
    player.sees("The coach is not ready")
    player.press("Review").sees("Trying again")
    player.regain_python().sees("How the coach would")
    expect(player.press("Close").page.locator("#accuracy")).to_contain_text("%")


@pytest.mark.always_both_editions
def test_a_hint_spends_the_first_attempt_only_when_it_arrives(player, coach):
    player.lose_python().open(COLOR).guess("AABB").press("Hint", "Take a hint").hears(
        "Trying again"
    )
    expect(player.button("Hint")).to_be_disabled()
    expect(player.guess("CCDD").reload().standing).to_have_text("First attempt")
    player.press("Hint", "Take a hint").hears("Trying again")
    player.regain_python().hears("codes still fit")
    expect(player.standing).to_have_text("Practice")


def test_a_plain_address_and_its_guesses_make_no_call_and_hold_no_secret(player):
    calls = []
    player.page.on("request", lambda request: "/api/" in request.url and calls.append(request.url))
    for path in ["color?new", "daily", SHAPES, COLOR + "&claim=3&fbclid=a-1", "color"]:
        player.open(path).guess("ABCD" if path != "color" else "AABB")
    assert calls == []
    assert "FEFC" not in player.page.content() + player.stored("round:color|4x6r|42")
    player.open("color?seed=+42&amp;rules=4X6R!").has_rows("ABCD", "AABB")
    assert calls == [f"{player.url}api/v1/link"]


def test_offline_an_illegal_guess_is_refused_at_once_and_back_brings_the_other_puzzle(player):
    player.open("color?seed=42&rules=4x6u").page.context.set_offline(True)
    player.guess("ABCD").type("aabc\n")
    player.hears("Amber is used twice")
    player.guess("CDEF", "FEDA").press("New code").has_rows()
    player.go(-1).has_rows("ABCD", "CDEF", "FEDA")


def test_a_board_that_waits_for_python_takes_no_input_and_looks_so(player):
    release = player.hold_calls("link")
    player.page.goto(player.url + link("Día"))
    player.hears("Loading")
    player.type("dddd\n")
    for part in ("#open-options", "#panels", "#submit >> xpath=.."):
        expect(player.page.locator(part)).to_have_css("opacity", "0.35")
    assert player.page.locator("[inert]").count() == 5
    expect(player.page.locator("#notes td button")).to_have_count(24)
    release()
    player.settle().has_draft("____")
    player.guess("AABB").lose_python().reload().guess(secret_of("día")).sees("Solved in 2")


def test_with_no_webcrypto_python_gives_the_secret_once(player):
    calls = []
    player.page.add_init_script(NO_WEBCRYPTO)
    player.page.on("request", lambda request: "/api/" in request.url and calls.append(request.url))
    player.open(COLOR).guess("AABB", "ECFF")
    expect(player.rows.last).to_contain_text("1 exact 3 misplaced")
    assert calls == [f"{player.url}api/v1/seed"]


def test_a_guess_stays_with_its_own_puzzle_and_the_menu_goes_where_homes_tile_does(player):
    player.open(link("mine")).guess("ABCD").open("color").guess("DDDD")
    player.open(link("friend") + "&claim=3").open(link("ended")).guess(secret_of("ended"))
    player.page.get_by_role("link", name="Play", exact=True).click()
    expect(player.seed).to_have_text("mine")
    player.has_rows("ABCD", "DDDD")
    player.open(link("friend")).has_rows()


def test_a_tab_that_has_heard_nothing_overwrites_no_move(player):
    player.page.add_init_script("addEventListener('storage', e => e.stopImmediatePropagation())")
    other = player.open(SHAPES).new_tab().open(SHAPES).guess("ABCD")
    player.page.wait_for_function(
        "localStorage['codebreaker:round:shapes|4x6u|42']?.includes('[\"A')"
    )
    player.press("Moon").has_rows("ABCD", variant="shapes")
    player.type("fab")
    other.has_draft("EFAB", variant="shapes")
    other.pause().guess("", "DFEB").page.close()
    player.page.wait_for_function("Object.keys(localStorage).some((key) => key.includes('result'))")
    player.press("Erase last").sees("Solved in 3")
    assert [result["guesses"] for result in player.results()] == [["ABCD", "EFAB", "DFEB"]]


def test_a_guess_that_crossed_with_another_tabs_is_kept_too(player):
    other = player.open(COLOR).guess("AABB").new_tab().open("help")
    before = json.loads(player.stored("round:color|4x6r|42"))
    before["round"]["guesses"].append("EEFF")
    player.guess("CCDD")
    other.store({"round:color|4x6r|42": before})
    player.has_rows("AABB", "EEFF", "CCDD")
    other.open(COLOR).has_rows("AABB", "EEFF", "CCDD")


SUBMIT_AT = """([keys, time]) => void setTimeout(() => {
  while (Date.now() < time);
  for (const key of [...keys, "Enter"])
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
})"""


@pytest.mark.parametrize("path", [COLOR, "duel"])
def test_first_guesses_that_two_tabs_make_at_one_instant_are_both_kept(player, path):
    if path == "duel":
        hand_over(start(player), "FEFC", "Player 2")
    tabs = [player.open(path), player.new_tab().open(path)]
    time = player.page.evaluate("Date.now() + 200")
    for tab, keys in zip(tabs, ["aabb", "ccdd"], strict=True):
        tab.page.evaluate(SUBMIT_AT, [keys, time])
    for tab in tabs:
        for name in ("Amber, Amber, Blue, Blue", "Chili, Chili, Daffodil, Daffodil"):
            expect(tab.rows.get_by_role("img", name=name)).to_have_count(1)


def test_a_restart_in_another_tab_does_not_bring_a_guess_back_and_focus_follows(player):
    other = player.open(COLOR).guess("AABB").new_tab().open(COLOR)
    other.press("Restart", "Restart as practice").sees("it was restarted")
    player.sees("it was restarted")
    other.settle().guess("FEFC")
    player.has_rows("FEFC")
    expect(player.headline).to_be_focused()


def test_the_warning_judges_a_whole_draft(player):
    player.lose_python().open(COLOR).guess("AABB").page.get_by_label("Warn me").click()
    player.press("Turn on the warning", "Clear row").type("accc")
    player.hears("This cannot be the code: row 1")


def waiting(*codes):
    now = {"started": "2026-03-29T23:58:00Z", "date": "2026-03-29"}
    return [{"code": code, "now": now, "isConfirmed": False} for code in codes]


def test_guesses_that_an_earlier_release_left_waiting_are_played_on_their_own_day(player):
    daily = {**LOCAL["save"], "seed": "daily-2026-03-29", "guesses": [], "claim": None}
    sent = waiting("AB__", "AABB", "AAEF", "CCDD")
    attempt = {"version": 2, "round": daily, "status": "playing", "sent": sent, "seen": 1}
    ahead = {"version": 1, "address": player.url + COLOR, "draft": "", "sent": waiting("CCDD")}
    player.at("2026-03-30T08:00:00").store({"round:color|4x6r|daily-2026-03-29": attempt})
    player.store({"ahead": ahead}, "sessionStorage")
    player.open(COLOR).reload().has_rows("CCDD")
    player.open("daily").press("Finish yesterday’s puzzle").has_rows("AABB", "AAEF")
    player.reload().sees("Streak: 1 day")
    assert [result["date"] for result in player.results()] == ["2026-03-29"]
