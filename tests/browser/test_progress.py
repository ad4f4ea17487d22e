import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, SHAPES
from tests.browser.stored import EXPORT, LOCAL, WON

REVEALED = {"status": "revealed", "revealed": True, "practice": ["revealed"], "guesses": ["AABB"]}


def figures(player):
    return player.page.get_by_role("definition").all_inner_texts()[:3]


@pytest.mark.parametrize(
    ("result", "shown", "best"),
    [
        (WON, ["1 of 3", "1", "100%"], ["2 guesses"]),
        (LOCAL["result:lost"], ["1 of 3", "1", "0%"], ["0 points"]),
        ({**WON, **REVEALED}, ["0 of 3", "1", "0%"], []),
        ({**WON, **REVEALED, "guesses": []}, ["0 of 3", "1", "–"], []),
        ({**WON, "practice": ["hinted"]}, ["1 of 3", "1", "–"], []),
    ],
    ids=["won", "lost", "revealed", "revealed at once", "practice"],
)
def test_what_a_round_counts_for(player, result, shown, best):
    player.store({f"result:{result['id']}": result})
    assert figures(player.open("progress")) == shown
    expect(player.page.locator(".bests b")).to_have_text(best)


def test_playing_again_improves_the_best_and_not_the_count_of_games(player):
    player.open(SHAPES).guess("ABCD", "DFEB").sees("personal best: 7 points")
    player.open("shapes?seed=042&rules=4x6u").guess("CFAB").sees("personal best: 8 points")
    player.open(COLOR).guess("AABB").open("color?seed=unfinished&rules=4x6r")
    assert figures(player.open("progress")) == ["1 of 3", "2", "100%"]
    recent = player.page.get_by_role("list", name="Recent rounds").get_by_role("listitem")
    expect(recent).to_contain_text(["seed 042", "seed 42"])
    player.sees("Won in 2: 1 round")


def test_an_export_merges_into_another_browser_and_twice_changes_nothing(player, new_player):
    player.open("shapes?seed=042&rules=4x6u").guess("CFAB")
    export = player.open("progress").download("Export results")
    other = new_player().open("progress")
    other.upload(content=EXPORT.read_bytes())
    other.hears("Imported 2 new results")
    other.upload(content=b"\xef\xbb\xbf" + export.read_bytes().replace(b"\n", b"\r\n"))
    other.hears("Imported 1 new result")
    other.upload(content=export.read_bytes())
    other.hears("Imported 0 new results")
    assert figures(other) == ["2 of 3", "3", "67%"]
    assert player.results()[0] in other.results()


def test_a_wrong_or_damaged_file_is_refused_whole_with_the_cause(player):
    def export(**change):
        return json.dumps({"version": 1, "results": [WON, {**WON, "id": "2", **change}]}).encode()

    player.open("progress")
    for content, cause in [
        (b"", "backup is empty"),
        (export()[:-9], "cut short"),
        (b"[1, 2]", "not a Codebreaker backup"),
        (b'{"version": 3, "results": []}', "newer version"),
        (
            export(guesses=["ZZZZ"]),
            "Result 2 cannot be used. The data is damaged (check its “guesses”)",
        ),
        (export(date="2026-02-30"), "“date”"),
        (export(**{**LOCAL["result:lost"], "points": 8}), "“points”"),
        (export(status="lost"), "“status”"),
        (export(guesses=["AABB"]), "Result 2 cannot be used"),
        (b" " * (20 * 2**20 + 1), "over 20 MB"),
    ]:
        player.upload(content=content)
        player.hears(cause)
    assert player.results() == []


def test_an_import_that_does_not_fit_stores_none_of_it(player):
    player.page.add_init_script(
        """const setItem = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, text) {
          if (key.endsWith("lost")) throw new DOMException("", "QuotaExceededError");
          setItem.call(this, key, text);
        };"""
    )
    player.open("progress").upload(content=EXPORT.read_bytes())
    player.hears("Nothing was saved")
    assert player.results() == []


def test_erasing_asks_first_and_leaves_other_sites_data(player):
    player.store(LOCAL)
    player.page.evaluate("localStorage.setItem('theirs', 'x')")
    player.open("progress").press("Erase everything", "Cancel")
    assert len(player.results()) == 2
    player.press("Erase everything", "Erase")
    player.hears("erased")
    assert player.page.evaluate("Object.keys(localStorage)") == ["theirs"]
    assert figures(player) == ["0 of 3", "0", "–"]


@pytest.mark.usefixtures("coach")
def test_a_time_with_an_offset_is_normalised_on_import_and_reviewed_if_it_was_not(player):
    offset = {**WON, "started": "2026-03-29T21:04:00+00:00"}
    player.open("progress").upload(offset).hears("Imported 1")
    assert player.results() == [WON]
    player.store({"result:won": offset})
    player.open("progress").press("Review").sees("How the coach would")


def test_a_long_record_opens_and_follows_a_game_and_an_erasure(player):
    days = [f"2026-03-{day}" for day in (10, 11, 12, 20)]
    results = [{**WON, "id": day, "seed": f"daily-{day}", "date": day} for day in days]
    results += [{**WON, "id": f"{number}", "seed": f"s{number}"} for number in range(196)]
    stored = {f"codebreaker:result:{result['id']}": json.dumps(result) for result in results}
    player.open("help").page.evaluate("all => void Object.assign(localStorage, all)", stored)
    game = player.new_tab().open(COLOR)
    expect(player.open("progress").page.locator("#longest")).to_have_text("3 days")
    expect(player.page.locator("#recent li")).to_have_count(20)
    game.guess("FEFC")
    expect(player.page.locator("#played")).to_have_text("201")
    player.press("Erase everything", "Erase")
    game.sees("Completed games: 0 of 3")
    assert figures(player) == ["0 of 3", "0", "–"]


def test_a_file_that_is_too_big_for_the_quota_says_so(player):
    player.open("progress").upload(*({**WON, "id": str(number)} for number in range(25_000)))
    player.hears("too big. This browser’s storage has no room for 25,000 new results")
    assert player.page.evaluate("Object.keys(localStorage)") == []
