"""Two players, each with a browser of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, MISSES
from tests.sweep import thorough

pytestmark = pytest.mark.both_editions


def link_with_moves(player):
    player.page.get_by_label("Add my moves").check()
    return player.link.input_value()


def side_by_side(player):
    return player.page.get_by_role("dialog", name="Side by side")


def test_moves_stay_in_the_browser_and_out_of_sight_until_the_receiver_has_ended(new_player, coach):
    sender, friend, sent = new_player(), new_player(), []
    assert "#" not in sender.open(COLOR).guess("CCDD", "EEAA", "FEFC").link.input_value()
    link = link_with_moves(sender)
    friend.page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    friend.open(link).sees("moves will show when you finish")
    friend.guess("AABB").reload().sees("moves will show when you finish")
    assert "Emerald, Emerald" not in friend.page.content()
    assert not any("EEAA" in each or link.split("#")[1] in each for each in sent)

    table = side_by_side(friend.guess("FEFC").press("Compare"))
    second = table.get_by_role("row").nth(2).get_by_role("img")
    expect(second.first).to_have_accessible_name("Fuchsia, Emerald, Fuchsia, Chili")
    expect(second.last).to_have_accessible_name("Emerald, Emerald, Amber, Amber")
    expect(table.get_by_text("% accuracy")).to_have_count(2)
    in_return = table.get_by_role("link", name="Set a code in return")
    assert in_return.get_attribute("href").endswith("?set&game=color&rules=4x6r")

    reply = link_with_moves(friend.press("Close"))
    expect(side_by_side(sender.open(reply))).to_contain_text("Solved in 2 guesses")
    sender.press("Close").sees("Your friend wins by 1")


def test_a_friend_who_lost_has_a_result_to_send_back(new_player):
    sender, friend = new_player(), new_player()
    challenge = sender.open(COLOR).guess("AABB", "FEFC").link.input_value()
    sender.new_tab().open(challenge).sees("may be your own")
    expect(sender.page.get_by_text("A tie")).to_have_count(0)
    reply = friend.open(challenge).guess(*MISSES).link.input_value()
    sender.new_tab().open(reply).reload().sees("You win, with 2 guesses")
    new_player().open(reply).sees("did not solve it, so the challenger wins")


def test_the_maker_of_a_code_is_told_that_it_held(new_player):
    maker, friend = new_player(), new_player()
    maker.open("duel?set&game=color&rules=4x6r").type("fefc\n")
    maker.sees("Your code is hidden")
    friend.open(maker.link.input_value()).guess(*MISSES)
    maker.open(link_with_moves(friend)).press("Close").sees("Your code held")


def test_a_damaged_fragment_still_opens_the_puzzle(new_player):
    link = link_with_moves(new_player().open(COLOR).guess("AABB", "FEFC"))
    friend = new_player().open(link[:-2])
    friend.sees("moves in this link are unreadable")
    expect(friend.guess("FEFC").button("Compare")).to_be_hidden()


@pytest.mark.parametrize(("old", "new"), [("#", "%23"), thorough("moves=", "moves%3D")])
def test_moves_survive_an_app_that_escapes_the_link(new_player, old, new):
    link = link_with_moves(new_player().open(COLOR).guess("AABB", "FEFC"))
    new_player().open(link.replace(old, new)).sees("moves will show when you finish")


@pytest.mark.always_both_editions
def test_the_qr_code_follows_the_link(player):
    picture = player.page.get_by_role("img", name="The link as a QR code")
    player.open(COLOR).guess("AABB", "FEFC").press("QR code")
    expect(picture).to_be_in_viewport()
    plain = picture.locator("path").get_attribute("d")
    link_with_moves(player)
    expect(picture.locator("path")).not_to_have_attribute("d", plain)
    expect(player.press("QR code").page.locator("#qr")).to_be_hidden()


def test_close_stays_in_reach_beside_the_qr_code_on_a_phone(new_player):
    player = new_player(viewport={"width": 360, "height": 640})
    player.open(COLOR).guess("AABB", "FEFC").press("QR code")
    expect(player.page.locator("#qr")).to_be_in_viewport(ratio=0.99)
    expect(player.button("Close")).to_be_in_viewport(ratio=1)
