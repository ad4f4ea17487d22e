"""The exported edition in Chromium: `scripts/bench export [GAMES]`.

It begins with the figures of `first_clue.py`.

The coach is timed on games of random guesses: a third hint after 1 to 4 rows, straight after the
first two, and the review of the whole game. Every fifth game has a new worker, with nothing cached.
The ending's figures are timed in the same way, on games of their own.
"""

import gzip
import random
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import first_clue
from benchmarks.games import ended_round, random_game, rows_after
from benchmarks.modules import exports_of
from benchmarks.targets import SAMPLES, Targets
from codebreaker import Rules
from tests.browser.conftest import QUIET, find_chromium
from tests.browser.player import Player
from tests.host import FOLDER, export, host

NEW_WORKER = """async ([{ Python }, warming]) => {
  const site = new URL("..", location.href).href;
  window.python = new Python(JSON.parse(given.textContent).runtime, site);
  await python.send("seed", warming);
}"""
TIME_LAST = """async (calls) => {
  let started;
  for (const [name, request] of calls) {
    started = performance.now();
    await python.send(name, request);
  }
  return (performance.now() - started) / 1000;
}"""

# A hint waits longest if it is made just as a step of the ending's figures begins.
TIME_STEPS = """async (ended) => {
  const times = [];
  for (let step = { costs: [] }; !step.skill; ) {
    const started = performance.now();
    step = await python.send("review/skill", { ...ended, costs: step.costs });
    times.push(performance.now() - started);
  }
  return times;
}"""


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
        contents = (path.read_bytes() for path in root.rglob("*") if path.is_file())
        size = sum(len(gzip.compress(content)) for content in contents)
        targets.at_most("In all, gzipped, MB", size / 1e6, 6)
        with playwright.chromium.launch(**options) as browser:
            first_clue.check(targets, browser, root)
        launch = playwright.chromium.launch_persistent_context
        with host(root) as fast, launch(Path(scratch) / "profile", **options) as profile:
            player = Player(profile.new_page(), fast.url)
            check_coach(targets, player, ["4x6r", "4x6u"], (0.5, 1.5), int(games))
            check_figures(targets, player, int(games))
            check_coach(targets, player, ["6x8r"], (2, 8), int(games))
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
