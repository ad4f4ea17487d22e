"""Someone at the page, who finds things by their accessible names."""

import atexit
import json
import re
import tempfile
import time
import uuid
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect

from codebreaker.game.variant import VARIANTS

COLOR = "color?seed=42&rules=4x6r"  # FEFC
SHAPES = "shapes?seed=42&rules=4x6u"  # DFEB
DIGITS = "digits?seed=42&rules=4x10u"  # 2978
LARGEST = "color?seed=misty-otter-40217&rules=6x8r"
MISSES = ["ABCD", "ABCE", "ABCF", "ABDC", "ABDE", "ABDF", "ABEC", "ABED"]
MISSES += ["ACBD", "ACBE", "ACBF", "ACDB"]
SHEETS_WITH = """name => ["options", "share"].filter((sheet) =>
  [...document.querySelectorAll(`[data-in~=${sheet}] button`)]
    .some((button) => button.textContent === name))"""
# The page ignores a press or an Enter that comes right after another. A test's presses come as fast
# as the machine allows, so here the page's clock jumps a second before each, and at each `pause`.
UNHURRIED = """{
  let skipped = 0;
  const now = performance.now.bind(performance);
  performance.now = () => now() + skipped;
  window.skipSecond = () => void (skipped += 1000);
  addEventListener("pointerdown", skipSecond, true);
  for (const type of ["mousedown", "pointerup", "click"]) {
    addEventListener(type, (event) => {
      const set = (name, value) => Object.defineProperty(event, name, { value });
      if (event.isTrusted) set("timeStamp", performance.now());
      if (event.sourceCapabilities?.firesTouchEvents) set("detail", 1);
    }, true);
  }
}"""
# The page's clock runs from noon on 15 June 2026 in Berlin, unless `at` has stopped it.
TODAY = f"""{{
  const now = Date.now, ahead = Date.UTC(2026, 5, 15, 10) - {round(time.time() * 1000)};
  Date.now = () => window.stoppedAt ?? now() + ahead;
  Date = new Proxy(Date, {{
    construct: (Real, given) => new Real(...(given.length ? given : [Date.now()])),
  }});
}}"""
KEYS = """async (keys) => {
  for (const key of keys) {
    const options = { key: key === "\\n" ? "Enter" : key, bubbles: true, cancelable: true };
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", options));
    for (let turn = 0; turn < 20; turn++) await null;
  }
}"""
BLANK = "healthz"
"""An address of the site at which none of its scripts run, in either edition."""
PYTHON = re.compile("/(api|runtime)/")
FILES = tempfile.TemporaryDirectory()
atexit.register(FILES.cleanup)


def link(seed):
    return f"color?seed={quote(seed, safe='')}&rules=4x6r"


class Player:
    def __init__(self, page, url, new_tab=None):
        self.page, self.url = page, url
        self.new_tab = new_tab or (lambda: Player(page.context.new_page(), url))
        self.status = page.get_by_role("status")
        self.board = page.get_by_role("group", name="Board")
        self.rows = page.get_by_role("list", name="Guess history").get_by_role("listitem")
        self.notices = page.locator("#notices")
        self.standing = page.locator("#standing")
        self.seed = page.locator("#seed")
        self.headline = page.locator("#headline")
        self.link = page.get_by_label("Challenge link")

    def open(self, path):
        self.page.goto(path if "://" in path else self.url + path)
        return self.settle()

    def reload(self):
        self.page.reload()
        return self.settle()

    def go(self, steps):
        """Back or Forward. A page out of the cache never loads, so that is not awaited."""
        before = self.page.url
        self.page.evaluate("steps => void setTimeout(() => history.go(steps))", steps)
        expect(self.page).not_to_have_url(before)
        return self.settle()

    def at(self, moment):
        """Stops the clock in every tab. A moment with no offset is in the profile's time zone."""
        script = f"window.stoppedAt = Date.parse('{moment}')"
        self.page.context.add_init_script(script)
        for page in self.page.context.pages:
            if not page.url.endswith(BLANK):
                page.evaluate(script)
        return self

    def upload(self, *results, content=None):
        """By a path, because a large buffer takes Playwright many seconds to pass on."""
        file = Path(FILES.name) / f"{uuid.uuid4()}.json"
        whole = json.dumps({"version": 1, "results": results}).encode()
        file.write_bytes(whole if content is None else content)
        self.page.get_by_label("Import results").set_input_files(file)
        return self

    def settle(self):
        expect(self.page.locator("[data-status=loading], .waiting")).to_have_count(0)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        """A button that is kept in a sheet, or under More, is fetched from there."""
        for name in names:
            if name in ("Paste a link", "Theme and sound") and not self.button(name).count():
                self.open_more()
            if not self.button(name).count():
                for sheet in self.page.evaluate(SHEETS_WITH, name):
                    self.show(sheet)
            self.button(name).click()
        return self

    def open_more(self):
        menu = self.page.locator(".menu[aria-expanded=false]:visible")
        for control in (*menu.all(), self.page.locator("#more > summary")):
            control.click()
        return self

    def show(self, sheet):
        if self.page.locator("body").get_attribute("data-sheet") != sheet:
            ended = self.page.locator("#share-now:visible").all_inner_texts()
            self.press({"options": "Options", "share": [*ended, "Challenge a friend"][0]}[sheet])
        return self

    def field(self, label):
        """One of the puzzle's settings, which are under Options."""
        return self.show("options").page.get_by_label(label, exact=True)

    def choose(self, group, value):
        self.show("options").page.get_by_role("group", name=group).get_by_label(
            value, exact=True
        ).check()

    def pause(self):
        """So that the next Enter is not the second half of a doubled one."""
        self.page.evaluate("skipSecond()")
        return self

    def type(self, keys):
        self.page.keyboard.type(keys)

    def guess(self, *codes):
        """Only the last Enter is a real key, because the browser draws a frame after each."""
        before = self.rows.count()
        self.page.evaluate(KEYS, "\n".join(codes).lower())
        self.type("\n")
        expect(self.rows).to_have_count(before + len(codes))
        return self

    def hears(self, text):
        expect(self.status).to_contain_text(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def has_draft(self, code, active=None, variant="color"):
        radios = self.page.locator("#entry").get_by_role("radio")
        for index, letter in enumerate(code):
            name = "empty" if letter == "_" else VARIANTS[variant].spell(letter)
            expect(radios.nth(index)).to_have_accessible_name(f"Position {index + 1}: {name}")
        if active:
            expect(radios.nth(active - 1)).to_be_checked()

    def has_rows(self, *codes, variant="color"):
        expect(self.rows).to_have_count(len(codes))
        for index, code in enumerate(codes):
            pegs = self.rows.nth(index).get_by_role("img")
            expect(pegs).to_have_accessible_name(VARIANTS[variant].spell(code))

    def has_link(self, path):
        """In an export, a slash follows the page's name. A result is followed by its sender."""
        address = re.escape(self.url + path).replace(r"\?", r"/?\?")
        expect(self.link).to_have_value(re.compile(f"^{address}(#by=1[a-z2-7]+)?$"))

    def lose_python(self):
        """The server is gone, or an export's runtime is blocked."""
        self.page.context.route(PYTHON, lambda route: route.abort())
        return self

    def regain_python(self):
        self.page.context.unroute(PYTHON)
        return self

    def hold_calls(self, name):
        """Holds back these calls, as a slow connection would, until the result is called."""
        return self.hold(f"**/api/v1/{name}")

    def hold(self, address):
        held, released = [], False
        self.page.context.route(
            address, lambda route: route.continue_() if released else held.append(route)
        )

        def release():
            nonlocal released
            released = True
            for route in held:
                route.continue_()

        return release

    def stored(self, name, area="localStorage"):
        return self.page.evaluate(f"key => {area}.getItem(key)", f"codebreaker:{name}")

    def store(self, values, area="localStorage"):
        """Puts values in this site's storage from a page that does not use it."""
        if not self.page.url.endswith(BLANK):
            self.page.goto(self.url + BLANK)
        texts = {
            f"codebreaker:{name}": value if isinstance(value, str) else json.dumps(value)
            for name, value in values.items()
        }
        self.page.evaluate(f"texts => void Object.assign({area}, texts)", texts)
        return self

    def results(self):
        entries = self.page.evaluate("Object.entries(localStorage)")
        return [json.loads(text) for key, text in entries if key.startswith("codebreaker:result:")]

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return download.value.path()
