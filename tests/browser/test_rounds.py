"""A round belongs to its puzzle, however the player browses."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, SHAPES, link
from tests.browser.stored import WON
from tests.sweep import thorough

GOES_BACK = pytest.mark.parametrize(
    "keeps_pages", [thorough(False), True], ids=["uncached", "cached"]
)

NOON = "2026-03-29T12:00:00"
DAILY, NEXT_DAILY = "AAEF", "FEEE"
DAILY_WON = {**WON, "seed": "daily-2026-03-29", "guesses": ["CCDD", DAILY], "claim": None}


def is_first_attempt(player, *rows):
    player.has_rows(*rows)
    expect(player.standing).to_have_text("First attempt")


@GOES_BACK
def test_back_and_forward_return_to_each_game(player, keeps_pages):
    player.open(COLOR).guess("AABB", "CCDD").type("ef")
    player.page.evaluate("window.isTheSamePage = true")
    player.open(link("other")).guess("ABCD").go(-1)
    is_first_attempt(player, "AABB", "CCDD")
    player.has_draft("EFDD")
    assert player.page.evaluate("'isTheSamePage' in window") == keeps_pages
    is_first_attempt(player.go(1), "ABCD")


@GOES_BACK
def test_a_page_that_was_left_shows_what_happened_meanwhile(player):
    player.open(COLOR).guess("AABB").open("help").new_tab().open(COLOR).guess("FEFC")
    is_first_attempt(player.go(-1), "AABB", "FEFC")
    player.sees("1 round of Color Codebreaker")


@GOES_BACK
def test_new_code_does_not_ask_and_the_game_is_a_step_back_and_in_progress(player):
    player.open(COLOR).guess("AABB").press("New code").has_rows()
    is_first_attempt(player.go(-1), "AABB")
    unfinished = player.open("progress").page.get_by_role("list", name="Unfinished games")
    expect(unfinished.get_by_role("listitem")).to_contain_text(["1 guess so far"])
    unfinished.get_by_role("link", name="Continue").click()
    is_first_attempt(player, "AABB")


def test_a_game_outlives_its_tab_by_its_address_and_by_the_bare_path(player):
    later = player.open(COLOR).guess("AABB").press("Cross out Amber").new_tab()
    player.page.close()
    for path in ("color", COLOR):
        is_first_attempt(later.open(path), "AABB")
        expect(later.button("Cross out Amber")).to_have_attribute("aria-pressed", "true")
    assert "claim=2" in later.guess("FEFC").link.input_value()


@pytest.mark.parametrize("is_told", [True, False], ids=["told", "not told in time"])
def test_two_tabs_make_one_attempt(player, is_told):
    if not is_told:
        player.page.add_init_script(
            "addEventListener('storage', e => e.stopImmediatePropagation())"
        )
    player.open(COLOR).new_tab().open(COLOR).guess("AABB", "FEFC")
    if is_told:
        player.has_rows("AABB", "FEFC")
    player.type("fefc\n")
    is_first_attempt(player, "AABB", "FEFC")
    assert [result["guesses"] for result in player.results()] == [["AABB", "FEFC"]]


def test_an_imported_win_finishes_the_open_daily(player):
    player.at(NOON).open("daily").new_tab().open("progress").upload(DAILY_WON).hears("Imported 1")
    is_first_attempt(player, "CCDD", DAILY)
    player.sees("Streak: 1 day")
    is_first_attempt(player.reload(), "CCDD", DAILY)


@GOES_BACK
def test_an_imported_win_takes_the_place_of_a_begun_daily(player):
    player.at(NOON).open("daily").guess("ABCD").open("progress").upload(DAILY_WON).hears("Imported")
    is_first_attempt(player.go(-1), "CCDD", DAILY)
    player.sees("Streak: 1 day")


def test_looking_at_tomorrows_daily_or_a_challenge_costs_nothing(player):
    player.at(NOON).open("daily").guess(DAILY)
    player.open(link("daily-2026-03-30")).open(COLOR + "&claim=3").open(link("other"))
    is_first_attempt(player.open(COLOR + "&claim=3"))
    is_first_attempt(player.at("2026-03-30T12:00:00").open("daily"))
    player.guess(NEXT_DAILY).sees("Streak: 2 days")


def test_starting_a_new_seed_twice_over_is_a_first_attempt(player):
    player.open(COLOR).field("Puzzle seed").fill("maple")
    player.button("Start this code").dblclick()
    expect(player.seed).to_have_text("maple")
    player.press("Start this code").hears("That code is on the board")
    is_first_attempt(player)


@pytest.mark.parametrize(
    ("path", "secret"), [(COLOR, "FEFC"), thorough(SHAPES, "DFEB")], ids=["color", "shapes"]
)
def test_an_ending_is_there_by_its_address_and_from_recent_rounds(player, path, secret):
    scored = player.open(path).guess("ABCD", secret).link.input_value()
    later = player.new_tab()
    player.page.close()
    expect(later.open(path).link).to_have_value(scored)
    later.press("Restart" if path == COLOR else "Replay as practice").sees("Practice:")
    later.guess("BCDE").open("progress").page.get_by_role("link", name="Solved in 2").click()
    expect(later.link).to_have_value(scored)
    expect(later.page.get_by_role("img", name="Result card")).to_be_visible()
    later.open(path).has_rows("BCDE", variant=path.partition("?")[0])


def test_the_address_keeps_a_challenges_claim(player, new_player):
    bookmark = player.open(COLOR + "&claim=4").guess("AABB").page.url
    new_player().open(bookmark).sees("A friend got it in 4")


def test_what_is_erased_stays_erased_while_a_daily_is_open(player):
    player.open("daily").guess("ABCD").new_tab().open("progress").press("Erase everything", "Erase")
    is_first_attempt(player)
    assert player.settle().page.evaluate("Object.keys(localStorage)") == []


@pytest.mark.usefixtures("coach")
def test_the_solvers_rows_rules_and_unfinished_row_outlive_the_tab(player):
    player.open("solver").page.locator("main summary").click()
    player.page.get_by_role("group", name="Positions").get_by_label("5").check()
    player.press("Amber").type("abbc\n11\nde")
    later = player.new_tab()
    player.page.close()
    later.open("solver").has_rows("AABBC")
    later.has_draft("DE___")
