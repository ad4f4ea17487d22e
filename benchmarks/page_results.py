"""A browser that holds 10,000 results: `scripts/bench page_results`.

The results are recorded by the page's own code, into a profile on disk. The progress page is
timed from the start of navigation until a frame shows their count: by the link on a game page,
and in a new tab, which must also start a renderer and fetch the whole storage area for it.
"""

import datetime
import json
import random
import statistics
import tempfile
import time

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.modules import exports_of
from benchmarks.targets import Targets
from codebreaker import Puzzle, Rules
from tests.browser.conftest import QUIET, find_chromium
from tests.browser.player import COLOR, Player
from tests.server import serve
from tests.web.calls import snapshot

STORED = 10_000
BATCHES, BATCH = 9, 40
OPENINGS = 9
FLUSH = 12  # Seconds. The browser writes storage to disk some time after it changes.

# One call for each round, as at the end of a game. A single call is too quick for the page's clock.
RECORD = """async ([{ openStore }, json]) => {
  const { catalog } = JSON.parse(document.getElementById("given").textContent);
  window.store ??= openStore(window, catalog, { notify() {}, withdraw() {} });
  const [results, { tally }] = [JSON.parse(json), store.results];
  const [before, started] = [tally.sums.games.color.rounds, performance.now()];
  for (const result of results) store.results.record([result]);
  if (tally.sums.games.color.rounds !== before + results.length) throw Error("not recorded");
  return (performance.now() - started) / results.length;
}"""
WATCH = f"""window.shown = new Promise((resolve) => new MutationObserver(() => {{
  if (document.getElementById("played")?.textContent !== "{STORED:,}") return;
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}}).observe(document, {{ childList: true, subtree: true }}))"""


def result(rng: random.Random) -> dict:
    rules, seed = Rules.parse(rng.choice(["4x6r", "4x6r", "5x8u"])), f"seed-{rng.getrandbits(48)}"
    secret = Puzzle("color", rules, seed).secret
    misses = {rules.code_at(rng.randrange(rules.size)) for _ in range(rng.randint(2, 7))} - {secret}
    day = datetime.date(2023, 1, 1) + datetime.timedelta(days=rng.randrange(1000))
    times = {"date": str(day), "started": f"{day}T21:04:00Z", "ended": f"{day}T21:09:00.000Z"}
    names = {"id": f"{rng.getrandbits(64):016x}", "rules": str(rules), "seed": seed}
    return snapshot(*sorted(misses), secret, **names, **times, status="won", points=None)


def record(page: Page, rng: random.Random, count: int) -> float:
    """Milliseconds for each round."""
    results = json.dumps([result(rng) for _ in range(count)])
    return page.evaluate(RECORD, [exports_of("store/store.js", page), results])


def time_recording(page: Page, rng: random.Random) -> float:
    time.sleep(1)  # For the browser to finish with what came before.
    return statistics.median(record(page, rng, BATCH) for _ in range(BATCHES))


def time_opening(profile: BrowserContext, url: str, from_game: bool = False) -> float:
    page = profile.new_page()
    page.add_init_script(WATCH)
    if from_game:
        Player(page, url).open(COLOR)
    time.sleep(0.5)
    if from_game:
        with page.expect_navigation():
            page.get_by_role("link", name="Progress", exact=True).click()
    else:
        page.goto(f"{url}progress")
    assert page.text_content("#played") == f"{STORED:,}"
    taken = page.evaluate("shown")
    page.close()
    return taken


def main() -> None:
    targets, rng = Targets(), random.Random(1)
    with serve() as server, sync_playwright() as playwright, tempfile.TemporaryDirectory() as disk:
        server.wait_for_solver()
        options = {"executable_path": find_chromium(playwright), "args": QUIET}
        with playwright.chromium.launch_persistent_context(disk, **options) as profile:
            page = Player(profile.new_page(), server.url).open(COLOR).page
            record(page, rng, BATCH)
            few = time_recording(page, rng)
            record(page, rng, STORED - BATCH - 2 * BATCHES * BATCH)
            many = time_recording(page, rng)
            time.sleep(FLUSH)
        with playwright.chromium.launch_persistent_context(disk, **options) as profile:
            first, *later = (time_opening(profile, server.url) for _ in range(1 + OPENINGS))
            linked = [time_opening(profile, server.url, from_game=True) for _ in range(OPENINGS)]
    print(f"Recording a round: {few:.3f} ms in a new profile, {many:.3f} ms on reaching {STORED:,}")
    targets.at_most("Recording, as a ratio (the margin is for noise)", many / few, 1.25)
    targets.at_most(
        f"Progress from a game, median of {OPENINGS}, ms", statistics.median(linked), 300
    )
    targets.at_most("Progress, first after the browser starts, ms", first, 300)
    targets.at_most(
        f"Progress in a new tab, median of {OPENINGS}, ms", statistics.median(later), 300
    )
    targets.finish()


if __name__ == "__main__":
    main()
