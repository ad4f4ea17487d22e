"""How soon a guess has its clue: `scripts/bench first_clue`. `scripts/bench export` begins with it.

The host is Python's own. It shares a line's rate among all connections, waits out its latency at
each request, and compresses text as public hosts do. Each first visit has a new profile. A guess is
typed as soon as the board takes input, and the clock runs from the start of navigation, or from the
press on Home, to the frame that shows its clue. Later guesses are timed from Enter, on first
visits, so an export's Python is downloaded and started during them.
"""

import functools
import gzip
import io
import statistics
import tempfile
import threading
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.targets import Targets
from tests.browser.conftest import QUIET, find_chromium
from tests.browser.player import MISSES, Player, link
from tests.host import FOLDER, Quiet, export, host
from tests.server import client_of, serve
from tests.web.page import Page

VISITS, GAMES = 5, 10
LINES = {"10 Mbit/s": (10, 0, 1, 1.0), "1.6 Mbit/s, slow CPU": (1.6, 0.15, 4, 3.0)}
"""Megabits a second, seconds of latency, how many times slower the CPU is, and the target."""

WATCH = """window.clues = []; window.submits = []; window.blocks = [0];
addEventListener("keydown", (e) => e.key === "Enter" && submits.push(e.timeStamp), true);
addEventListener("click", () => (sessionStorage.pressed = Date.now()), true);
new PerformanceObserver((list) => blocks.push(...list.getEntries().map((task) =>
  clues.length && task.startTime > clues[0] ? task.duration : 0))).observe({ type: "longtask" });
new MutationObserver((changes) => changes.some(({ target }) => target.id === "history")
  && requestAnimationFrame(() => clues.push(performance.now()))
).observe(document, { childList: true, subtree: true });"""
FIRST_CLUE = "clues[0] + (performance.timeOrigin - sessionStorage.pressed || 0)"


@functools.cache
def compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


def throttled(megabits: float, latency: float) -> type[Quiet]:
    line, free_at = threading.Lock(), [0.0]

    class Throttled(Quiet):
        def send_head(self):
            time.sleep(latency)
            file = Path(self.translate_path(self.path))
            if self.path.partition("?")[0].endswith("/"):
                file /= "index.html"
            if file.suffix not in (".js", ".css", ".html"):
                return super().send_head()
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(file))
            self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            return io.BytesIO(compressed(file))

        def copyfile(self, source, output):
            while piece := source.read(4096):
                with line:
                    free_at[0] = max(time.monotonic(), free_at[0]) + len(piece) * 8e-6 / megabits
                    sent_at = free_at[0]
                time.sleep(max(0, sent_at - time.monotonic()))
                output.write(piece)

    return Throttled


def play(browser: Browser, url: str, guesses: int, slowdown: int = 1, from_home: bool = False):
    """The first clue's milliseconds, each later one's, and the main thread's long tasks."""
    with browser.new_context() as profile:
        player = Player(page := profile.new_page(), url)
        page.add_init_script(WATCH)
        profile.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        if from_home:
            player.open("").page.get_by_role("link", name="Play colors").click()
        else:
            page.goto(url + link("first") + "&claim=5", wait_until="commit")
        page.locator("#entry :focus").wait_for(state="attached")
        for made, miss in enumerate(MISSES[:guesses], 1):
            player.type(miss)
            time.sleep(0.6 if made > 1 else 0)  # As with a player, the pegs are drawn before Enter.
            player.type("\n")
            page.wait_for_function(f"() => clues.length >= {made}")
        submits, clues, blocks = page.evaluate("[submits, clues, blocks]")
        later = [clue - submit for submit, clue in zip(submits[1:], clues[1:], strict=True)]
        return page.evaluate(FIRST_CLUE), later, blocks


def time_dodger(browser: Browser, url: str, guess: str, rules: str) -> float:
    """Milliseconds from Enter to the first clue, which is the one that splits every code."""
    with browser.new_context() as profile:
        player = Player(page := profile.new_page(), url)
        page.add_init_script(WATCH)
        player.open(f"dodger?seed=first&rules={rules}").type(guess + "\n")
        page.wait_for_function("() => clues.length")
        return page.evaluate("clues[0] - submits[0]")


def time_lesson(browser: Browser, url: str, slowdown: int) -> float:
    """Milliseconds from the start of navigation to the first exercise."""
    with browser.new_context() as profile:
        page = profile.new_page()
        profile.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.goto(url + "learn/?lesson=clue", wait_until="commit")
        shown = "() => document.querySelector('[data-stage=asking]') && performance.now()"
        return page.wait_for_function(shown).json_value()


def check_later_guesses(targets: Targets, browser: Browser, url: str, edition: str) -> None:
    games = [play(browser, url, 11) for _ in range(GAMES)]
    targets.p95_at_most(f"Enter to clue, {edition}, ms", [t for game in games for t in game[1]], 30)
    targets.at_most("The longest task over 50 ms, ms", max(max(game[2]) for game in games), 0)


def check(targets: Targets, browser: Browser, root: Path) -> None:
    """`root` is a web root that holds an export."""
    with host(root) as fast, client_of(fast.url) as http:
        page = http.get("color/")
        parts = map(http.get, Page(page).files(skip=["apple-touch-icon", "manifest"]))
        size = sum(len(gzip.compress(reply.content)) for reply in (page, *parts))
    targets.at_most("Before the board takes input, gzipped, KB", size / 1e3, 68)
    for name, (megabits, latency, slowdown, limit) in LINES.items():
        with host(root, throttled(megabits, latency)) as slow:
            for start, from_home in {"A link": False, "Home": True}.items():
                firsts = [play(browser, slow.url, 1, slowdown, from_home)[0] for _ in range(VISITS)]
                targets.at_most(
                    f"{start} to a clue, {name}, s", statistics.median(firsts) / 1e3, limit
                )
            lessons = [time_lesson(browser, slow.url, slowdown) for _ in range(VISITS)]
            targets.at_most(f"The first lesson, {name}, s", statistics.median(lessons) / 1e3, limit)
    with host(root, throttled(10, 0)) as slow:
        for guess, rules, limit in [("aabb", "4x6r", 0.3), ("aabbcd", "6x8r", 1.5)]:
            slowest = max(time_dodger(browser, slow.url, guess, rules) for _ in range(VISITS))
            targets.at_most(f"The dodger's first clue at {rules}, s", slowest / 1e3, limit)
        check_later_guesses(targets, browser, slow.url, "exported")
    with serve() as server:
        server.wait_for_solver()
        check_later_guesses(targets, browser, server.url, "served")


def main() -> None:
    targets = Targets()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        export(Path(scratch) / FOLDER, check=True)
        options = {"executable_path": find_chromium(playwright), "args": QUIET}
        check(targets, playwright.chromium.launch(**options), Path(scratch))
    targets.finish()


if __name__ == "__main__":
    main()
