import struct

import pytest
from playwright.sync_api import expect

from codebreaker import Puzzle, Rules
from tests.browser.player import COLOR, MISSES, SHAPES, link
from tests.server import serve
from tests.sweep import thorough

pytestmark = pytest.mark.both_editions

LISTEN = """window.heard = [];
for (const name of ["open", "share", "complete"])
  addEventListener(`codebreaker:challenge-${name}`, (event) => heard.push([name, event.detail]));"""
WATCH_CARD = """window.drawn = [];
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most = Infinity) {
  drawn.push({ text, x, y, right: x + Math.min(most, this.measureText(text).width) });
  fillText.apply(this, arguments);
};"""
CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.mark.parametrize(("path", "secret"), [(COLOR, "FEFC"), thorough(SHAPES, "DFEB")])
def test_two_profiles_play_a_challenge_there_and_back(new_player, path, secret):
    sender, friend = new_player(), new_player(permissions=CLIPBOARD)
    challenge = sender.open(path).guess("ABCD", "BCDE", secret).link.input_value()
    sender.has_link(path.replace("&", "&claim=3&"))

    friend.page.add_init_script(LISTEN)
    friend.open(challenge).sees("A friend got it in 3")
    friend.guess("ABCD", secret).sees("1 You got it in 2")
    friend.sees("nothing checks a claim")
    friend.press("Copy link")
    friend.hears("Copied")
    detail = {"tool": path.partition("?")[0], "seed": "42"}
    assert friend.page.evaluate("heard") == [
        ["open", detail],
        ["complete", detail],
        ["share", detail],
    ]

    reply = friend.page.evaluate("navigator.clipboard.readText()")
    sender.open(reply).sees("1 A friend got it in 2")
    later = sender.new_tab().open(path)
    later.sees("2 You got it in 3")
    later.press("Restart" if path == COLOR else "Replay as practice")
    later.sees("your first attempt took 3 guesses")


def test_practice_passes_on_the_puzzle_alone_and_says_why(player):
    player.open(COLOR).press("Restart", "Restart as practice")
    player.sees("Practice: it was restarted")
    player.guess("FEFC").sees("Practice cannot make a scored challenge (it was restarted)")
    player.has_link(COLOR)
    expect(player.button("Download result card")).to_be_hidden()


def test_a_lost_first_attempt_shares_its_card_and_text_but_no_claim(player):
    player.open(COLOR).guess(*MISSES).has_link(COLOR.replace("&", "&lost=1&"))
    assert "X/12" in player.page.get_by_label("What will be sent").input_value()
    png = player.download("Download result card").read_bytes()
    assert struct.unpack(">4sII", png[12:24]) == (b"IHDR", 1200, 630)


@pytest.mark.parametrize(
    "seed",
    ["<b>x</b>a&b=c#d+e%".ljust(64, "例"), thorough("w" * 64), thorough("例" * 64)],
    ids=range(3),
)
def test_a_seed_survives_the_page_the_link_the_card_and_the_save_as_text(new_player, seed):
    player, secret = new_player(), Puzzle("color", Rules.parse("4x6r"), seed).secret
    player.page.add_init_script(WATCH_CARD)
    player.open(link(seed)).press("Save current game", "Clear row")
    player.guess(secret)
    expect(player.page.locator("#saved")).to_contain_text(seed)
    drawn = player.page.evaluate("drawn")
    assert f"seed {seed}" in "".join(line["text"] for line in drawn)
    assert secret not in "".join(line["text"] for line in drawn)
    assert all(line["right"] < 700 and line["y"] < 610 for line in drawn if line["x"] < 700)
    expect(new_player().open(player.link.input_value()).seed).to_have_text(seed)
    player.open("progress").sees(f"seed {seed}")


def test_without_a_clipboard_the_link_is_selected_and_never_called_copied(player):
    player.page.add_init_script("delete Navigator.prototype.clipboard")
    player.open(COLOR).guess("FEFC").press("Copy link")
    player.hears("selected for you to copy")
    expect(player.link).to_be_focused()
    expect(player.status).not_to_contain_text("Copied")


@pytest.mark.parametrize(
    ("failure", "said"), [("AbortError", "Solved!"), ("DataError", "did not work")]
)
def test_cancelling_the_share_sheet_is_no_error_but_a_failure_is(player, failure, said):
    player.page.add_init_script(
        "navigator.share = async (data) => "
        f"{{ window.sent = data; throw new DOMException('', '{failure}') }}"
    )
    player.open(COLOR).guess("FEFC").press("Send…")
    assert player.page.evaluate("sent.url") == player.link.input_value()
    player.hears(said)


def test_a_loopback_link_gives_the_seed_and_settings_instead(player):
    player.open(COLOR).guess("FEFC").sees("works on this computer only")
    player.sees("Color Codebreaker, 4 positions · 6 colors · repeats allowed, seed 42")


@pytest.mark.served_only
def test_links_use_the_public_address(new_player):
    with serve("--public-url", "https://example.org/play") as hosted:
        player = new_player(hosted.url).open(COLOR).guess("FEFC")
        address = player.link.input_value().partition("#")[0]
        assert address == "https://example.org/play/color?seed=42&claim=1&rules=4x6r"
        expect(player.page.get_by_text("this computer only")).to_be_hidden()


@pytest.mark.always_both_editions
def test_a_cut_off_link_names_its_problem_and_offers_a_new_game(player):
    player.open(COLOR).guess("FEFC").open("color?seed=42&claim=5&rul").sees(
        "This link has no rules"
    )
    player.page.get_by_role("link", name="Play a new game").click()
    expect(player.standing).to_have_text("First attempt")
    player.has_rows()


def test_an_unreadable_claim_opens_the_puzzle_with_a_notice(player):
    player.open(COLOR + "&claim=99").guess("FEFC").sees("claim in this link is unreadable")
