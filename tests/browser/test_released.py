"""The samples are all that version 1's page had stored after two days of play in one tab."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

FOLDER = Path(__file__).parents[1] / "data/released-v1"
RESULTS = [
    "Revealed after 1 guess",
    "Lost · 0 points",
    "Solved in 2 guesses · 7 points",
    "Solved in 3 guesses",
    "Daily of 28 Mar",
]


def recorded(name):
    return json.loads((FOLDER / f"{name}.json").read_bytes())


@pytest.fixture
def returning(new_player):
    player = new_player(timezone_id="Europe/Berlin")
    player.page.context.clock.set_fixed_time("2026-03-29T12:00:00+02:00")
    return player


def has_the_results(player):
    recent = player.page.get_by_role("list", name="Recent rounds").get_by_role("listitem")
    expect(recent).to_contain_text(RESULTS)
    player.sees("2 of 3")
    player.sees("1 of 2 first attempts won")


def test_all_that_version_1_stored_opens_whole(returning, coach):
    player, page = returning, returning.page
    # No script of the site runs at this address, so the data is there before any page reads it.
    page.goto(f"{player.url}healthz")
    for area in ("local", "session"):
        fill = f"values => Object.assign({area}Storage, values) && null"
        page.evaluate(fill, recorded(f"{area}-storage"))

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
    expect(other.button("Cross out Daffodil")).to_have_attribute("aria-pressed", "true")

    player.open("shapes").has_rows("ABCD", variant="shapes")
    player.has_draft("EF__", variant="shapes")
    expect(player.standing).to_have_text("First attempt")
    expect(page.locator("#rivalry")).to_contain_text("3")

    player.open("daily").has_rows("CCDD")
    expect(player.standing).to_have_text("First attempt")
    expect(page.locator("#streak")).to_have_text("1")

    player.open("solver").has_rows("AABB", "CDEF")
    player.sees("48 codes still fit")
    page.get_by_text("4 positions").click()
    page.get_by_label("Use the shapes").check()
    player.has_rows("ABCD", variant="shapes")

    has_the_results(player.open("progress"))
    expect(player.notices).to_be_empty()


def test_version_1s_preferences_choose_the_first_code(returning):
    returning.page.goto(f"{returning.url}healthz")
    key = "codebreaker:preferences"
    returning.page.evaluate(f"text => localStorage['{key}'] = text", recorded("local-storage")[key])
    returning.open("color").sees("5 positions · 7 colors · no repeats")


def test_version_1s_export_is_imported(returning):
    returning.open("progress").page.get_by_label("Import results").set_input_files(
        FOLDER / "export.json"
    )
    returning.hears("Imported 5 new results")
    has_the_results(returning)
