"""Which language a page is in, and changing it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import COLOR
from tests.browser.test_export import CHECK_NOW
from tests.host import host

# What was on the screen in each frame, over all of a tab's pages.
NOTE_FRAMES = """(function note() {
  if (document.body?.innerText && !document.documentElement.hidden)
    sessionStorage[`painted ${document.documentElement.lang}`] = "yes";
  requestAnimationFrame(note);
})()"""


def speaks(player, language):
    expect(player.page.locator("html:not([hidden])")).to_have_attribute("lang", language)
    player.page.wait_for_load_state()
    return player.settle()


def visit(player, path, language):
    """The first page may give way to another before it has loaded."""
    player.page.goto(player.url + path, wait_until="commit")
    return speaks(player, language)


def painted(player):
    return [key for key in player.page.evaluate("Object.keys(sessionStorage)") if "painted" in key]


@pytest.mark.always_both_editions
@pytest.mark.parametrize(("locale", "language"), [("es-MX", "es"), ("fi", "en")])
def test_the_browsers_language_is_used_from_the_first_paint(new_player, locale, language):
    player = new_player(locale=locale)
    player.page.add_init_script(NOTE_FRAMES)
    visit(player, COLOR, language).sees({"es": "Código de colores", "en": "Color Code"}[language])
    assert painted(player) == [f"painted {language}"]
    assert player.page.url.replace("/?", "?") == player.url + COLOR


@pytest.mark.always_both_editions
def test_a_change_in_mid_game_loses_nothing_and_is_kept(player):
    player.open(COLOR).guess("AABB").press("Cross out Daffodil", "Hint", "Take a hint", "Hint")
    player.hears("Amber and Blue are out")
    player.type("fe")
    link = player.link.input_value()
    player.open_more().page.get_by_label("Language").select_option(label="Español")
    speaks(player, "es").hears("Azul no están en el código")
    expect(player.page.locator("#entry").get_by_role("radio").nth(1)).to_have_accessible_name(
        "Posición 2: Verde"
    )
    expect(player.page.locator("#history > li")).to_have_count(1)
    expect(player.page.locator("#share-link")).to_have_value(link)
    visit(player, "help", "es")
    visit(player, f"{COLOR}&lang=EN", "en").has_draft("FEBB")
    player.sees("are out")
    visit(player, "progress", "en")


def test_an_export_keeps_only_the_language_in_use_and_speaks_it_offline(new_player, exported):
    with host(exported) as running:
        english = new_player(running.url, service_workers="allow").open("help")
        english.page.evaluate(CHECK_NOW)
        english.sees("ready for offline use")
        assert [path for path in running.asked if re.search(r"\b(es|de|fr|ru|zh)\.", path)] == []
        spanish = visit(new_player(running.url, service_workers="allow", locale="es"), "help", "es")
        spanish.page.evaluate(CHECK_NOW)
        spanish.sees("sin conexión")
        expect(spanish.page.locator("#offline")).not_to_be_empty()
    visit(spanish, "solver", "es").type("aabb\n00\n")
    spanish.sees("Naranja y")
    spanish.open_more().page.get_by_label("Idioma").select_option(label="Deutsch")
    spanish.sees("Ese idioma necesita conexión.")
    visit(spanish, "no/such/page", "es").sees("Página no encontrada")
    visit(english, "help?lang=es", "en").sees("How to play")


def test_a_name_that_was_being_typed_outlasts_a_change(player):
    player.open("duel?new").page.get_by_label("Second player").fill("Ana")
    player.open_more().page.get_by_label("Language").select_option(label="Español")
    expect(speaks(player, "es").page.get_by_label("Segundo jugador")).to_have_value("Ana")


@pytest.mark.always_both_editions
def test_chinese_has_its_own_app_and_no_spaces_in_a_hint(new_player):
    player = visit(new_player(locale="zh-CN"), COLOR, "zh")
    manifest = player.page.locator("link[rel=manifest]").evaluate("link => link.href")
    assert player.page.request.get(manifest).json()["name"] == "密码神探"
    player.type("aabb\n")
    expect(player.status).to_have_text(re.compile(r"^\S+。\S+。$"))
    for control in ("#hint", "#confirm-yes"):
        player.page.locator(control).click()
    player.hears("256")
    expect(player.status).to_have_text(re.compile(r"^\S+。\S+。$"))
