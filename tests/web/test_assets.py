import shutil
from pathlib import Path

import pytest

import codebreaker
from codebreaker.web.site import assets
from tests.server import serve
from tests.web.page import PAGES, Page


@pytest.mark.parametrize("path", PAGES)
def test_a_page_names_every_file_it_needs_and_all_are_its_own(server, path):
    files = Page(server.http.get(path)).files(skip=["manifest"])
    assert files
    for address in files:
        assert address.startswith(server.url)
        reply = server.http.get(address)
        assert reply.status_code == 200
        assert "immutable" in reply.headers["cache-control"]
        assert reply.headers["x-content-type-options"] == "nosniff"
        if address.endswith(".js"):
            assert reply.headers["content-type"].startswith("text/javascript")


def test_a_game_page_has_one_sheet_and_its_script_comes_after_the_notice(server):
    page = Page(server.http.get("color"))
    assert [link["rel"] for link in page.all("link")].count("stylesheet") == 1
    scripts = [tag["src"].split("/", 3)[3] for tag in page.all("script") if "src" in tag]
    assert scripts[:3] == ["language.js", "theme.js", "too-old.js"]
    assert scripts[3:] == ["pages/menu/main.js", "pages/game/main.js"]


def test_sheets_are_joined_in_the_order_named(server):
    theme, site, both = (
        server.http.get(assets.sheets_address(sheets)).text
        for sheets in (["theme"], ["site"], ["theme", "site"])
    )
    assert both.split() == theme.split() + site.split()


@pytest.mark.parametrize(
    "name",
    ["css/theme_none.css", "css/theme_theme.css", "theme.css", "none/main.js"],
)
def test_what_no_page_could_name_is_not_found(server, name):
    assert server.http.get(assets.address(name)).status_code == 404


def test_a_module_is_sent_as_it_is_written(server):
    written = Path(codebreaker.__file__).parent / "web/static/ui/dom.js"
    assert server.http.get(assets.address("ui/dom.js")).content == written.read_bytes()


def test_even_a_small_script_is_compressed(server):
    reply = server.http.get(assets.address("too-old.js"))
    assert reply.num_bytes_downloaded < len(reply.content) < 1200


def test_compression_is_for_clients_that_ask_for_it(server):
    script = next(name for name in Page(server.http.get("color")).files() if "game/main.js" in name)
    varying = {"color": "Accept-Language, Accept-Encoding", script: "Accept-Encoding"}
    for address, vary in varying.items():
        packed = server.http.get(address)
        plain = server.http.get(address, headers={"Accept-Encoding": "identity"})
        assert (packed.headers["content-encoding"], packed.text) == ("gzip", plain.text)
        assert "content-encoding" not in plain.headers
        assert packed.headers["vary"] == vary


@pytest.mark.parametrize("path", ["favicon.ico", "preview.png"])
def test_the_icon_and_the_preview_have_fixed_addresses(server, path):
    assert server.http.get(path).content.startswith(b"\x89PNG")


def test_an_upgrade_never_mixes_an_old_script_with_a_new_page(server, tmp_path):
    package = tmp_path / "codebreaker"
    shutil.copytree(Path(codebreaker.__file__).parent, package)
    script = package / "web/static/ui/board/keys.js"
    script.write_text(script.read_text() + "const later = 1;")
    with serve(env={"PYTHONPATH": str(tmp_path)}) as upgraded:
        script.write_text("const installedButNotStarted = 2;")
        (package / "web/templates/game.html").write_text("So is this page.")
        pages = [each.http.get("color") for each in (server, upgraded)]
        assert pages[0].headers["cache-control"] == "no-cache"
        named = (Page(page).files(skip=["manifest"]) for page in pages)
        old, new = ({address.split("/", 3)[3] for address in files} for files in named)
        assert not old & new
        current = next(path for path in new if path.endswith("/board/keys.js"))
        assert "const later = 1;" in upgraded.http.get(current).text
        gone = upgraded.http.get(min(old))
        assert gone.status_code == 404
        assert "immutable" not in gone.headers["cache-control"]
