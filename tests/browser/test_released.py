"""The samples are all that each release's page had stored after two days of play in one tab."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, link
from tests.browser.test_duel import has_score

DATA = Path(__file__).parents[1] / "data"
RESULTS = [
    "Revealed after 1 guess",
    "Lost · 0 points",
    "Solved in 2 guesses · 7 points",
    "Solved in 3 guesses",
    "Daily of 28 Mar",
]
RESULTS_V2 = ["Solved in 5 guesses", "Bulls and Cows", *RESULTS[:3], "Daily of 28 Mar"]
NOON = "2026-03-29T12:00:00+02:00"


def recorded(version, name):
    """By each record's name."""
    found = json.loads((DATA / f"released-v{version}/{name}.json").read_bytes())
    return {key.removeprefix("codebreaker:"): text for key, text in found.items()}


def restore(player, version):
    """An address in the samples is moved from the server that recorded it to this one."""
    session = {
        name: re.sub(r"http://127\.0\.0\.1:\d+/", player.url, text)
        for name, text in recorded(version, "session-storage").items()
    }
    return player.store(recorded(version, "local-storage")).store(session, "sessionStorage")


@pytest.fixture
def returning(player):
    return player.at(NOON)


def has_recent(player, results):
    recent = player.page.get_by_role("list", name="Recent rounds").get_by_role("listitem")
    expect(recent).to_contain_text(results)


def has_the_results(player):
    has_recent(player, RESULTS)
    player.sees("2 of 3")
    player.sees("1 of 2 first attempts won")


def is_crossed_out(player, color):
    expect(player.button(f"Cross out {color}")).to_have_attribute("aria-pressed", "true")


def test_all_that_version_1_stored_opens_whole(returning, coach):
    player, page = restore(returning, 1), returning.page
    player.open("color").has_rows("AABB", "CCDD")
    player.has_draft("EF__")
    player.sees("Practice: you took a hint")
    expect(page.locator("#rivalry")).to_contain_text("5")
    for note in (
        "Amber at position 3: no",
        "Chili at position 1: no",
        "Fuchsia at position 2: yes",
    ):
        expect(player.button(note)).to_be_visible()
    expect(page.get_by_label("Warn me")).to_be_checked()
    player.press("Hint")
    player.sees("Step 3 of 3")

    other = player.new_tab().open("color")
    other.press("Resume saved game")
    other.has_rows("AABB", "ECFF")
    is_crossed_out(other, "Daffodil")

    player.open("shapes").has_rows("ABCD", variant="shapes")
    player.has_draft("EF__", variant="shapes")
    expect(player.standing).to_have_text("First attempt")
    expect(page.locator("#rivalry")).to_contain_text("3")

    player.open("daily").has_rows("CCDD")
    expect(player.standing).to_have_text("First attempt")
    expect(page.locator("#streak")).to_have_text("1")

    player.open("solver").has_rows("AABB", "CDEF")
    player.sees("48 codes still fit")
    page.locator("main summary").click()
    page.get_by_label("Use the shapes").check()
    player.has_rows("ABCD", variant="shapes")

    has_the_results(player.open("progress"))
    expect(player.notices).to_be_empty()


def test_version_1s_preferences_choose_the_first_code(returning):
    returning.store({"preferences": recorded(1, "local-storage")["preferences"]})
    returning.open("color").sees("5 positions · 7 colors · no repeats")


def test_version_1s_export_is_imported(returning):
    returning.open("progress").upload(content=(DATA / "released-v1/export.json").read_bytes())
    returning.hears("Imported 5 new results")
    has_the_results(returning)


def has_version_2s_results(player):
    has_recent(player, RESULTS_V2)
    for text in ("3 of 3", "1 of 2 first attempts won", "1 puzzle solved"):
        player.sees(text)


def has_version_2s_local_storage(player):
    page, links = player.page, recorded(2, "links")

    def visit(path):
        expect(player.open(path).notices).to_be_empty()
        return player

    has_version_2s_results(visit("progress"))
    expect(page.get_by_role("region", name="Your accuracy")).to_contain_text("Over 5 games 85%")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_label("Sound", exact=True)).to_be_checked()

    visit("color?new").sees("5 positions · 7 colors · no repeats")
    player.press("Resume saved game", "Resume as practice").has_rows("AABB", "ECFF")
    is_crossed_out(player, "Daffodil")
    visit("digits?new").sees("3 positions · 10 digits")
    player.press("Resume saved game").has_rows("ABCD", variant="digits")

    visit(link("hinted")).has_rows("AABB")
    player.has_draft("EF__")
    player.sees("Practice: you took a hint")
    player.sees("A friend got it in 5")
    for note in ("Chili at position 1: no", "Fuchsia at position 2: yes"):
        expect(player.button(note)).to_be_visible()
    expect(page.locator("#facts")).to_contain_text("Amber and Blue are out")
    expect(page.get_by_label("Warn me")).to_be_checked()
    player.press("Hint").sees("Step 3 of 3")

    visit("shapes?seed=sent&rules=4x6u").has_rows("ABCD", "BCDE", "CDEF", variant="shapes")
    expect(player.standing).to_have_text("First attempt")
    visit("daily").has_rows("CCDD")
    expect(page.locator("#streak")).to_have_text("1")
    visit(links["made"]).sees("you set this code")
    visit(link("old 0")).sees("you started this puzzle before")
    visit("shapes?seed=42&rules=4x6u").press("Compare with A friend")
    expect(page.get_by_role("dialog", name="Side by side")).to_contain_text("Solved in 3 guesses")

    visit("duel").has_rows("CCDD")
    player.has_draft("AB__")
    has_score(player, "Ana 2", "Ben 1")
    is_crossed_out(player, "Emerald")

    visit(links["logic"]).has_draft("DF__")
    is_crossed_out(player, "Blue")
    expect(page.locator("#facts")).to_contain_text("Amber, Blue and Emerald are out")
    visit("puzzles?daily").sees("Answer shown")
    expect(visit("puzzles?new").page.locator("#level")).to_contain_text("Level 3")

    visit("solver").sees("48 codes still fit")
    expect(player.rows.first.get_by_role("img")).to_have_accessible_name(
        "Yellow, Yellow, Green, Green"
    )
    expect(page.get_by_role("radio", name="Position 2: Red")).to_be_attached()


@pytest.fixture
def from_version_2(returning, coach):
    """With the two records that only a long history has: its summary, and a dropped game's mark."""
    return restore(returning, 2).store(recorded(2, "long-record"))


@pytest.mark.both_editions
def test_all_that_version_2_stored_opens_whole(from_version_2):
    has_version_2s_local_storage(from_version_2)


def test_a_tab_that_version_2_left_goes_on_with_its_retry_and_what_was_typed_ahead(from_version_2):
    player = from_version_2.open(link("ahead"))
    player.has_rows("CCDD")
    player.open(COLOR).has_rows("AABB", "CCDD", "ACEF")
    player.guess("EFCE").sees("Better than before.")


def test_all_that_version_2_stored_moves_to_an_empty_browser_in_a_file(from_version_2, new_player):
    file = from_version_2.open("progress").download("Export results")
    other = new_player().at(NOON).open("progress")
    other.upload(content=file.read_bytes()).hears("Imported 6 new results")
    has_version_2s_local_storage(other)


def test_version_2s_export_is_imported(returning):
    returning.open("progress").upload(content=(DATA / "released-v2/export.json").read_bytes())
    returning.hears("Imported 6 new results. Also added: 2 puzzles")
    has_version_2s_results(returning)


def test_version_2s_links_mean_what_they_did(returning):
    links = recorded(2, "links")
    for name, words in {
        "claim": "A friend got it in 2",
        "lost reply": "A friend got it in 2 · A friend did not get it",
        "lost": "A friend did not get it",
        "reply": "A friend got it in 3",
    }.items():
        returning.open(links[name]).sees(words)
    table = returning.page.get_by_role("dialog", name="Side by side")
    returning.guess("DFEB").press("Compare with A friend")
    expect(table.get_by_role("img", name="Triangle, Diamond, Moon, Star")).to_be_visible()
    returning.open(links["daily"]).guess("CFCF").sees("2 A friend got it in 2")
    returning.open(links["made"]).guess("ABCD").sees("Solved in 1 guess")
    returning.open(links["moves"]).button("Compare with A friend").first.click()
    expect(table.get_by_role("img", name="Circle, Triangle, Square, Diamond")).to_be_visible()
    expect(table).to_contain_text("Solved in 2 guesses")
