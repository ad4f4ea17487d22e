"""The lessons, and the ways that lead to them."""

import re

import pytest
from playwright.sync_api import expect

from codebreaker.coach.lessons.course import LESSONS
from codebreaker.coach.lessons.exercise import Answer
from codebreaker.game.variant import COLOR as PEGS
from tests.browser.player import COLOR, MISSES


def asked(player):
    """The exercise on the page, as Python made it."""
    expect(player.page.locator("[data-stage=asking]")).to_be_visible()
    state, key = player.page.evaluate("history.state"), player.page.url.rpartition("=")[2]
    return LESSONS[key].exercise(state["seed"], state["step"])


def option(exercise, verdict):
    return next(it for it in exercise.options if exercise.mark(Answer([it])).verdict == verdict)


def give(player, exercise, answer):
    if exercise.kind == "pick":
        return player.press(PEGS.spell(answer))
    for name, count in zip(["Exact", "Misplaced"], answer, strict=True):
        for radio in player.page.get_by_role("group", name=name).get_by_label(count).all():
            radio.check()
    return player.press("Check")


def mark(player, fact):
    name = PEGS.label(fact.letter)
    cell = player.page.get_by_role("button", name=f"{name} at position {fact.number}")
    if fact.kind == "at_most":
        player.press(f"Cross out {name}")
    for _ in range({"at_most": 0, "not_at": 1, "at": 2}[fact.kind]):
        cell.click()


def solve(player):
    exercise = asked(player)
    if exercise.kind == "code":
        player.type(exercise.secret.lower() + "\n")
    elif exercise.kind == "notes":
        mark(player, min(exercise.wanted))
        player.press("Check")
    else:
        give(player, exercise, option(exercise, "right"))
    expect(player.button("Next")).to_be_focused()
    player.press("Next")


def finish(player, key):
    for _ in LESSONS[key].steps:
        solve(player)
    expect(player.headline).to_have_text("Lesson done")


@pytest.mark.always_both_editions
def test_a_newcomer_goes_from_home_through_the_first_lesson_with_no_python(phone):
    phone.lose_python().open("")
    expect(phone.page.get_by_role("list", name="A game solved in three")).to_be_in_viewport()
    phone.page.get_by_role("link", name="Learn in two minutes").click()
    exercise = asked(phone)
    give(phone, exercise, "00")
    phone.hears("Not quite. Only the peg")
    pinned = phone.page.locator("[data-pin=exact]")
    expect(pinned).to_have_count(sum(map(str.__eq__, exercise.code, exercise.guess)))
    finish(phone, "clue")
    expect(phone.page.get_by_role("link", name="Next: Repeated colors")).to_be_visible()
    phone.open("learn")
    expect(phone.page.get_by_role("link", name=re.compile(r"\(done\)"))).to_have_count(1)


@pytest.mark.both_editions
@pytest.mark.parametrize("key", ["game", "rows", "testing"])
def test_each_kind_of_exercise_can_be_solved_and_a_lesson_taken_again(player, key):
    first = asked(player.open(f"learn?lesson={key}"))
    finish(player, key)
    seed = player.page.evaluate("history.state.seed")
    player.press("New exercises")
    assert asked(player).kind == first.kind
    assert player.page.evaluate("history.state.seed") != seed


def test_a_reload_keeps_the_exercise_and_back_leads_to_the_list(player):
    player.open("learn").page.get_by_role("link", name="Which code fits?").click()
    solve(player)
    exercise = asked(player)
    assert asked(player.reload()) == exercise
    give(player, exercise, option(exercise, "wrong"))
    player.hears("This cannot be the code. Row 1 would have scored")
    expect(player.rows.first).to_have_attribute("aria-current", "true")
    player.go(-1).sees("Take them in any order")


def test_a_mark_that_is_not_proven_is_shown_a_code_against_it_and_hint_gives_the_reason(player):
    exercise = asked(player.open("learn?lesson=rows"))
    letter = next(it for it in exercise.rules.letters if it not in exercise.rows[0].guess)
    player.press(f"Cross out {PEGS.label(letter)}", "Check")
    player.hears(f"{PEGS.label(letter)} could be in the code")
    expect(player.page.locator("#secret").get_by_role("img")).to_have_accessible_name(
        re.compile(PEGS.label(letter))
    )
    player.press("Hint").hears("Row 1 scored nothing")


def test_ticks_travel_in_the_backup(player, new_player):
    finish(player.open("learn?lesson=clue"), "clue")
    backup = player.open("progress").download("Export results")
    other = new_player().open("progress").upload(content=backup.read_bytes())
    other.hears("1 lesson")
    other.open("learn").sees("Start: Repeated colors")


def test_a_loss_its_review_and_progress_lead_to_the_lesson_for_the_mistake(player, coach):
    player.open(COLOR).guess(*MISSES)
    expect(player.page.locator("#ending :is(.primary, .gold)")).to_have_text(["Review"])
    lesson = player.page.get_by_role("link", name="Take the lesson")
    address = re.compile(r"learn\?mistake=clue$")
    expect(lesson).to_have_attribute("href", address)
    player.press("Review")
    expect(player.page.locator(".lesson-card").locator(lesson)).to_have_attribute("href", address)
    player.open("progress")
    lesson.click()
    expect(player.page.get_by_role("heading", name="Check every row")).to_be_visible()
