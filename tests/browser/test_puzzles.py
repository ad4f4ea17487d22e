import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from codebreaker import Rules
from codebreaker.coach.puzzles.logic import LogicPuzzle
from codebreaker.game.variant import COLOR

pytestmark = pytest.mark.both_editions

EASY = "puzzles?rows=CDAD02-CAFE01-AAEB00-FEAA01&rules=4x6r"  # DFDF
ROWS = ["CDAD", "CAFE", "AAEB", "FEAA"]


def solve(player):
    """The puzzle on the table, from its address."""
    query = parse_qs(urlsplit(player.page.url).query)
    puzzle = LogicPuzzle.read(COLOR, Rules.parse(query["rules"][0]), query["rows"][0])
    player.type(puzzle.secret.lower() + "\n")
    expect(player.headline).to_have_text("Solved")
    return player


def go_on(player, name):
    before = player.page.url
    expect(player.press(name).page).not_to_have_url(before)
    return player


def test_a_wrong_answer_is_told_its_row_and_the_ending_has_the_whole_solution(phone):
    phone.open(EASY).has_rows(*ROWS)
    phone.type("dddd\n")
    phone.hears("Not this one. Row 1 would have scored 2 exact, not 0.")
    expect(phone.rows.first).to_have_attribute("aria-current", "true")
    phone.press("Hint").hears("Row 3 scored nothing, so Amber, Blue and Emerald are out.")
    phone.press("Clear row").type("dfdf\n")
    phone.sees("You took 1 hint. You gave 1 wrong answer.")
    steps = (
        phone.reload().page.get_by_role("region", name="How to solve it").get_by_role("listitem")
    )
    expect(steps.first).to_contain_text("Row 3 scored nothing")
    expect(steps.last).to_have_text("So the code is Daffodil, Fuchsia, Daffodil, Fuchsia.")
    expect(phone.button("Next puzzle")).to_be_in_viewport()


@pytest.mark.always_both_editions
def test_work_outlives_the_tab_and_another_tab_follows_it(player):
    player.open(EASY).press("Hint").hears("are out")
    player.press("Add to notes").hears("Added")
    player.type("df")
    other = player.new_tab().open("puzzles")
    other.has_rows(*ROWS)
    other.has_draft("DF__")
    expect(other.button("Cross out Blue")).to_have_attribute("aria-pressed", "true")
    other.press("Hint").hears("Fuchsia is in the code")
    expect(player.page.locator("#facts summary")).to_have_count(2)
    player.type("df\n")
    expect(other.headline).to_have_text("Solved")


def rating_after(player, how):
    verdict = player.page.locator("#verdict")
    expect(verdict).to_contain_text(f"Your rating {how} by")
    return re.search(r"to ([\d,]+)\.", verdict.text_content())[1]


def test_the_rating_rises_and_falls_and_is_the_same_everywhere(player, new_player):
    card = player.open("progress").page.get_by_role("region", name="Your puzzle rating")
    expect(card).to_be_hidden()
    solve(player.at("2026-03-23T12:00:00").open(EASY)).sees("With no help.")
    risen = rating_after(player, "rose")
    expect(player.page.locator("#about-level")).to_have_text(
        f"Puzzles near your rating of {risen}."
    )
    go_on(player.at("2026-03-23T12:05:00"), "Next puzzle").sees("Difficulty")
    player.press("Show the answer").press("Show it")
    fallen = rating_after(player, "fell")
    player.open("").sees(f"Your rating is {fallen}")
    file = player.open("progress").download("Export results")
    other = new_player().open("progress").upload(content=file.read_bytes())
    for each in (player, other):
        expect(each.page.get_by_role("img", name="Rating over")).to_have_accessible_name(
            f"Rating over 2 puzzles, from 700 to {fallen}. The highest was {risen}."
        )
    expect(card.get_by_role("listitem")).to_have_text(["1. Read each row 1 solved · 1 unaided"])


def test_auto_leaves_only_the_pegs_to_choose_and_keeps_to_a_links_board(player):
    positions = player.open("puzzles?rules=6x6r").page.get_by_role("group", name="Positions")
    expect(positions).to_be_hidden()
    for _ in range(2):
        assert go_on(player, "New puzzle").page.url.endswith("rules=6x6r")
    player.field("Use digits").check()
    assert "game=digits" in go_on(player, "New puzzle").page.url
    player.choose("Level", "2")
    expect(positions).to_be_visible()


def test_a_sheet_under_auto_has_one_level_and_board(player):
    solve(player.open(EASY)).choose("Puzzles on paper", "12")
    player.press("Make a sheet").sees("Your answer")
    paper = player.page.evaluate("history.state.paper")
    assert len({(each["level"], each["rules"]) for each in paper}) == 1


def test_a_friend_gets_the_shared_puzzle_of_the_day_as_that_days(player, new_player):
    player.page.add_init_script("navigator.share = async (data) => (window.sent = data)")
    player.at("2026-03-23T12:00:00").open("puzzles?daily").press("Hint").sees("Add to notes")
    solve(player.open("puzzles")).press("Share")
    expect(player.page.locator("#ending :is(.primary, .gold)")).to_have_count(1)
    sent = player.page.evaluate("sent")
    assert re.fullmatch(
        r"Codebreaker puzzle of 23 Mar, difficulty \d+\n"
        r"I solved it\. I took 1 hint\. Can you find the code\?",
        sent["text"],
    )
    assert re.search(r"\?daily=2026-03-23&rows=[\w-]+&rules=4x6r$", sent["url"])
    friend = new_player().at("2026-03-23T18:00:00").open(sent["url"])
    solve(friend).sees("Puzzle of 23 Mar")
    friend.open("progress").sees("solved on 1 day, and today is one")


def test_a_result_that_cannot_be_copied_is_shown_and_selected(phone):
    phone.page.add_init_script(
        "navigator.share = undefined; navigator.clipboard.writeText = () => Promise.reject()"
    )
    text = solve(phone.open(EASY)).press("Share").page.get_by_label("Text to share")
    expect(text).to_be_focused()
    expect(text).to_be_in_viewport()
    expect(text).to_have_value(re.compile(r"I solved it with no help\..*\n.*rules=4x6r$"))
    go_on(phone, "Next puzzle")
    expect(text).to_be_hidden()


def test_a_chosen_level_takes_the_ratings_place_and_back_returns(player):
    player.open("puzzles").sees("Level 1: Read each row")
    player.choose("Level", "4")
    player.field("Use the shapes of Code Breaker").check()
    go_on(player, "Start one").sees("Level 4: Try a what-if")
    expect(player.button("Moon")).to_be_visible()
    expect(player.go(-1).page.locator("#level")).to_contain_text("Level 1")
    expect(player.open("puzzles?new").page.locator("#level")).to_contain_text("Level 4")
    expect(player.open("puzzles?level=1").page.locator("#level")).to_contain_text("Level 1")
    go_on(player.open("puzzles?level=3&rules=5x8r"), "New puzzle")
    expect(player.page.locator(".puzzle")).to_contain_text(
        "Level 3: Compare two rows · 5 positions"
    )


def test_a_class_that_shares_a_seeded_link_gets_the_same_next_puzzle(player, new_player):
    pupil = new_player().open("puzzles")
    pupil.choose("Level", "3")
    pupil.open(player.open("puzzles?seed=Monday").page.url)
    pupil.press("Cross out Amber").open("help").open("puzzles")
    for each in (player, pupil):
        go_on(solve(each.reload()), "Next puzzle")
    assert pupil.page.url == player.page.url
    for each in (player, pupil):
        each.press("Make a sheet").sees("Your answer")
    assert len({each.page.locator("#questions").text_content() for each in (player, pupil)}) == 1


def test_progress_and_its_export_have_the_puzzles(player, new_player):
    solve(player.at("2026-03-23T12:00:00").open("puzzles?daily").reload()).sees("Puzzle of 23 Mar")
    player.open(EASY).press("Show the answer").press("Show it").sees("Answer shown")
    file = player.open("progress").download("Export results")
    other = new_player().open("progress").upload(content=file.read_bytes())
    other.hears("Imported 0 new results. Also added: 2 puzzles.")
    other.sees("1 puzzle solved")
    other.sees("solved on 1 day")
    expect(other.open(EASY).headline).to_have_text("Answer shown")
    whole = json.loads(file.read_bytes())
    whole["puzzles"][1]["written"] = "AABB00"
    player.upload(content=json.dumps(whole).encode())
    player.hears("Nothing was imported. Puzzle 2 cannot be used. These rows have several")


@pytest.mark.parametrize(
    ("rows", "cause"), [("AABB00", "several answers"), ("AABB00-ABCD40", "no answer")]
)
def test_a_link_whose_rows_have_no_answer_or_several_says_so(player, rows, cause):
    player.page.goto(f"{player.url}puzzles?rows={rows}&rules=4x6r")
    player.sees(cause)
    player.page.get_by_role("link", name="Try a new puzzle").click()
    expect(player.rows.first).to_be_visible()


def test_a_sheet_is_black_and_white_with_a_key_and_worked_answers_only_if_asked(player):
    player.open(EASY).choose("Puzzles on paper", "2")
    player.press("Make a sheet").sees("Your answer")
    assert len(re.findall(rb"/Type /Page\b", player.page.pdf())) == 2
    worked = player.page.get_by_role("region", name="Worked answers")
    expect(worked).to_be_hidden()
    player.page.get_by_label("Add the worked answers").check()
    expect(worked.get_by_text("So the code is")).to_have_count(2)
    assert len(re.findall(rb"/Type /Page\b", player.page.pdf())) >= 3
    peg = player.page.locator("#questions .peg").first
    expect(peg).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(peg).to_have_css("color", "rgb(0, 0, 0)")
    expect(player.board).to_be_hidden()
    player.page.go_back()
    expect(player.board).to_be_visible()


def test_a_sheet_outlasts_a_reload_and_a_look_back(player):
    player.open(EASY).choose("Puzzles on paper", "2")
    player.press("Make a sheet").sees("Your answer")
    paper = player.page.locator("#paper")
    printed = paper.text_content()
    for _ in range(2):
        player.reload().sees("Your answer")
    player.page.go_back()
    expect(player.board).to_be_visible()
    player.page.go_forward()
    expect(paper).to_be_visible()
    assert paper.text_content() == printed


def test_a_host_page_hears_that_a_puzzle_has_ended(player):
    player.page.add_init_script("addEventListener('codebreaker:end', (it) => heard = it.detail)")
    player.open("puzzles?rows=CDAD02-CAFE01-AAEB00-FEAA01&rules=4x6r").type("dfdf\n")
    expect(player.headline).to_be_focused()
    assert player.page.evaluate("heard") == {"tool": "logic", "seed": None, "status": "won"}
