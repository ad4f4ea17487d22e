import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, link
from tests.browser.stored import WON
from tests.browser.test_accessibility import audit
from tests.sweep import thorough

pytestmark = [pytest.mark.both_editions, pytest.mark.usefixtures("coach")]

IGNORES_CLUES = {"result:won": {**WON, "guesses": ["AABB", "CCDD", "ACEF", "EFCF", "FEFC"]}}
OPENS_BADLY = {"result:won": {**WON, "guesses": ["AAAA", "FEFC"]}}


def card(player, name):
    return player.page.get_by_role("region", name=name)


def test_older_results_get_their_figures_on_progress_and_erasing_takes_them_away(player):
    impossible = {**WON, "id": "x", "seed": "x", "started": "2027-01-01T00:00:00Z"}
    player.store(IGNORES_CLUES | {"result:x": impossible})
    expect(card(player.open("progress"), "Your accuracy")).to_contain_text("After one game 84%")
    expect(player.page.get_by_role("heading", name="Ignoring a clue")).to_be_visible()
    player.sees("in your last game. You made it 2 times")
    train = player.page.get_by_role("link", name="Take the lesson")
    assert train.get_attribute("href").replace("/?", "?").endswith("learn?mistake=clue")
    audit(player)
    player.open("").page.get_by_role("link", name="Your accuracy After one game 84%").click()
    player.press("Erase everything", "Erase").hears("Everything was erased.")
    expect(card(player, "Your accuracy")).to_be_hidden()
    assert player.stored("skill") is None


@pytest.mark.always_both_editions
def test_the_commonest_mistake_leads_back_to_a_move_where_it_was_made(player):
    player.store(OPENS_BADLY)
    player.open("progress").sees("A weak opening")
    player.press("Find a better guess").sees("Can you beat your guess?")
    player.guess("AABC").sees("Better than before.")


def test_a_first_attempt_counts_on_home_at_once_and_practice_never_does(player):
    player.open(COLOR).guess("AABC", "ADDE", "FEFC").sees("You made no mistakes.")
    player.press("Restart").has_rows()
    player.guess("AAAA", "FEFC").sees("Guess 1 was your turning point.")
    tile = player.open("").page.get_by_role("link", name="Your accuracy")
    expect(tile).to_contain_text("After one game 100%")


@pytest.mark.served_only
@pytest.mark.parametrize(("width", "height"), [(360, 640), thorough(568, 320)])
def test_the_ending_does_not_wait_for_its_figures_or_move_when_they_come(new_player, width, height):
    player = new_player(viewport={"width": width, "height": height})
    release = player.hold_calls("review/skill")
    player.open(COLOR + "&claim=3").guess("AAAA", "FEFC").pause().sees("The coach is looking")
    expect(player.page.locator("#waiting")).to_be_empty()
    parts = [player.headline, player.rows.last, player.page.locator("#accuracy")]
    places = [part.bounding_box() for part in (*parts, player.button("Review"))]
    release()
    expect(player.page.get_by_text("Guess 1 was your turning point.")).to_be_in_viewport(ratio=1)
    assert [part.bounding_box() for part in (*parts, player.button("Review"))] == places
    assert player.page.evaluate("document.documentElement.scrollHeight") == height


@pytest.mark.served_only
def test_leaving_an_ending_drops_its_work_and_progress_picks_it_up(player):
    release, asked = player.hold_calls("review/skill"), []
    player.page.on("request", lambda request: asked.append(request.url))
    player.open(COLOR).guess("AAAA", "FEFC").sees("The coach is looking")
    player.press("New code").has_rows()
    release()
    player.guess("AAAA").pause()
    assert sum("review/skill" in url for url in asked) == 1
    player.open("progress").sees("A weak opening")


@pytest.mark.served_only
def test_a_game_given_up_before_any_guess_has_no_figures(player):
    player.open(link("other")).press("Reveal answer", "Reveal the code").sees("Answer revealed")
    expect(player.page.get_by_role("group", name="Your skill")).to_be_hidden()
