"""Which folders of static/ may import which. eslint.config.js has its other rules."""

import subprocess
import sys
from pathlib import Path

import codebreaker
from codebreaker.web.site.assets import SOURCES
from codebreaker.web.site.imports import imports_of

STATIC = Path(codebreaker.__file__).parent / "web/static"
LAYERS = ["lib", "rules", "engine", "store", "ui", "pages"]
SCRIPTS = [name for name in SOURCES if name.endswith(".js")]


def may_import(name, other):
    """A layer imports those before it, and one page's folder never another's."""
    (layer, folder, *_), (its_layer, its_folder, *rest) = name.split("/"), other.split("/")
    anothers = its_layer == "pages" and rest and its_folder != folder
    return LAYERS.index(its_layer) <= LAYERS.index(layer) and not anothers


def test_imports_run_one_way():
    pairs = [(name, other) for name in SCRIPTS for other in imports_of(name)]
    assert len(pairs) > len(SCRIPTS)
    assert [pair for pair in pairs if not may_import(*pair)] == []
    assert not may_import("store/slot.js", "ui/dom.js")
    assert not may_import("pages/game/main.js", "pages/solver/undo.js")
    assert not may_import("pages/shell.js", "pages/game/game.js")


def test_the_pages_types_are_those_of_the_calls():
    script = Path(__file__).parents[2] / "scripts/typedefs.py"
    written = subprocess.check_output([sys.executable, script], text=True)
    assert (STATIC / "lib/types.js").read_text() == written
