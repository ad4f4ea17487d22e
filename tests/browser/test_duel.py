import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from codebreaker import Puzzle, Rules

pytestmark = pytest.mark.both_editions

SET_LARGEST = "duel?set&game=color&rules=6x8r"
TRACES = re.compile("FEFC|Fuchsia, Emerald|Position \\d: (?!empty)|in position")


def start(player, *names, choices=()):
    page = player.open("duel?new").page
    for choice in choices:
        page.get_by_role("radio", name=choice).check()
    for box, name in zip(page.get_by_role("textbox").all(), names, strict=False):
        box.fill(name)
    player.press("Start the match").sees(", set a code")
    return player.settle()


def go_on(player, headline):
    """By key, from the headline to the button under it."""
    expect(player.headline).to_have_text(headline)
    expect(player.headline).to_be_focused()
    player.page.keyboard.press("Tab")
    player.page.keyboard.press("Enter")
    expect(player.headline).to_be_hidden()
    return player


def hand_over(player, code, to):
    player.type(code.lower() + "\n")
    return go_on(player, f"Pass to {to}")


def has_score(player, *chips):
    expect(player.page.get_by_role("list", name="Score").get_by_role("listitem")).to_have_text(
        list(chips)
    )


def shows_no_code(player):
    page = player.page
    assert not TRACES.search(page.content() + page.locator("body").aria_snapshot() + page.url)
    expect(page.locator("#secret [data-peg], #entry [data-peg]")).to_have_count(0)


@pytest.mark.always_both_editions
def test_a_set_code_is_a_first_attempt_for_a_friend_and_the_coach_can_crack_one(
    player, new_player, coach
):
    player.open("duel?set&game=color&rules=4x6r").type("fefc\n")
    player.sees("This address works on this computer only")
    link = player.link.input_value()
    shows_no_code(player)
    expect(player.reload().link).to_have_value(link)
    friend = new_player().open(link)
    expect(friend.standing).to_have_text("First attempt")
    expect(friend.guess("FEFC").headline).to_contain_text("Solved in 1")
    expect(player.open(link).standing).to_have_text("Practice")
    start(player, "Ana", choices=["The coach", "Expert"]).type("fefc\n")
    player.press("Let the coach guess").hears(re.compile(r"Guess 1: Amber.* codes still fit\."))


def test_a_whole_match_and_its_rematch_by_keyboard_leave_no_result(player):
    hand_over(start(player, "<i>Ana</i>", "Ben"), "FEFC", "Ben").guess("AABB", "CDEF")
    player.hears("Guess 2: 0 exact, 3 misplaced. 10 left.")
    has_score(player, "<i>Ana</i> 2", "Ben 0")
    go_on(player.guess("FEFC"), "Ben cracked it in 3")
    hand_over(player, "AABB", "<i>Ana</i>").guess("AABB").sees("The match ends 3 to 1.")
    go_on(player, "<i>Ana</i> won").sees("Ben, set a code.")
    has_score(player, "<i>Ana</i> 0", "Ben 0")
    keys = player.page.evaluate("Object.keys(localStorage)")
    assert keys == ["codebreaker:match"]


@pytest.mark.parametrize("keeps_pages", [True])
def test_the_code_is_nowhere_once_it_is_hidden_even_after_back(player):
    start(player, "Ana", "Ben")
    for name in ("Fuchsia", "Emerald", "Fuchsia", "Chili", "Hide the code"):
        player.button(name).press("Enter")
    player.sees("Pass to Ben")
    shows_no_code(player)
    shows_no_code(player.go(-1))
    go_on(player.go(1), "Pass to Ben")
    shows_no_code(player.guess("AABB"))
    shows_no_code(player.open("help").go(-1))


def test_a_match_outlives_its_tab_at_each_stage_and_another_tab_follows(player):
    start(player, "Ana", "Ben").type("ab")
    other = player.new_tab().open("duel")
    other.has_draft("____")
    other.type("fefc\n")
    player.sees("Pass to Ben")
    shows_no_code(player)
    player.page.evaluate("void (Storage.prototype.setItem = () => reportError('It only looks on'))")
    go_on(other.reload(), "Pass to Ben").guess("AABB").type("cd")
    player.has_rows("AABB")
    other.press("Cross out Amber").page.close()
    player.reload().has_rows("AABB")
    player.has_draft("CD__")
    expect(player.button("Cross out Amber")).to_have_attribute("aria-pressed", "true")
    player.press("Give up this round").press("Give up").sees("Ana earned 13 points")
    hand_over(go_on(player.reload(), "Ben gave up"), "AAAA", "Ana").guess("AAAA")
    expect(player.reload().headline).to_have_text("Ana won")


@pytest.mark.served_only
def test_a_guess_in_a_match_waits_for_no_call_and_a_repeated_one_is_asked_for_twice(player):
    hand_over(start(player), "FEFC", "Player 2")
    other = player.new_tab().open("duel")
    release = player.hold_calls("duel/play")
    player.guess("AAAA")
    other.has_rows("AAAA")
    other.guess("BBBB").type("aaaa\n")
    other.hears("Row 1 already has this guess")
    player.has_rows("AAAA", "BBBB")
    other.press("Clear row").guess("FEFC").type("cccc\n")
    release()
    player.sees("cracked it in 3")


@pytest.mark.served_only
def test_on_a_slow_line_the_code_is_hidden_at_the_press(player):
    release = start(player).hold_calls("duel/play")
    player.type("fefc\n")
    player.hears("Hiding the code")
    shows_no_code(player)
    release()
    go_on(player, "Pass to Player 2").guess("FEFC").sees("cracked it in 1")


@pytest.mark.served_only
def test_the_coach_is_sent_only_the_rows_and_then_sets_a_code(player):
    asked = []
    player.page.on("request", lambda r: "think" in r.url and asked.append(r.post_data_json))
    start(player, choices=["The coach", "Skilled"]).type("fefc\n")
    expect(player.button("Let the coach guess")).to_be_focused()
    while player.headline.is_hidden():
        number = player.rows.count() + 1
        player.page.keyboard.press("Enter")
        player.hears(re.compile(f"Guess {number}: .*(know|proves|rules out)|The code was"))
    assert {tuple(request) for request in asked} == {("variant", "rules", "rows", "strength")}
    go_on(player, re.compile("The coach cracked it"))
    expect(player.page.locator("#secret [data-peg]")).to_have_count(0)
    code = json.loads(player.stored("match"))["match"]["rounds"][1]["code"]
    player.guess(code).sees("Player cracked it in 1, so Coach earned 1 point.")


def test_a_new_match_asks_before_it_replaces_one_and_refusals_are_explained(player):
    start(player, "Ana", "Ben").type("ab\n")
    player.hears("Fill every position")
    hand_over(player, "cd", "Ben").type("a\n")
    player.hears("Positions 2, 3 and 4 are empty")
    player.has_draft("A___")
    player.open("").page.get_by_role("link", name="Round 1 of 2").click()
    player.settle().page.get_by_role("link", name="New match").click()
    player.page.get_by_label("Second player").fill("ana")
    player.press("Start the match").sees("Both players are called")
    player.page.get_by_label("Second player").fill("Cy")
    player.press("Start the match").sees("will be lost: Ana 0, Ben 0.")
    player.press("Cancel").page.get_by_role("link", name="Continue the match").click()
    player.sees("Ben, crack the code.")


def test_an_illegal_stored_match_and_an_unreadable_address_lead_to_the_lobby(player):
    record = json.loads(start(player).stored("match"))
    record["match"]["length"] = 3
    player.store({"match": record})
    expect(player.open("duel").notices).to_contain_text("The stored match cannot be read")
    expect(player.button("Start the match")).to_be_visible()
    expect(player.open("duel?set&game=shapes&rules=6x8r").notices).to_contain_text("cannot be read")


@pytest.mark.served_only
def test_a_long_search_shows_progress_and_can_be_cancelled(player):
    miss = {"seed": None, "link": None, "chance": 0.01}
    player.page.route("**/duel/hide", lambda route: route.fulfill(json=miss))
    player.open(SET_LARGEST).type("abchhg\n")
    expect(player.page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"0\.\d"))
    player.press("Cancel").has_draft("ABCHHG")
    player.page.unroute("**/duel/hide")
    player.type("\n")
    expect(player.link).to_be_visible()
    seed = parse_qs(urlsplit(player.link.input_value()).query)["seed"][0]
    assert Puzzle("color", Rules.parse("6x8r"), seed).secret == "ABCHHG"
