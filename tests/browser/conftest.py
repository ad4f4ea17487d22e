import functools
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import UNHURRIED, Player
from tests.server import serve

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
# Optimising an export's WebAssembly takes longer than any test uses it for.
THRIFTY = [*QUIET, "--js-flags=--liftoff-only"]
expect.set_options(timeout=15_000)


def find_chromium(playwright):
    """The one named in the setting, one on PATH, or else Playwright's own, installed if need be."""
    # The headless shell opens a profile much faster than the whole browser does.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    found = os.environ.get("CODEBREAKER_CHROMIUM") or next(
        filter(None, map(shutil.which, names)), None
    )
    if not found and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    return found or playwright.chromium.executable_path


@pytest.fixture(scope="session")
def server():
    script = Path(__file__).with_name("bundled_server.py")
    with serve(command=[sys.executable, script]) as running:
        yield running


@pytest.fixture(scope="package")
def launch():
    """Starts Chromium, once with its back-forward cache and once without."""
    with sync_playwright() as playwright:
        options = {"executable_path": find_chromium(playwright)}

        @functools.cache
        def started(keeps_pages):
            if not keeps_pages:
                return playwright.chromium.launch(args=THRIFTY, **options)
            allowed = {"ignore_default_args": ["--disable-back-forward-cache"]}
            return playwright.chromium.launch(
                args=[*THRIFTY, "--enable-bfcache"], **allowed, **options
            )

        yield started


@pytest.fixture
def keeps_pages():
    """Whether the browser has its back-forward cache on. A test can take this as a parameter."""
    return False


@pytest.fixture
def edition():
    return "served"


def pytest_generate_tests(metafunc):
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    if "both_editions" in marks and "served_only" not in marks:
        # Each profile starts Python afresh, so the usual run tries each file's first test alone.
        first = next(name for name in vars(metafunc.module) if name.startswith("test_"))
        slow = [] if metafunc.function.__name__ == first else [pytest.mark.thorough]
        metafunc.parametrize("edition", ["served", pytest.param("exported", marks=slow)])


@pytest.fixture
def new_player(launch, keeps_pages, edition, request):
    """Makes a player with a browser profile of their own. A script error fails the test."""
    contexts, errors = [], []
    site = request.getfixturevalue("server" if edition == "served" else "static_host")

    def make(url=site.url, **options):
        # Each profile would download the whole export a second time, to keep it.
        usual = {"reduced_motion": "reduce", "service_workers": "block"}
        context = launch(keeps_pages).new_context(**usual | options)
        context.add_init_script(UNHURRIED)
        context.on("weberror", lambda failure: errors.append(failure.error))
        contexts.append(context)
        return Player(context.new_page(), url)

    yield make
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def phone(new_player):
    return new_player(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)


@pytest.fixture
def coach(edition, request):
    if edition == "served":
        request.getfixturevalue("server").wait_for_solver()
