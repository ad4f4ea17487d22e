"""The configuration in docs/hosting.md, under a real nginx, with only its ports changed.

Needs nginx on PATH.
"""

import itertools
import re
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR, SHAPES
from tests.server import PATIENCE, client_of, serve, wait_for
from tests.web.calls import clues
from tests.web.page import PAGES, Page

ROOT = Path(__file__).parents[2]
SURROUNDINGS = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include site.conf;
}
"""


def documented_site(port, instances):
    [text] = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)
    ports = {"listen 80;": f"listen 127.0.0.1:{port};"}
    for documented, instance in zip((8461, 8462), instances, strict=True):
        ports[f":{documented} "] = f":{instance.http.base_url.port} "
    for documented, actual in ports.items():
        assert text.count(documented) == 1
        text = text.replace(documented, actual)
    return text


@pytest.fixture
def site(request, tmp_path):
    """Two instances of different versions, as in the middle of an upgrade, behind nginx."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}/play/"
    package = shutil.copytree(ROOT / "src/codebreaker", tmp_path / "later/codebreaker")
    (package / "web/static/later.css").touch()
    settings = getattr(request, "param", ("--public-url", url))
    with ExitStack() as running:
        instances = [
            running.enter_context(serve(*settings, env=env))
            for env in ({}, {"PYTHONPATH": str(package.parent)})
        ]
        (tmp_path / "site.conf").write_text(documented_site(port, instances))
        (tmp_path / "nginx.conf").write_text(SURROUNDINGS)
        command = ["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]
        nginx = running.enter_context(subprocess.Popen(command))
        running.callback(nginx.terminate)
        wait_for(psutil.Process(nginx.pid).net_connections, "nginx to listen")
        yield SimpleNamespace(url=url, instances=instances, folder=tmp_path)


@pytest.fixture
def visitor(site, new_player):
    """A player whose every request must stay under the prefix, and be answered."""
    player, faults = new_player(site.url), []
    player.page.on("response", lambda r: (r.ok and r.url.startswith(site.url)) or faults.append(r))
    yield player
    assert faults == []


@pytest.mark.parametrize(("stopped", "how"), [(0, "terminate"), (1, "kill")])
def test_the_game_goes_on_when_an_instance_stops(site, visitor, stopped, how):
    visitor.open(COLOR).guess("AABB", "CCDD")
    process = site.instances[stopped].process
    getattr(process, how)()
    visitor.guess("CEFF")
    process.wait()
    visitor.guess("ABCD").reload().guess("FEFC")
    expect(visitor.link).to_have_value(f"{site.url}color?seed=42&claim=5&rules=4x6r")
    site.instances[1 - stopped].wait_for_solver()
    visitor.press("Review")
    visitor.sees("How the coach would have played")
    assert "Connection refused" in (site.folder / "error.log").read_text()
    assert not any("CEFF" in log.read_text() for log in site.folder.glob("*.log"))


def test_every_page_and_a_challenge_work_under_the_prefix(site, visitor, new_player):
    for instance in site.instances:
        instance.wait_for_solver()  # Until then, the solver page is rightly refused a guess.
    for path in PAGES:
        visitor.open(path)
    visitor.open(SHAPES).type("4652\n")
    expect(visitor.link).to_have_value(f"{site.url}shapes?seed=42&claim=1&rules=4x6u")
    friend = new_player(site.url).open(visitor.link.input_value())
    friend.hears("Your friend took 1")
    assert friend.page.url.startswith(f"{site.url}shapes?")


def test_redirects_previews_and_errors_keep_the_prefix(site):
    with client_of(site.url) as http:
        assert http.get(site.url.rstrip("/"), follow_redirects=True).url == site.url
        assert http.get("help/", follow_redirects=True).url == f"{site.url}help"
        assert f'content="{site.url}preview.png"' in http.get(COLOR).text
        assert http.get("preview.png").is_success
        assert "Page not found" in http.get("no/such/page").text
        assert "16 KB" in http.post("api/v1/seed", json="x" * 20_000).json()["error"]


@pytest.mark.parametrize("site", [()], indirect=True)
def test_previews_have_the_right_address_even_without_a_public_url(site):
    with client_of(site.url) as http:
        assert Page(http.get(COLOR)).meta("og:image") == f"{site.url}preview.png"


def stop(instance):
    instance.process.terminate()
    instance.process.wait()


@pytest.mark.parametrize("stopped", [0, 1])
def test_with_one_instance_down_what_is_missing_is_a_404_and_with_both_a_502(site, stopped):
    missing = ["no/such/page", "api/v1/nothing", "static/old/gone.js"]
    stop(site.instances[stopped])
    with client_of(site.url) as http:
        # Each is asked for several times, so that either instance is the first to be tried.
        assert {http.get(path).status_code for path in missing for _ in range(4)} == {404}
        assert "Page not found" in http.get(missing[0]).text
        stop(site.instances[1 - stopped])
        assert {http.get(path).status_code for path in missing} == {502}


@pytest.mark.parametrize("path", ["api/v1/suggest", "api//v1/%73uggest", "play/api/v1/suggest"])
def test_one_visitor_cannot_fill_the_coachs_queue(site, path):
    stop(site.instances[1])
    site.instances[0].wait_for_solver()
    [solver] = site.instances[0].solvers()
    solver.suspend()
    elsewhere = httpx.HTTPTransport(local_address="127.0.0.2")
    with (
        client_of(site.url) as greedy,
        httpx.Client(base_url=site.url, transport=elsewhere, timeout=PATIENCE) as other,
        ThreadPoolExecutor(12) as pool,
    ):
        calls = [pool.submit(greedy.post, path, json=clues()) for _ in range(12)]
        replies = (call.result() for call in as_completed(calls))
        for reply in itertools.islice(replies, 9):
            assert (reply.status_code, reply.headers["retry-after"]) == (429, "1")
            assert "coach" in reply.json()["error"]
        assert greedy.get(COLOR).is_success
        assert other.post("api/v1/hint/survey", json=clues()).is_success
        solver.resume()
        assert [reply.status_code for reply in replies] == [200] * 3


def test_a_stream_of_questions_is_slowed_and_a_stream_of_pages_is_not(site):
    with client_of(site.url) as http:
        assert {http.get(COLOR).status_code for _ in range(100)} == {200}
        wait_for(lambda: http.post("api/v1/position", json={}).status_code == 429, "a refusal")
