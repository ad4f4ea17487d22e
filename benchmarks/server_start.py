"""From the command to a playable page, in a browser that is open: `scripts/bench server_start`.

The clock stops when the page has drawn a puzzle from the server. Each run has an empty browser
cache, and a solver that is not compiled yet and so competes for the processor.
"""

import compileall
import statistics
import subprocess
import tempfile
import time

from playwright.sync_api import sync_playwright

import codebreaker
from benchmarks.targets import Targets
from tests.browser.conftest import QUIET, find_chromium
from tests.server import serve

RUNS = 7
PLAYABLE = "() => document.querySelector('[data-status=playing]')"


def main() -> None:
    targets, printed, playable = Targets(), [], []
    # Installing a wheel does this, and an editable installation does not.
    compileall.compile_dir(codebreaker.__path__[0], quiet=1)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as cache:
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)
        for _ in range(RUNS):
            page = browser.new_page()
            time.sleep(2)  # Opening the tab is work for the browser, and no part of the figure.
            started = time.perf_counter()
            with serve(env={"NUMBA_CACHE_DIR": cache}, stderr=subprocess.DEVNULL) as server:
                printed.append(time.perf_counter() - started)
                page.goto(f"{server.url}color", wait_until="commit")
                page.wait_for_function(PLAYABLE)
                playable.append(time.perf_counter() - started)
            page.close()
    print(f"Address printed after {statistics.median(printed):.2f} s (median of {RUNS})")
    targets.at_most("Playable, median, s", statistics.median(playable), 1.5)
    targets.at_most("Playable, worst, s", max(playable), 1.5)
    targets.finish()


if __name__ == "__main__":
    main()
