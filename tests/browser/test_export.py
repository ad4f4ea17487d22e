"""What only the exported edition does. Most other tests of play run against it as well."""

import re
import shutil
import threading

import pytest
from playwright.sync_api import expect

from codebreaker.web.export import esbuild, files, folder, runtime
from codebreaker.web.site import assets
from tests.browser.player import COLOR, LARGEST, SHAPES
from tests.browser.stored import EXPORT
from tests.host import FOLDER, Quiet, host
from tests.server import client_of, wait_for
from tests.web.page import PAGES, Page

READY = "The game is ready for offline use."
NOT_READY = "The game could not be saved for offline use."
# A page does this by itself a few seconds after it opens, and when a connection comes back.
CHECK_NOW = "dispatchEvent(new Event('online'))"
COUNT_KEPT = """async () => {
  const names = (await caches.keys()).filter((name) => name.startsWith("codebreaker "));
  return Promise.all(names.map(async (name) => (await (await caches.open(name)).keys()).length));
}"""
IS_ANSWERED = """() => new Promise((done) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => done(data);
  navigator.serviceWorker.controller.postMessage("keep", [port2]);
})"""
BOXES = """(selector) => [...document.querySelectorAll(selector)]
  .filter((element) => element.checkVisibility())
  .map((element) => element.getBoundingClientRect().toJSON())"""
TAKES_OVER = """async () => {
  const { serviceWorker } = navigator;
  const changed = new Promise((done) => serviceWorker.addEventListener("controllerchange", done));
  dispatchEvent(new Event("online"));
  await changed;
}"""
IS_GIVEN_UP = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  while (registration.installing) await new Promise((done) => setTimeout(done, 50));
}"""


@pytest.fixture
def edition():
    return "exported"


def cutting_off(ending, times):
    """A host that hangs up halfway through a file, so many times."""
    left = [times]

    class CuttingOff(Quiet):
        def copyfile(self, source, output):
            content = source.read()
            is_cut = self.path.endswith(ending) and left[0] > 0
            left[0] -= is_cut
            output.write(content[: len(content) // 2] if is_cut else content)

    return CuttingOff


def slow_with(ending):
    """A host that holds this file back until `go_on` is set, and lists each sending of it."""

    class Slow(Quiet):
        sent, go_on = [], threading.Event()

        def copyfile(self, source, output):
            if self.path.endswith(ending):
                self.sent.append(self.path)
                self.go_on.wait(60)
            super().copyfile(source, output)

    return Slow


def keep(player, outcome=READY):
    player.page.evaluate(CHECK_NOW)
    player.sees(outcome)


def waits_to_download(player):
    return player.page.evaluate("async () => (await navigator.locks.query()).pending.length")


def test_after_one_game_every_page_works_with_the_host_gone(new_player, exported):
    slow = slow_with("wasm.bin")
    with host(exported, slow) as running:
        player, asked, complaints = new_player(running.url, service_workers="allow"), [], []
        player.page.context.on("request", lambda request: asked.append(request.url))
        player.page.on("console", lambda message: complaints.append(message.text))
        player.open(COLOR).guess("AABB", "FEFC")
        wait_for(lambda: slow.sent, "Python's download")
        player.page.evaluate(CHECK_NOW)
        wait_for(lambda: waits_to_download(player), "the service worker")
        slow.go_on.set()
        player.sees(READY)
        assert len(slow.sent) == 1
        assert not any("AABB" in path for path in running.asked)
    player.open(LARGEST + "&claim=4").guess("ABCDEF").press("Hint", "Take a hint", "Hint", "Hint")
    player.hears("This choice is an estimate")
    player.open("solver").type("aabb\n11\n")
    player.sees("Proven best")
    player.open("progress").upload(content=EXPORT.read_bytes()).hears("Imported 2")
    player.button("Review").first.click()
    player.sees("How the coach would")
    player.open("duel?set").type("fefc\n")
    player.sees("Your code is hidden")
    for path in {*PAGES, "daily."} - {"solver", "progress", "color"}:
        expect(player.open(path).page.get_by_role("heading", level=1)).to_be_visible()
    assert [url for url in asked if not url.startswith(running.url)] == complaints == []


def test_home_alone_keeps_the_game_and_a_deleted_cache_refills(new_player, exported):
    with host(exported) as running:
        player = new_player(running.url, service_workers="allow").open("")
        player.sees(READY)
        whole = player.page.evaluate(COUNT_KEPT)
        player.page.evaluate(
            "async () => { for (name of await caches.keys()) caches.delete(name) }"
        )
        assert player.open("help").page.evaluate(COUNT_KEPT) == []
        player.page.evaluate(CHECK_NOW)
        wait_for(lambda: player.page.evaluate(COUNT_KEPT) == whole, "the cache")
        player.page.evaluate(IS_ANSWERED)
        expect(player.page.locator("#offline")).to_be_empty()  # It has been said once.
    player.open("colour/a/b?seed=42").sees("You are offline")
    expect(player.page.locator("body")).to_have_css("background-color", "rgb(245, 242, 234)")
    player.page.get_by_role("link", name="Play a new game").click()
    expect(player.page.locator("#seed")).not_to_be_empty()
    player.open("help").page.get_by_role("link", name="licences").click()
    player.sees("Mozilla Public License")


def test_a_game_is_played_during_the_service_workers_download_and_then_uses_it(
    new_player, exported
):
    slow = slow_with("wasm.bin")
    with host(exported, slow) as running:
        player = new_player(running.url, service_workers="allow").open("help")
        player.page.evaluate(CHECK_NOW)
        wait_for(lambda: slow.sent, "the service worker's download")
        player.open(COLOR).guess("AABB").press("Hint", "Take a hint")
        wait_for(lambda: waits_to_download(player), "Python")
        slow.go_on.set()
        player.hears("codes")
        assert len(slow.sent) == 1


def test_a_game_that_cannot_be_kept_says_so_and_covers_and_moves_no_control(new_player, exported):
    controls, line = "a, button, input", "#offline"
    with host(exported, cutting_off("icon.svg", times=999)) as running:
        player = new_player(running.url, service_workers="allow")
        for page in (COLOR, ""):
            player.open(page).page.evaluate("localStorage.clear()")
            before = player.page.evaluate(BOXES, controls)
            keep(player, NOT_READY)
            assert player.page.evaluate(BOXES, controls) == before
            for width, height in ((320, 568), (640, 360), (768, 1024), (1280, 720)):
                player.page.set_viewport_size({"width": width, "height": height})
                [said] = player.page.evaluate(BOXES, line)
                assert not [
                    box
                    for box in player.page.evaluate(BOXES, controls)
                    if max(box["left"], said["left"]) < min(box["right"], said["right"])
                    and max(box["top"], said["top"]) < min(box["bottom"], said["bottom"])
                ], (page, width)


def test_a_folder_that_is_opened_from_a_disk_asks_for_a_web_host(player, exported):
    player.page.goto((exported / FOLDER / "color/index.html").as_uri())
    player.sees("Put this folder on a web host to play.")


def test_a_download_that_is_cut_off_says_so_and_recovers(new_player, exported):
    with host(exported, cutting_off("wasm.bin", times=1)) as running:
        player = new_player(running.url)
        player.page.goto(running.url + "color?seed=%C3%A9&rules=6x8r")
        player.hears("could not be downloaded")
        player.settle().guess("AABBCC")


def test_a_runtime_that_cannot_start_says_so_and_play_goes_on(player):
    broken = {"content_type": "text/javascript", "body": "export default () => { throw Error() }"}
    player.page.context.route("**/*glue.js", lambda route: route.fulfill(**broken))
    player.open(COLOR).press("Hint").hears("could not start")
    player.guess("FEFC").sees("Solved in 1")


def test_a_new_version_comes_whole_or_not_at_all_and_interrupts_no_game(
    new_player, exported, tmp_path, monkeypatch
):
    root = shutil.copytree(exported, tmp_path / "www")
    with host(root) as running:
        player = new_player(running.url, service_workers="allow").open(COLOR).guess("AABB")
        keep(player)
        told = player.page.evaluate("JSON.parse(given.textContent).runtime")
    paths = [told[part] for part in ("loader", "glue", "wasm", "python")]
    kept = {path: (root / FOLDER / path).read_bytes() for path in paths}
    old = assets.VERSION
    monkeypatch.setattr(assets, "VERSION", "later")
    with esbuild.bundler() as bundle:
        folder.write(root / FOLDER, files.site_files(runtime.Runtime(kept, told), bundle, ""))

    def versions_in(tab):
        return set(re.findall(r"static/(\w+)/", tab.page.content()))

    with host(root, cutting_off("worker/main.min.js", times=99), running.server_port):
        player.page.evaluate(IS_GIVEN_UP)
        later = player.new_tab().open("help")
        assert versions_in(later) == {old}
        later.page.close()
    with host(root, port=running.server_port) as again:
        player.page.evaluate(TAKES_OVER)
        assert not any("wasm" in path for path in again.asked)
    player.guess("CCDD")
    later = player.new_tab().open(COLOR)
    later.has_rows("AABB", "CCDD")
    assert (versions_in(player), versions_in(later)) == ({old}, {"later"})
    # The open game keeps its own files, such as the script that a hint starts, until it is closed.
    assert later.page.evaluate(IS_ANSWERED)
    assert player.page.evaluate("async (path) => (await fetch(path)).ok", f"../{told['worker']}")
    player.page.close()
    wait_for(
        lambda: later.page.evaluate(IS_ANSWERED) and len(later.page.evaluate(COUNT_KEPT)) == 1,
        "the old version to go",
    )


@pytest.mark.parametrize("address", ["color?seed=42&claim=5&rules=4x6", "shapes?seed=1&rules=5x8r"])
def test_a_broken_link_gets_the_explanation_that_the_server_gives(player, server, address):
    explanation = player.open(server.url + address).page.locator(".problem").inner_text()
    assert player.open(address).page.locator(".problem").inner_text() == explanation
    expect(player.board).to_be_hidden()


def test_it_holds_the_scripts_and_sheets_that_its_pages_use_and_no_others(exported, static_host):
    with client_of(static_host.url) as http:
        pages = [Page(http.get(path, follow_redirects=True)) for path in PAGES]
    used = {address.removeprefix(static_host.url) for page in pages for address in page.files()}
    used.add(assets.address("engine/worker/main.min.js"))
    # The service worker's page for a mistyped address has no sheet but those that all pages have.
    used.add(assets.sheets_address(["theme", "site", "masthead", "fields", "pegs", "offline"]))
    site = exported / FOLDER
    held = {path.relative_to(site).as_posix() for path in site.glob("static/**/*.*")}
    assert {name for name in held ^ used if "/images/" not in name} == {"manifest.json"}


@pytest.mark.parametrize("edition", ["served", "exported"])
def test_it_can_be_installed(player):
    devtools = player.open("").page.context.new_cdp_session(player.page)
    found = devtools.send("Page.getAppManifest")
    assert (found["errors"], found["manifest"]["startUrl"]) == ([], player.url)
    for icon in found["manifest"]["icons"]:
        png = player.page.request.get(icon["url"]).body()
        assert icon["sizes"] == "{0}x{0}".format(int.from_bytes(png[16:20]))
    assert {icon["sizes"] for icon in found["manifest"]["icons"]} == {"192x192", "512x512"}


def test_a_results_file_moves_between_the_editions(player, new_player, server):
    file = player.open(SHAPES).guess("DFEB").open("progress").download("Export results")
    served = new_player(server.url).open("progress").upload(content=file.read_bytes())
    served.hears("Imported 1 new result")
    assert served.results() == player.results()


def test_help_says_what_leaves_the_device_in_each_edition(player, server):
    player.open("help").sees("None of your play")
    assert "Your browser sends the server" in Page(server.http.get("help")).text
