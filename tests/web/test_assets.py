import shutil
from pathlib import Path

import pytest

import codebreaker
from tests.server import serve
from tests.web.page import PAGES, Page, imports


@pytest.mark.parametrize("path", PAGES)
def test_a_page_names_every_file_it_needs_and_all_are_its_own(server, path):
    files = Page(server.http.get(path)).files()
    assert files
    for address in files:
        assert address.startswith(server.url)
        reply = server.http.get(address)
        assert reply.status_code == 200
        assert "immutable" in reply.headers["cache-control"]
        assert reply.headers["x-content-type-options"] == "nosniff"
        if address.endswith(".js"):
            assert reply.headers["content-type"].startswith("text/javascript")
            assert imports(reply) <= files


@pytest.mark.parametrize("path", ["color", "shapes", "daily"])
def test_a_game_page_is_at_most_60_kb_compressed(server, path):
    reply = server.http.get(path)
    # Only a phone that is asked to put the site on its home screen fetches that icon.
    files = map(server.http.get, Page(reply).files(skip=["apple-touch-icon"]))
    assert sum(each.num_bytes_downloaded for each in (reply, *files)) <= 60_000


def test_even_a_small_script_is_compressed(server):
    script = next(name for name in Page(server.http.get("help")).files() if "menu/main.js" in name)
    reply = server.http.get(script)
    assert reply.num_bytes_downloaded < len(reply.content) < 1200


def test_compression_is_for_clients_that_ask_for_it(server):
    script = next(name for name in Page(server.http.get("color")).files() if "board.js" in name)
    for address in ("color", script):
        packed = server.http.get(address)
        plain = server.http.get(address, headers={"Accept-Encoding": "identity"})
        assert (packed.headers["content-encoding"], packed.text) == ("gzip", plain.text)
        assert "content-encoding" not in plain.headers
        assert packed.headers["vary"] == "Accept-Encoding"


@pytest.mark.parametrize("path", ["favicon.ico", "preview.png"])
def test_the_icon_and_the_preview_have_fixed_addresses(server, path):
    assert server.http.get(path).content.startswith(b"\x89PNG")


def test_an_upgrade_never_mixes_an_old_script_with_a_new_page(server, tmp_path):
    package = tmp_path / "codebreaker"
    shutil.copytree(Path(codebreaker.__file__).parent, package)
    script = package / "web/static/ui/keys.js"
    script.write_text("const later = 1;")
    with serve(env={"PYTHONPATH": str(tmp_path)}) as upgraded:
        script.write_text("const installedButNotStarted = 2;")
        (package / "web/templates/game.html").write_text("So is this page.")
        pages = [each.http.get("color") for each in (server, upgraded)]
        assert pages[0].headers["cache-control"] == "no-cache"
        old, new = ({address.split("/", 3)[3] for address in Page(p).files()} for p in pages)
        assert not old & new
        current = next(path for path in new if path.endswith("/keys.js"))
        assert upgraded.http.get(current).text == "const later = 1;"
        gone = upgraded.http.get(min(old))
        assert gone.status_code == 404
        assert "immutable" not in gone.headers["cache-control"]
