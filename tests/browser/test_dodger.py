"""The dodger's page, and the ways that lead to it."""

import pytest
from playwright.sync_api import expect

from codebreaker import Game, Puzzle, Rules
from tests.browser.player import link

DODGER = "dodger?seed=42&rules=4x6r"
IN_FIVE = ["AABB", "BCDD", "CEAF", "ADFA", "FFAC"]


@pytest.mark.always_both_editions
def test_it_is_beaten_in_five_with_no_python_and_a_friend_meets_the_same_one(player, new_player):
    player.lose_python().open(DODGER).sees("Beat it in five.")
    player.guess(*IN_FIVE).sees("You met the goal of 5 guesses!")
    expect(player.page.locator("#own-best")).to_have_text("5")
    friend = new_player().open(player.link.input_value()).guess("AABB", "BCDD")
    assert friend.rows.all_inner_texts() == player.rows.all_inner_texts()[:2]
    friend.hears("0 exact, 1 misplaced")


@pytest.mark.always_both_editions
def test_it_has_hints_a_review_and_a_best_that_travels(player, new_player, coach):
    player.open(DODGER).press("Hint").hears("All 1,296 codes")
    player.press("Hint", "Take a hint").hears("Try Amber, Amber, Blue, Blue")
    player.open("dodger?seed=7&rules=3x4u").sees("The coach beats it in")
    game = Game(Puzzle("dodger", Rules.parse("3x4u"), "7"))
    while game.status == "playing":
        game = game.guess(game.secret)
    player.guess(*game.guesses).press("Review").sees(f"Solved in {len(game.rows)}.")
    backup = player.open("progress").download("Export results")
    other = new_player().open("progress").upload(content=backup.read_bytes())
    expect(other.page.get_by_role("region", name="The dodger")).to_contain_text(
        f"{len(game.rows)} guesses"
    )
    expect(other.page.locator("#completed")).to_have_text("0 of 3")


def test_it_stands_beside_the_coachs_other_strengths(player):
    player.open("duel?new").page.get_by_role("radio", name="The coach").check()
    player.page.get_by_role("radio", name="Dodger").check()
    player.press("Take it on").sees("Beat it in five.")


def test_a_long_run_of_good_wins_suggests_a_harder_game_once(player):
    player.store({"keeping": {"version": 1, "isOffered": True}})
    for seed in range(9):
        player.open(link(str(seed))).guess(Puzzle("color", Rules.parse("4x6r"), str(seed)).secret)
        expect(player.button("Larger board")).to_have_count(int(seed == 7))
        expect(player.button("The dodger")).to_have_count(int(seed == 7))
