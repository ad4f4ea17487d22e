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
    phone.sees(re.compile("Step 2 of 3|Part 1 of"))
    for _ in range(3):
        fact = phone.status.inner_text()
        phone.page.get_by_role("button", name=re.compile("Another fact|Next part")).click()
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


def test_a_reason_is_read_a_part_at_a_time_and_its_fact_is_kept_and_copied(phone):
    phone.open("shapes?seed=108&rules=4x6u").guess("CBFD", "CEDF", "DEFB")
    phone.press("Hint", "Take a hint", "Hint")
    expect(phone.status).to_have_text("Suppose that Circle is in the code.")
    expect(phone.status.locator("[data-peg=A]")).to_be_visible()
    phone.press("Next part").hears("What if Circle is in the code? Row 2 found 3 of the code’s 4")
    phone.press("Previous").hears("Suppose that")
    phone.reload().press("Hint").hears("Row 2 found 3")
    phone.has_draft("____", variant="shapes")
    expect(phone.rows.nth(1)).to_have_attribute("aria-current", "true")
    phone.press("Next part", "Next part", "Next part").hears("That cannot be. So Circle is out.")
    phone.press("Another fact").hears("So Moon is in the code")
    phone.reload().press("Notes", "Facts")
    facts = phone.page.get_by_role("list", name="Facts so far").locator("summary")
    expect(facts).to_have_text(["Circle is out.", "Moon is in the code."])
    facts.first.click()
    phone.sees("Suppose that Circle")
    phone.press("Copy to notes").hears("Added to notes")
    circle = phone.press("Back").button("Cross out Circle")
    expect(circle).to_have_attribute("aria-pressed", "true")
    expect(phone.button("Cross out Moon")).to_have_accessible_description("In the code")


def test_a_note_against_a_fact_is_flagged_whichever_came_first(player):
    wrong, description = player.button("Amber at position 2: yes"), "This goes against a fact"
    player.open(COLOR).guess("AABB").press("Amber at position 2: unmarked")
    player.press("Amber at position 2: no", "Hint", "Take a hint", "Hint").hears("Check your notes")
    expect(wrong).to_have_accessible_description(description)
    expect(player.press("Add to notes").status).not_to_contain_text("Check your notes")
    player.hears("Amber and Blue are out")
    player.press("Cross out Amber", "Cross out Blue")
    player.press("Amber at position 2: unmarked", "Amber at position 2: no")
    player.press("Blue at position 1: unmarked", "Blue at position 1: no")
    player.hears("A note goes against a fact")
    expect(player.reload().page.get_by_title(description)).to_have_count(2)
    expect(player.press("Copy to notes").page.get_by_title(description)).to_have_count(0)


def test_a_hint_on_an_empty_board_costs_nothing_until_it_gives_a_guess(player):
    player.open(COLOR).press("Hint").hears("All 1,296 codes are possible")
    expect(player.reload().standing).to_have_text("First attempt")
    player.press("Hint", "Take a hint").hears("Try Amber")
    expect(player.standing).to_have_text("Practice")


def test_the_draft_check_warns_of_an_unfinished_draft_and_counts_as_a_hint(player):
    player.open(COLOR).guess("AABB").page.get_by_label("Warn me").click()
    player.press("Turn on the warning")
    player.sees("Practice: you took a hint")
    player.press("Clear row").type("a")
    player.hears("This cannot become the code")
    player.type("ccc")
    player.hears("This cannot be the code: row 1 would have scored 1 exact")
    player.pause().type("\n")
    player.has_rows("AABB", "ACCC")


def test_a_quick_submit_does_not_outrun_the_warning(player):
    player.open(COLOR).guess("AABB").page.get_by_label("Warn me").click()
    player.press("Turn on the warning").sees("Practice")
    player.press("Clear row").type("accc\n")
    player.hears("row 1 would have scored 1 exact, 0 misplaced. Submit again to play it.")
    player.has_rows("AABB")
    player.pause().type("\n")
    player.has_rows("AABB", "ACCC")
    player.guess("DDDC")


@pytest.mark.served_only
def test_a_busy_coach_is_asked_again_and_play_does_not_wait(player):
    busy = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"error": "The coach is busy."}}
    player.open(COLOR).page.route("**/hint/*", lambda route: route.fulfill(**busy))
    player.press("Hint").hears("The coach is busy")
    player.guess(MISSES[0]).press("Hint", "Take a hint")
    player.hears("The coach is busy")
    player.page.unroute("**/hint/*")
    player.hears("still fit")
