"""A browser that holds many results: `scripts/bench page_results`.

The results are dailies, one for each day, in a profile on disk. A page is timed in a new tab, from
the start of navigation until a frame shows what they add up to.
The profile also has 50 friends.
"""

import datetime
import json
import random
import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from benchmarks.targets import Targets
from codebreaker import Puzzle
from tests.browser.conftest import QUIET, find_chromium
from tests.host import FOLDER, export, host
from tests.server import serve
from tests.web.calls import snapshot

LIMITS = {
    3_000: {"Home": 250, "Progress": 250, "Friends": 300},
    10_000: {"Home": 1000, "Progress": 1000},
}
OPENINGS = 9
FLUSH = 12  # Seconds. The browser writes storage to disk some time after it changes.
WATCH = """window.shown = new Promise((resolve) => new MutationObserver(() => {
  const hasStreak = /\\d,\\d{3}/.test(document.getElementById("streak")?.textContent);
  if (!hasStreak && document.getElementById("people")?.children.length !== 50) return;
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }))"""


def result(rng: random.Random, days_ago: int) -> dict:
    day = datetime.date.today() - datetime.timedelta(days=days_ago)
    puzzle = Puzzle.daily(day)
    misses = {puzzle.rules.code_at(rng.randrange(1296)) for _ in range(rng.randint(2, 7))}
    times = {"date": str(day), "started": f"{day}T12:04:00Z", "ended": f"{day}T12:09:00.000Z"}
    guesses = [*sorted(misses - {puzzle.secret}), puzzle.secret]
    names = {"id": f"{rng.getrandbits(64):016x}", "seed": puzzle.seed}
    return snapshot(*guesses, **names, **times, status="won", points=None)


def friends(rng: random.Random) -> dict[str, str]:
    """Fifty who have played every day for two years."""
    months = {f"{datetime.date.today() - datetime.timedelta(ago)}"[:7] for ago in range(730)}
    stored = {}
    for number in range(50):
        scores = {month: rng.choices(range(2, 15), k=28) for month in sorted(months)}
        friend = {"version": 1, "name": f"Friend {number}", "named": 1, "months": scores}
        stored[f"codebreaker:friend:{number:06}"] = json.dumps(friend)
    return stored


def time_opening(profile: BrowserContext, url: str) -> float:
    with profile.new_page() as page:
        page.add_init_script(WATCH)
        time.sleep(0.5)
        page.goto(url)
        return page.evaluate("shown")


def measure(targets: Targets, playwright: Playwright, edition: str, url: str) -> None:
    rng, slash = random.Random(1), "/" * (edition == "exported")
    options = {"executable_path": find_chromium(playwright), "args": QUIET}
    open_profile = partial(
        playwright.chromium.launch_persistent_context, service_workers="block", **options
    )
    for number, limits in LIMITS.items():
        results = [result(rng, ago) for ago in range(number)]
        stored = {f"codebreaker:result:{each['id']}": json.dumps(each) for each in results}
        with tempfile.TemporaryDirectory() as folder:
            with open_profile(folder) as profile:
                page = profile.new_page()
                page.goto(f"{url}help")
                fill = "json => void Object.assign(localStorage, JSON.parse(json))"
                page.evaluate(fill, json.dumps(stored | friends(rng)))
                time.sleep(FLUSH)
            with open_profile(folder) as profile:
                for name, limit in limits.items():
                    address = url + ("" if name == "Home" else name.lower() + slash)
                    times = [time_opening(profile, address) for _ in range(OPENINGS)]
                    what = f"{name}, {edition}, {number:,} results, median of {OPENINGS}, ms"
                    targets.at_most(what, statistics.median(times), limit)


def main() -> None:
    targets = Targets()
    with serve() as server, sync_playwright() as playwright, tempfile.TemporaryDirectory() as root:
        export(Path(root, FOLDER), check=True)
        server.wait_for_solver()
        measure(targets, playwright, "served", server.url)
        with host(root) as running:
            measure(targets, playwright, "exported", running.url)
    targets.finish()


if __name__ == "__main__":
    main()
