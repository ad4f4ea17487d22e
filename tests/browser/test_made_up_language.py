"""Every page, sheet, hint and ending at 320 px, in a language of long, non-Latin words."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, DIGITS, MISSES, SHAPES, Player
from tests.browser.profiles import TOUCH
from tests.browser.stored import EXPORT
from tests.words.pseudo import CODE, translate

LARGEST = "color?seed=7&rules=6x8r&claim=4"
# It also sees what comes and goes between two checks, and what is drawn on the result card.
WATCH = r"""{
  window.texts = new Set();
  const NAMES = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"];
  const note = (node) => {
    if (node.nodeType === Node.TEXT_NODE) {
      const parent = node.parentElement;
      if (parent?.translate && !parent.closest("script, noscript, #language")) texts.add(node.data);
    } else if (node.nodeType === Node.ELEMENT_NODE) {
      for (const name of NAMES) texts.add(node.getAttribute(name) ?? "");
      if (node.matches("meta[name=description]")) texts.add(node.content);
      (node.content?.childNodes ?? node.childNodes).forEach(note);
    }
  };
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes)
      (type === "childList" ? addedNodes : [target]).forEach(note);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    texts.add(text);
    fillText.call(this, text, ...place);
  };
  navigator.clipboard.writeText = async (text) => void texts.add(text);
}"""
LOOK = r"""() => {
  const shown = [...document.body.querySelectorAll("*")].filter((each) => each.checkVisibility());
  for (const each of shown)
    for (const part of ["::before", "::after"])
      texts.add(getComputedStyle(each, part).content.match(/^"(.*)"$/)?.[1] ?? "");
  const spills = (element) => {
    const range = document.createRange();
    const words = [...element.childNodes].filter((node) => node.data?.trim());
    const box = (element.closest("button, td, th, li, label, p, dialog, .card") ?? document.body)
      .getBoundingClientRect();
    return words.some((node) => {
      range.selectNode(node);
      const { left, right } = range.getBoundingClientRect();
      return left < Math.max(0, box.left) - 1 || right > Math.min(320, box.right) + 1;
    });
  };
  const isForEyes = (element) => !element || (getComputedStyle(element).clipPath === "none" &&
    getComputedStyle(element).textOverflow === "clip" && isForEyes(element.parentElement));
  const isMeantToFit = (element) => !element.closest(".skip, .month-table") && isForEyes(element);
  const wide = shown.filter((each) => spills(each) && isMeantToFit(each));
  const { scrollWidth } = document.documentElement;
  return [[...texts], wide.map((each) => each.outerHTML.slice(0, 150)), scrollWidth];
}"""
# Names, addresses, seeds, rule sets, pegs' letters and the names of a file's fields.
NO_WORDS = re.compile(
    r"Codebreaker|https?://\S+|[a-z]+-[a-z]+-\d+|\dx\d+[ru]?|\b[A-J]+\b|“[\w.]+”|\b[xruX]\b"
)


class Reader(Player):
    """Is told things in English, and finds them in the made-up language."""

    def __init__(self, player):
        super().__init__(player.page, player.url)
        self.rows = self.page.locator("#history > li")
        self.missed, self.wide = set(), set()

    def button(self, name):
        return super().button(translate(name))

    def sees(self, text):
        super().sees(translate(text))
        return self.look()

    def open(self, path):
        return super().open(path).look()

    def press(self, *names):
        for name in names:
            self.button(name).first.click()
            self.look()
        return self

    def escape(self):
        self.page.keyboard.press("Escape")
        return self

    def look(self):
        texts, wide, width = self.page.evaluate(LOOK)
        self.missed |= {text for text in texts if re.search("[A-Za-z]", NO_WORDS.sub("", text))}
        self.wide |= {*wide, *[self.page.url] * (width > 320)}
        return self


@pytest.fixture
def reader(new_player, coach):
    reader = Reader(new_player(locale=CODE, viewport={"width": 320, "height": 568}, **TOUCH))
    reader.page.add_init_script(WATCH)
    yield reader
    assert not reader.missed | reader.wide, "\n".join(sorted(reader.missed | reader.wide))


def test_english_and_a_word_that_is_too_long_are_noticed(reader):
    reader.open("help").page.evaluate("main.append('Hello'), main.ariaLabel = 'Main'")
    reader.page.evaluate("document.querySelector('h1').style.whiteSpace = 'pre'")
    reader.page.evaluate("document.querySelector('h1').textContent = 'ω'.repeat(80)")
    assert reader.look().missed == {"Hello", "Main"}
    assert any(html.startswith("<h1") for html in reader.wide)
    reader.missed, reader.wide = set(), set()


def test_a_game_with_its_sheets_hints_ending_and_review(reader):
    reader.open(LARGEST).guess("AABBCC", "DDEEFF").type("a\n")
    reader.press("Notes", "Cross out Amber").escape().press("Hint", "Take a hint").sees("still fit")
    reader.press("Hint").sees("Add to notes").escape().press("Options", "Save current game")
    reader.press("Reveal answer", "Reveal the code").settle()
    reader.press("Reply", "Copy link", "QR code")
    reader.open(SHAPES).guess("ABCD", "ABCE", "DFEB").sees("accuracy").press("Share")
    reader.download("Download result card")
    reader.escape().press("Review").sees("How the coach would")
    reader.page.locator(".moves-made summary").nth(1).click()
    reader.press("Find a better guess").sees("Can you beat").guess("BACD").sees("before.")
    reader.open(COLOR).guess(*MISSES).sees("accuracy").press("Review").sees("How the coach would")
    reader.open(DIGITS).guess("0123").press("Notes").escape().press("Options").escape()
    reader.open("").open("progress").sees("Your accuracy")


def test_a_logic_puzzle_a_match_and_the_solver(reader):
    reader.open("puzzles?level=5&seed=1").type("abcd\n")
    reader.settle().press("Hint").sees("Add to notes")
    reader.press("Options", "Show the answer", "Show it").sees("So the code is")
    reader.press("Options", "Make a sheet").sees("Your answer")
    reader.open("duel?new").press("Start the match").sees("look away").type("fefc\n")
    expect(reader.headline).to_be_focused()
    reader.look().page.keyboard.press("Tab")
    reader.type("\n")
    expect(reader.headline).to_be_hidden()
    reader.settle().guess("AABB", "FEFC").look().press("Options")
    reader.open("duel?set").type("fefc\n")
    reader.sees("Your code is hidden").open("solver").type("aabb\n00\nabcd\n30\n")
    reader.sees("It would fit as").page.locator("main summary").first.click()
    reader.page.get_by_label(translate("My board has other colors")).check()
    reader.look()


def test_the_other_pages_and_their_problems(reader):
    reader.store({"save": "{"}).open("color").open("color?seed=42&rules=9x9r").open("nowhere")
    reader.open("daily").press("Options").open("daily#calendar")
    reader.open("help").open_more().look().press("Theme and sound", "Done")
    reader.open("").open_more().press("Paste a link", "Open").open("progress")
    for file in (EXPORT, __file__):
        reader.page.get_by_label(translate("Import results")).set_input_files(file)
        expect(reader.status).not_to_be_empty()
        reader.settle().look()
    reader.press("Move to another device", "Erase everything")


@pytest.mark.parametrize("lesson", ["repeats", "game", "far", "opening", "splitting"])
def test_a_lesson_with_a_reply_to_each_answer(reader, lesson):
    reader.open("learn").open(f"learn?lesson={lesson}")
    expect(reader.page.locator("[data-stage=asking]")).to_be_visible()
    if lesson == "repeats":
        reader.type("44\n")
    elif lesson in ("game", "far"):
        reader.press("Hint", "Hint", "Hint", "Hint", "Hint").type("abc\n")
    else:
        reader.page.locator("#pick-answer button").first.click()
    expect(reader.settle().status).not_to_be_empty()
    reader.look()


def test_the_dodger(reader):
    reader.open("dodger?seed=42&rules=4x6r").guess("AAAA", "AABB").press("Options")
    reader.press("Reveal answer", "Reveal the code").sees("accuracy").press("Review")
    reader.sees("How the coach would")


def test_friends_and_their_standings(reader):
    months = {month: [3, 13, 14, 20, 0] * 5 for month in ("2026-05", "2026-06")}
    friend = {"version": 1, "name": "Ω" * 20, "named": 1, "months": months}
    reader.store({"friend:aaaaaa": friend, "made:color|4x6r|1": {"version": 1}})
    reader.open(f"{COLOR}&claim=3").open("color?seed=1&claim=2&rules=4x6r").open("").open("friends")
    reader.page.locator("#people button").click()
    reader.look().press("Remove", "Undo", "Copy standings", "Copy link")
    reader.open("daily").press("Options", "Reveal answer", "Reveal the code", "Share")
