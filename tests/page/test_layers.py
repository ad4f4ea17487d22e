"""The rules of static/, checked on each script's syntax tree."""

import subprocess
import sys
from pathlib import Path

import pytest
from tree_sitter import Parser

import codebreaker
from codebreaker.web.site.scripts import JAVASCRIPT, read_script

STATIC = Path(codebreaker.__file__).parent / "web/static"
LAYERS = ["lib", "rules", "engine", "store", "ui", "pages"]
SCRIPTS = {
    path.relative_to(STATIC).as_posix(): path.read_bytes()
    for layer in LAYERS
    for path in (STATIC / layer).rglob("*.js")
}
BROWSER = {"document", "window", "location", "history", "navigator", "addEventListener"}
STORAGE = {"localStorage", "sessionStorage"}
DECLARATIONS = {"comment", "class_declaration", "function_declaration", "lexical_declaration"}
DEFERRED = {"arrow_function", "function_declaration", "class_body"}
WORK = {"call_expression", "new_expression", "await_expression", "assignment_expression"}


def nodes(node, skip=()):
    if node.type not in skip:
        yield node
        for child in node.named_children:
            yield from nodes(child, skip)


def tree(source):
    return Parser(JAVASCRIPT).parse(source).root_node


def may_import(name, other):
    """A layer imports those before it, and one page's folder never another's."""
    (layer, folder, *_), (its_layer, its_folder, *rest) = name.split("/"), other.split("/")
    anothers = its_layer == "pages" and rest and its_folder != folder
    return LAYERS.index(its_layer) <= LAYERS.index(layer) and not anothers


def work_on_import(source):
    """The statements that do something, or that make state which the module's users would share."""
    found = []
    for statement in tree(source).named_children:
        inner = statement.child_by_field_name("declaration") or statement
        if statement.type == "import_statement":
            is_work = statement.named_children[0].type != "import_clause"
        elif inner.type == "export_statement":
            is_work = False
        else:
            is_work = inner.type not in DECLARATIONS or inner.text.startswith(b"let ")
            is_work |= any(node.type in WORK for node in nodes(inner, DEFERRED))
        if is_work:
            found.append(statement.text.decode())
    return found


def test_imports_run_one_way():
    imports = {name: read_script(name, source).imports for name, source in SCRIPTS.items()}
    pairs = [(name, other) for name, others in imports.items() for other in others]
    assert len(pairs) > len(SCRIPTS)
    assert [pair for pair in pairs if not may_import(*pair)] == []
    assert not may_import("store/slot.js", "ui/dom.js")
    assert not may_import("pages/game/main.js", "pages/solver/undo.js")
    assert not may_import("pages/shell.js", "pages/game/game.js")


def test_importing_a_module_does_nothing_and_an_entry_point_only_calls_main():
    work = {name: found for name, source in SCRIPTS.items() if (found := work_on_import(source))}
    assert work == {name: ["main();"] for name in SCRIPTS if name.endswith("/main.js")}


@pytest.mark.parametrize(
    "source",
    [b"export let view;", b'const line = byId("x");', b'import "./a.js";', b"if (a) {}"],
)
def test_work_on_import_is_noticed(source):
    assert work_on_import(source) == [source.decode()]


def test_only_ui_and_pages_know_of_the_page_and_only_the_store_of_storage():
    for name, source in SCRIPTS.items():
        used = {node.text.decode() for node in nodes(tree(source)) if node.type == "identifier"}
        forbidden = STORAGE if name.startswith(("ui/", "pages/")) else STORAGE | BROWSER
        assert not used & forbidden, name


def test_the_pages_types_are_those_of_the_calls():
    script = Path(__file__).parents[2] / "scripts/typedefs.py"
    written = subprocess.check_output([sys.executable, script], text=True)
    assert (STATIC / "lib/types.js").read_text() == written
