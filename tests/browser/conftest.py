import fcntl
import functools
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from codebreaker.web.languages import FOLDER_VARIABLE
from tests.browser.profiles import TOUCH, Profile
from tests.server import Server, client_of, serve
from tests.words import pseudo

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
# Optimising an export's WebAssembly takes longer than any test uses it for.
THRIFTY = [*QUIET, "--js-flags=--liftoff-only"]
THRIFTY += ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]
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
def server(tmp_path_factory):
    """One for all the processes of a run. The first to come starts it, and is the last to leave."""
    own = tmp_path_factory.getbasetemp()
    address = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "server"
    with ExitStack() as held:
        door, users = (held.enter_context(Path(f"{address}.{end}").open("w")) for end in "ab")
        fcntl.flock(door, fcntl.LOCK_EX)
        if is_first := not address.exists():
            command = [sys.executable, Path(__file__).with_name("bundled_server.py")]
            env = {FOLDER_VARIABLE: pseudo.add_to_the_real_ones(own / "locales")}
            address.write_text(held.enter_context(serve(command=command, env=env)).url)
        fcntl.flock(users, fcntl.LOCK_SH)
        fcntl.flock(door, fcntl.LOCK_UN)
        url = address.read_text()
        yield Server(url, None, held.enter_context(client_of(url)))
        if is_first:
            fcntl.flock(door, fcntl.LOCK_EX)
            address.unlink()
            fcntl.flock(door, fcntl.LOCK_UN)
            fcntl.flock(users, fcntl.LOCK_EX)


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
    if marks & {"both_editions", "always_both_editions"} and "served_only" not in marks:
        slow = [] if "always_both_editions" in marks else [pytest.mark.thorough]
        metafunc.parametrize("edition", ["served", pytest.param("exported", marks=slow)])


@pytest.fixture
def new_player(launch, keeps_pages, edition, request):
    """Makes a player with a browser profile of their own. A script error fails the test."""
    profiles = []
    site = request.getfixturevalue("server" if edition == "served" else "static_host")
    # A test of the export alone may be about its first start, so it gets nothing that was cached.
    parameters = request.node.callspec.params if hasattr(request.node, "callspec") else {}
    is_cache_wanted = edition == "served" or "edition" in parameters

    def make(url=site.url, **options):
        take = Profile.wiped if url == site.url and is_cache_wanted else Profile
        profiles.append(take(launch(keeps_pages), url, options))
        return profiles[-1].player()

    yield make
    assert [error for profile in reversed(profiles) for error in profile.leave()] == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def phone(new_player):
    return new_player(viewport={"width": 360, "height": 640}, **TOUCH)


@pytest.fixture
def coach(edition, request):
    if edition == "served":
        request.getfixturevalue("server").wait_for_solver()
