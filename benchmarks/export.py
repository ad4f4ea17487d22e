"""The exported edition in Chromium: `scripts/bench export [GAMES]`.

The host is Python's own. For a first visit it sends 10 Mbit/s over all connections, to a new
profile, and compresses text as public hosts do. A guess is typed as soon as the page has loaded,
and the clock runs from the start of navigation to the frame that shows its clue.

The coach is timed on games of random guesses: a third hint after 1 to 4 rows, straight after the
first two, and the review of the whole game. Every fifth game has a new worker, with nothing cached.
The ending's figures are timed in the same way, on games of their own.
"""

import functools
import gzip
import io
import random
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

from playwright.sync_api import BrowserContext, sync_playwright

from benchmarks.games import ended_round, random_game, rows_after
from benchmarks.modules import exports_of
from benchmarks.targets import SAMPLES, Targets
from codebreaker import Rules
from tests.browser.conftest import QUIET, find_chromium
from tests.browser.player import MISSES, Player, link
from tests.browser.test_export import IS_KEPT
from tests.host import FOLDER, Quiet, export, host
from tests.server import client_of
from tests.web.page import Page

BYTES_A_SECOND = 10_000_000 / 8
FIRST_VISITS, CACHED_VISITS = 3, 11

WATCH = """window.clues = []; window.submits = []; window.blocks = [0];
addEventListener("keydown", (e) => e.key === "Enter" && submits.push(e.timeStamp), true);
new PerformanceObserver((list) => blocks.push(...list.getEntries().map((task) =>
  clues.length && task.startTime > clues[0] ? task.duration : 0))).observe({ type: "longtask" });
new MutationObserver((changes) => changes.some(({ target }) => target.id === "history")
  && requestAnimationFrame(() => clues.push(performance.now()))
).observe(document, { childList: true, subtree: true });"""
HAS_CLUES = """async (wanted) => {
  while (clues.length < wanted) await new Promise((done) => setTimeout(done, 50));
}"""
NEW_WORKER = """async ([{ Python }, warming]) => {
  const site = new URL("..", location.href).href;
  window.python = new Python(JSON.parse(given.textContent).runtime, site);
  await python.send("daily", warming);
}"""
TIME_LAST = """async (calls) => {
  let started;
  for (const [name, request] of calls) {
    started = performance.now();
    await python.send(name, request);
  }
  return (performance.now() - started) / 1000;
}"""

# A guess waits longest if it is made just as a step of the ending's figures begins.
TIME_STEPS = """async (ended) => {
  const times = [];
  for (let step = { costs: [] }; !step.skill; ) {
    const started = performance.now();
    step = await python.send("review/skill", { ...ended, costs: step.costs });
    times.push(performance.now() - started);
  }
  return times;
}"""


@functools.cache
def compressed(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class Throttled(Quiet):
    line, free_at = threading.Lock(), 0.0

    def send_head(self):
        file = Path(self.translate_path(self.path))
        if file.suffix not in (".js", ".css"):
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return io.BytesIO(compressed(file))

    def copyfile(self, source, output):
        while piece := source.read(16_384):
            with Throttled.line:
                sent_at = max(time.monotonic(), Throttled.free_at) + len(piece) / BYTES_A_SECOND
                Throttled.free_at = sent_at
            time.sleep(max(0, sent_at - time.monotonic()))
            output.write(piece)


def visit(profile: BrowserContext, url: str, seed: str, guesses: int) -> Player:
    player = Player(profile.new_page(), url)
    player.page.add_init_script(WATCH)
    player.page.goto(url + link(seed))
    for made, miss in enumerate(MISSES[:guesses], 1):
        player.type(miss)
        time.sleep(0.15 if made > 1 else 0)  # As with a player, the pegs are drawn before Enter.
        player.type("\n")
        player.page.evaluate(HAS_CLUES, made)
    return player


def check_sizes(targets: Targets, root: Path, url: str) -> None:
    contents = (path.read_bytes() for path in root.rglob("*") if path.is_file())
    targets.at_most("In all, gzipped, MB", sum(len(gzip.compress(c)) for c in contents) / 1e6, 5.5)
    with client_of(url) as http:
        page = http.get("color/")
        parts = map(http.get, Page(page).files(skip=["apple-touch-icon", "manifest"]))
        size = sum(len(gzip.compress(reply.content)) for reply in (page, *parts))
    targets.at_most("Before the board takes input, gzipped, KB", size / 1e3, 70)


def check_play(targets: Targets, profile: BrowserContext, url: str) -> None:
    first = visit(profile, url, "first", 1).page
    first.evaluate(IS_KEPT)
    first.close()
    starts, guesses, blocks = [], [], []
    for number in range(CACHED_VISITS):
        page = visit(profile, url, f"cached-{number}", 11).page
        submits, clues, blocked = page.evaluate("[submits, clues, blocks]")
        starts.append(clues[0] / 1000)
        guesses += [clue - submit for submit, clue in zip(submits[1:], clues[1:], strict=True)]
        blocks += blocked
        page.close()
    targets.at_most(
        f"First clue when cached, median of {len(starts)}, s", statistics.median(starts), 1.2
    )
    targets.p95_at_most("A later guess, ms", guesses, 30)
    targets.at_most("The main thread's longest block over 50 ms, ms", max(blocks), 0)


def check_coach(
    targets: Targets, player: Player, keys: list[str], limits: tuple, games: int
) -> None:
    rng, hints, reviews = random.Random(1), [], []
    for number in range(games):
        game = random_game(Rules.parse(keys[number % len(keys)]), rng)
        ended, rows = ended_round(game), rows_after(game, min(number % 4 + 1, len(game.rows) - 1))
        if number % 5 == 0:
            page = player.open("progress").page
            page.evaluate(NEW_WORKER, [exports_of("engine/python.js", page), ended])
        steps = [[f"hint/{step}", rows] for step in ("survey", "fact", "guess")]
        timings = [(hints, steps), (reviews, [["review", ended]])]
        # In turn, so that each is sometimes the first that its worker is asked.
        for times, calls in timings[:: 1 if number % 2 else -1]:
            times.append(player.page.evaluate(TIME_LAST, calls))
    targets.p95_at_most(f"Third hint at {' and '.join(keys)}, s", hints, limits[0])
    targets.p95_at_most(f"Review at {' and '.join(keys)}, s", reviews, limits[1])


def check_figures(targets: Targets, player: Player, games: int) -> None:
    """Only the default games' figures share a worker with guesses."""
    rng, steps, wholes = random.Random(2), [], []
    for number in range(games):
        ended = ended_round(random_game(Rules.parse(("4x6r", "4x6u")[number % 2]), rng))
        if number % 5 == 0:
            page = player.open("progress").page
            page.evaluate(NEW_WORKER, [exports_of("engine/python.js", page), ended])
        times = player.page.evaluate(TIME_STEPS, ended)
        steps += times
        wholes.append(sum(times) / 1000)
    targets.p95_at_most("A step of the ending's figures, ms", steps, 300)
    targets.p95_at_most("The ending's figures, s", wholes, 1.5)


def main(games: str = str(SAMPLES)) -> None:
    targets = Targets()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        root = Path(scratch) / "www"
        export(root / FOLDER, check=True)
        options = {"executable_path": find_chromium(playwright), "args": QUIET}
        firsts = []
        with host(root, Throttled) as slow, playwright.chromium.launch(**options) as browser:
            for _ in range(FIRST_VISITS):
                with browser.new_context() as profile:
                    firsts.append(visit(profile, slow.url, "new", 1).page.evaluate("clues[0]"))
        targets.at_most("First clue at 10 Mbit/s, median, s", statistics.median(firsts) / 1000, 6)
        launch = playwright.chromium.launch_persistent_context
        with host(root) as fast, launch(Path(scratch) / "profile", **options) as profile:
            check_sizes(targets, root, fast.url)
            check_play(targets, profile, fast.url)
            player = Player(profile.new_page(), fast.url)
            check_coach(targets, player, ["4x6r", "4x6u"], (0.5, 1.5), int(games))
            check_figures(targets, player, int(games))
            check_coach(targets, player, ["6x8r"], (2, 8), int(games))
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
