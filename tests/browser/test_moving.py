"""A player's progress goes to another device, and is kept safe on this one."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, SHAPES
from tests.browser.stored import WON
from tests.browser.test_duel import hand_over, start

TWO_RESULTS = {
    "result:a": {**WON, "id": "a", "seed": "77", "guesses": ["ADEF"]},
    "result:b": {**WON, "id": "b", "seed": "daily-2026-03-29", "guesses": ["AAEF"]},
}
IPHONE = "navigator.standalone = {};"
PROMISES = "navigator.storage.persist = navigator.storage.persisted = async () => {};"


def backup_link(player):
    field = player.open("progress").press("Move to another device").page.get_by_label("Link with")
    expect(field).not_to_have_value("")
    return field.input_value()


def paste(player, text, button="Paste a link"):
    player.press(button).page.get_by_role("dialog").get_by_role("textbox").fill(text)
    return player.press("Open")


@pytest.mark.both_editions
def test_a_link_brings_everything_after_saying_what_and_asking(player, new_player):
    player.open(SHAPES).guess("DFEB").open(COLOR).guess("AABB").press("Save current game")
    player.press("Cross out Amber", "Theme and sound").page.get_by_label("Dark").check()
    hand_over(start(player, "Ana", "Ben"), "FEFC", "Ben").guess("ABCD")
    player.open("duel?set").type("abcd\n")
    player.sees("Your code is hidden")
    made = player.link.input_value()
    address, other = backup_link(player), new_player()
    other.open(address).sees("1 new result")
    other.press("Cancel")
    assert other.results() == []
    paste(other.open("help"), f"Me, 10:02\n{address}. Sent from my phone").press("Add it")
    other.hears("Imported 1 new result")
    expect(other.page).not_to_have_url(address)
    expect(other.page.locator("html")).to_have_attribute("data-theme", "dark")
    other.open("color").has_rows("AABB")
    expect(other.button("Cross out Amber")).to_have_attribute("aria-pressed", "true")
    other.show("options").sees("seed 42 · 1 guess")
    other.open("duel").has_rows("ABCD")
    other.open(made).sees("you set this code")
    other.open(address).hears("here already")
    other.open(address[:-40]).hears("Nothing was imported. The link was cut short")


def test_a_game_that_went_two_ways_keeps_both(player, new_player):
    other = new_player().open(COLOR).guess("CCDD")
    file = player.open(COLOR).guess("AABB").open("progress").download("Export results")
    player.sees("Last backup: ")
    other.open("progress").upload(content=file.read_bytes()).hears("1 unfinished game")
    other.new_tab().open(COLOR).has_rows("AABB")
    other.press("Use this one").has_rows("CCDD")
    other.open("progress").sees("A game, after 1 guess")
    expect(other.page.get_by_role("img", name="Amber, Amber, Blue, Blue")).to_be_visible()
    expect(other.press("Remove").page.get_by_role("alertdialog")).to_be_visible()


def test_the_link_follows_another_tab_and_says_how_far_it_reaches(player):
    before = backup_link(player)
    player.sees("works on this computer only")
    player.new_tab().open(COLOR).guess("AABB")
    field = player.page.get_by_label("Link with your progress")
    expect(field).not_to_have_value(before)
    expect(field).not_to_have_value("")


def test_the_earlier_of_two_first_attempts_counts_everywhere(player, new_player):
    player.at("2027-04-03T08:00:00").open("daily").guess("AABB", "ABDC")
    file = player.open("progress").download("Export results")
    other = new_player().at("2027-04-03T18:00:00").open("daily").guess("ABDC")
    other.open("progress").upload(content=file.read_bytes()).sees("Solved in 1 guess · practice")
    other.page.get_by_role("link", name="Solved in 1 guess").click()
    expect(other.standing).to_have_text("Practice")
    expect(other.open("daily").headline).to_have_text("Solved in 2 guesses")
    expect(other.open("").standing).to_have_text("Solved in 2")
    expect(other.page.get_by_role("img", name="Amber, Blue, Daffodil, Chili")).to_have_count(0)


def test_the_file_goes_through_the_share_sheet_where_there_is_one(player):
    player.page.add_init_script(
        "navigator.canShare = () => true; navigator.share = async (data) => (window.sent = data)"
    )
    player.store(TWO_RESULTS)
    player.open("progress").press("Move to another device", "Send the file").sees("Last backup")
    player.upload(content=player.page.evaluate("sent.files[0].text()").encode())
    player.hears("Already here: 2")


@pytest.mark.always_both_editions
def test_a_pasted_link_opens_from_any_host_in_the_menu_and_in_the_seed_field(player):
    address = "https://example.org/play/color/?seed=77&claim=5&rules=4x6r"
    paste(player.open(""), "beat this!").sees("There is no Codebreaker link")
    paste(player.press("Cancel"), f"Ana: beat this ({address}).").sees("A friend got it in 5")
    paste(player, "https://example.org/play/").sees("Crack the hidden code")
    player.open(COLOR).field("Puzzle seed").fill("https://example.org/play/")
    player.press("Start this code").sees("That web address names no code")
    player.field("Puzzle seed").fill(address)
    expect(player.press("Start this code").seed).to_have_text("77")
    player.settle().guess("ADEF").sees("Solved in 1 guess")


def test_at_the_third_result_unsafe_storage_gets_one_offer_to_install(player):
    player.page.add_init_script(PROMISES.format("false"))
    player.store(TWO_RESULTS)
    player.open(COLOR).page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"),
          { prompt: () => (window.asked = true) }))"""
    )
    assert player.guess("FEFC").press("Install to keep it").page.evaluate("asked")
    player.open(SHAPES).guess("DFEB").sees("Solved in 1")
    expect(player.notices).to_be_empty()
    player.open("progress").sees("It is not safe here")
    player.sees("No backup yet")


def test_storage_that_the_browser_keeps_gets_no_offer(player):
    player.page.add_init_script(PROMISES.format("true"))
    player.store(TWO_RESULTS)
    player.open(COLOR).guess("FEFC").open("progress").sees("It is safe here")
    assert player.stored("keeping") is None


def test_on_ios_progress_is_copied_and_pasted_into_the_home_screen_app(phone, new_player):
    phone.page.add_init_script(PROMISES.format("false") + IPHONE.format("false"))
    phone.store(TWO_RESULTS)
    phone.open(COLOR).guess("FEFC").press("Keep it safe").sees("Add to Home Screen")
    app = new_player()
    app.page.add_init_script(PROMISES.format("false") + IPHONE.format("true"))
    paste(app.open(""), backup_link(phone), "Paste my progress").press("Add it").hears("Imported")
    app.sees("has not promised to keep")
    expect(app.open("").button("Paste my progress")).to_be_hidden()
    expect(phone.open("").button("Paste my progress")).to_be_hidden()
