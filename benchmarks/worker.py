"""An export's Python in Chromium, for benchmarks that time its calls."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.export import NEW_WORKER
from benchmarks.modules import exports_of
from tests.browser.conftest import QUIET, find_chromium
from tests.browser.player import Player
from tests.host import FOLDER, export, host
from tests.web.calls import PUZZLE


@contextmanager
def page_with_worker() -> Iterator[Page]:
    """A page of a fresh export, whose `python` has started."""
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        export(Path(root, FOLDER), check=True)
        browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)
        with host(root) as site:
            page = Player(browser.new_page(), site.url).open("progress").page
            page.evaluate(NEW_WORKER, [exports_of("engine/python.js", page), PUZZLE])
            yield page
