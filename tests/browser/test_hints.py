import re

import pytest
from playwright.sync_api import expect

from codebreaker import Rules, score
from codebreaker.coach import suggest
from tests.browser.player import COLOR, LARGEST, MISSES, SHAPES
from tests.browser.stored import LOCAL

pytestmark = [pytest.mark.both_editions, pytest.mark.usefixtures("coach")]


def draft_of(player):
    return "".join(player.page.locator("#entry .peg").all_inner_texts())


def test_three_presses_give_the_count_a_fact_and_an_unsubmitted_guess(player):
    player.open(COLOR).guess("AABB").press("Hint")
    player.sees("A hint makes this game practice")
    player.press("Cancel")
    expect(player.standing).to_have_text("First attempt")
    player.press("Hint", "Take a hint")
    player.hears("256 codes still fit")
    player.sees("Practice: you took a hint")
    player.reload().press("Hint")
    player.hears("Row 1 scored nothing, so Amber and Blue are out.")
    expect(player.rows).to_have_class([re.compile("marked")])
    player.press("Hint")
    player.hears("At most")
    assert set(draft_of(player)) <= set("CDEF")
    player.has_rows("AABB")
    player.press("Hint", "Hint")
    player.hears(re.compile("proven|prove"))
    expect(player.status).not_to_contain_text("Amber")


def test_another_fact_is_offered_before_the_best_guess_and_six_rows_stay_in_view(phone):
    phone.open(LARGEST).guess(*(miss + "GH" for miss in MISSES[:6])).press(
        "Hint", "Take a hint", "Hint"
    )
    phone.sees("Step 2 of 3")
    for _ in range(3):
        fact = phone.status.inner_text()
        phone.press("Another fact")
        expect(phone.status).not_to_have_text(fact)
        for row in phone.rows.all():
            expect(row).to_be_in_viewport(ratio=0.98)
    phone.has_draft(MISSES[5] + "GH")


@pytest.mark.served_only
def test_a_hint_speaks_of_shapes_and_its_call_holds_no_seed(player):
    player.open(SHAPES).guess("ABCD", "ABCE", "ACEF").press("Hint", "Take a hint")
    player.hears("still fit")
    with player.page.expect_request("**/hint/fact") as sent:
        player.press("Hint")
    player.hears(re.compile("Circle|Triangle|Square|Diamond|Moon|Star"))
    assert "seed" not in sent.value.post_data


def test_the_hint_for_the_last_guess_could_win_though_the_best_guess_could_not(player):
    rules, guesses = Rules.parse("4x6r"), ["AAAA", "FEFA", "BBBB"] + ["FEFA"] * 8
    rows = [(guess, score("FEFC", guess)) for guess in guesses]
    fitting = [code for code in rules.codes() if all(score(code, g) == clue for g, clue in rows)]
    assert suggest(rules, rows).guess not in fitting
    player.store({"save": {**LOCAL["save"], "guesses": guesses}})
    player.open("color").press("Resume saved game")
    player.has_rows(*guesses)
    player.press("Hint", "Hint", "Hint")
    player.hears(f"1 in {len(fitting)} chance to win")
    assert draft_of(player) in fitting


def test_a_fact_in_the_notes_is_not_given_as_a_hint(player):
    player.open(COLOR).guess("AABB").press("Cross out Amber", "Hint", "Take a hint", "Hint")
    player.hears("Blue is out")


def test_notes_work_by_keyboard_survive_a_reload_and_are_no_help_taken(player):
    player.open(COLOR).button("Cross out Amber").focus()
    for key in ("Space", "ArrowDown", "ArrowRight", "Space", "ArrowRight", "Enter", "Enter"):
        player.page.keyboard.press(key)
    player.reload()
    for name in ("Amber at position 4: no", "Blue at position 1: no", "Blue at position 2: yes"):
        expect(player.button(name)).to_be_visible()
    expect(player.standing).to_have_text("First attempt")
    player.press("New code")
    expect(player.button("Amber at position 4: unmarked")).to_be_visible()


def test_the_draft_check_warns_without_blocking_and_counts_as_a_hint(player):
    player.open(COLOR).guess("AABB").page.get_by_label("Warn me").click()
    player.press("Turn on the warning")
    player.sees("Practice: you took a hint")
    player.press("Clear row")
    player.type("accc")
    player.hears("This cannot be the code: row 1 would have scored 1 exact")
    player.type("\n")
    player.has_rows("AABB", "ACCC")


@pytest.mark.served_only
def test_a_busy_coach_is_asked_again_and_play_does_not_wait(player):
    busy = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"error": "The coach is busy."}}
    player.open(COLOR).page.route("**/hint/*", lambda route: route.fulfill(**busy))
    player.press("Hint", "Take a hint")
    player.hears("The coach is busy")
    player.guess(MISSES[0]).press("Hint")
    player.hears("The coach is busy")
    player.page.unroute("**/hint/*")
    player.hears("still fit")
