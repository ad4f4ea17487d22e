"""Friends, each with a browser of their own."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, MISSES
from tests.browser.test_daily import MARCH_29
from tests.browser.test_moving import paste

pytestmark = pytest.mark.both_editions


def named(player, name):
    player.page.get_by_label("Your name").last.fill(name)
    return player.link.input_value()


def link_with_moves(player):
    player.page.get_by_label("Add my moves").check()
    return player.link.input_value()


def has_standings(player, *rows):
    items = player.page.get_by_role("list", name="Standings").get_by_role("listitem")
    expect(items).to_have_text(list(rows))


def test_a_group_has_one_table_and_no_link_changes_a_players_own(new_player):
    ana, bo, cy = new_player(), new_player(), new_player()
    challenge = named(ana.open(COLOR).guess("AABB", "CCDD", "FEFC"), "Ana")
    cy.open(challenge).guess(*MISSES)
    expect(cy.button("Reply")).to_be_visible()
    lost = named(cy, "<b>Cy")
    bo.open(challenge).guess("AABB").open(lost).has_rows("AABB")
    bo.sees("Ana got it in 3 · <b>Cy did not get it")
    reply = named(bo.guess("FEFC"), "Bo")
    assert "claim=2&rules" in reply
    ana.open(lost).open(reply).open(challenge).sees("This is your own link")
    has_standings(
        ana.open(COLOR), "1 Bo got it in 2", "2 You got it in 3", "3 <b>Cy did not get it"
    )
    expect(ana.link).to_have_value(challenge)
    expect(ana.button("Share")).to_be_visible()


def test_a_link_with_ones_own_name_may_be_from_another_device(new_player):
    phone, laptop = new_player(), new_player()
    laptop.open(COLOR).guess("AABB", "FEFC").button("Share").press("Enter")
    laptop.type("Ana")
    laptop.open(named(phone.open(COLOR).guess("FEFC"), "Ana")).press("Yes, it is mine")
    has_standings(laptop)


def test_moves_stay_in_the_browser_and_out_of_sight_until_the_receiver_has_ended(new_player, coach):
    sender, friend, sent = new_player(), new_player(), []
    assert "moves" not in named(sender.open(COLOR).guess("CCDD", "EEAA", "FEFC"), "Ana")
    link = link_with_moves(sender)
    friend.page.on("request", lambda request: sent.append(f"{request.url} {request.post_data}"))
    friend.open(link).guess("AABB").reload().sees("Ana got it in 3")
    assert "Emerald, Emerald" not in friend.page.content()
    assert not any("EEAA" in each or link.split("#")[1] in each for each in sent)

    friend.open(f"{COLOR}&claim=7").guess("FEFC").press("Compare with Ana")
    table = friend.page.get_by_role("dialog", name="Side by side")
    second = table.get_by_role("row").nth(2).get_by_role("img")
    expect(second.first).to_have_accessible_name("Fuchsia, Emerald, Fuchsia, Chili")
    expect(second.last).to_have_accessible_name("Emerald, Emerald, Amber, Amber")
    expect(table.get_by_text("% accuracy")).to_have_count(2)
    in_return = table.get_by_role("link", name="Set a code in return")
    assert in_return.get_attribute("href").endswith("?set&game=color&rules=4x6r")


def test_a_win_with_hints_is_sent_as_such_and_a_damaged_link_costs_only_the_name(new_player):
    sender, friend = new_player(), new_player()
    sender.open(COLOR).guess("AABB").press("Hint", "Take a hint").hears("still fit")
    link = named(sender.guess("FEFC"), "Ana")
    assert "2/12, with hints" in sender.page.get_by_label("What will be sent").input_value()
    friend.open(link_with_moves(sender)[:-2]).sees("name in this link is unreadable")
    friend.sees("A friend got it with hints")
    friend.open(link.replace("#", "%23")).sees("Ana got it with hints")


def test_a_set_code_says_who_set_it_and_its_maker_sees_the_answers(new_player):
    maker, friend = new_player(), new_player()
    maker.open("duel?set&game=color&rules=4x6r").type("fefc\n")
    maker.sees("Your code is hidden")
    link = named(maker, "Ana")
    assert maker.open(link).link.input_value() == link
    friend.open(link).sees("Ana set this code for you")
    friend.open("friends").page.get_by_role("link", name="Color Codebreaker · seed").click()
    friend.settle().guess("AABB").press("Reveal answer", "Reveal the code")
    expect(friend.button("Reply")).to_be_visible()
    maker.open(named(friend, "Bo")).sees("The code was Fuchsia, Emerald, Fuchsia, Chili")
    has_standings(maker, "1 Bo did not get it")
    codes = maker.open("friends").page.get_by_role("list", name="Codes that you set")
    expect(codes).to_contain_text("Bo did not get it")


@pytest.mark.always_both_editions
def test_a_pasted_chat_fills_the_months_table_and_a_removal_is_undone(new_player):
    ana, me = new_player().at("2026-03-28T12:00"), new_player().at("2026-03-29T12:00")
    ana.open("daily").guess("AABB").press("Reveal answer", "Reveal the code")
    first = named(ana, "Ana")
    second = ana.at("2026-03-29T12:00").open("daily").guess("AABB", MARCH_29).link.input_value()
    cut = "https://example.org/color?seed=42&rules=9x9r"
    paste(me.open("help"), f"Ana: 2/12\n{second}\nAna: oh no ({first}).\n{cut}")
    me.sees("Found 2 results from friends. 1 link is damaged.")
    row = me.page.get_by_role("table", name="March 2026").get_by_role("row").nth(1)
    expect(row).to_have_accessible_name("1 Ana 11 2 Unsolved")
    assert me.page.locator("#standings-text").input_value().endswith("2026\n🥇 Ana: 11 points")
    me.press("Edit Ana", "Remove").sees("Nobody has played")
    me.press("Undo").open("").sees("Ana got it in 2")
    me.at("2026-04-02T12:00").open("friends").sees("Winner: Ana · 11 points")
    me.page.get_by_role("link", name="March 2026").click()
    expect(row).to_be_visible()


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
    player.open(COLOR).guess("AABB", "FEFC").press("Share", "QR code")
    expect(player.page.locator("#qr")).to_be_in_viewport(ratio=0.99)
    expect(player.button("Close")).to_be_in_viewport(ratio=1)
