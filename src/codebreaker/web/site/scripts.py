"""A JavaScript module, parsed: what it imports and exports, and the text that a browser needs."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

JAVASCRIPT = Language(tree_sitter_javascript.language())
_PARTS = Query(
    JAVASCRIPT,
    "(comment) @comment [(string) (template_string) (regex)] @text"
    " [(import) (meta_property)] @special",
)
_IMPORT = re.compile(r'import\s*\{([\w\s,]*)\}\s*from\s*"(\.\.?/[^"]+)";')
_EXPORT = re.compile(r"export (?:const|class|(?:async )?function\*?) (\w+|\[[\w\s,]+\])")
# None of these signs can join its neighbor to make another token.
_SPARE = re.compile(rb"(?<=[\n{}()[\],;:=?&|]) +| +(?=[{}()[\],;:=?&|])")
_FORMS = 'Use `import { a, b } from "./c.js";`, or `export` before a function, class or one const.'


class ScriptError(Exception):
    """A module cannot be joined to others. The message says where, and why."""


@dataclass(frozen=True)
class Script:
    """`imports` has the names that are taken from each module.

    `code` has no import or export, and no comments or spare spaces, which are over a third of
    the weight. Each line keeps its number.
    """

    code: bytes
    imports: dict[str, list[str]]
    exports: list[str]


def read_script(name: str, source: bytes) -> Script:
    """`name` and the imports are paths from the same folder: `ui/dom.js`, `lib/words.js`."""
    program = Parser(JAVASCRIPT).parse(source).root_node
    found = QueryCursor(_PARTS).captures(program)
    imports: dict[str, list[str]] = {}
    exports = []
    cuts = [node.byte_range for node in found.get("comment", ())]

    def text(node: Node) -> str:
        return source[node.start_byte : node.end_byte].decode()

    def refusal(node: Node) -> ScriptError:
        line, form = source.count(b"\n", 0, node.start_byte) + 1, text(node).splitlines()[0]
        return ScriptError(f"{name}:{line}: `{form}` cannot be joined. {_FORMS}")

    for node in program.children:
        if node.type == "import_statement":
            match = _IMPORT.fullmatch(text(node))
            if not match or " as " in match[1]:
                raise refusal(node)
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
            imports.setdefault(path, []).extend(re.findall(r"\w+", match[1]))
            cuts.append(node.byte_range)
        elif node.type == "export_statement" and text(node) == "export {};":
            cuts.append(node.byte_range)
        elif node.type == "export_statement":
            match = _EXPORT.match(text(node))
            declaration = node.child_by_field_name("declaration")
            if not match or not declaration or "," in (part.type for part in declaration.children):
                raise refusal(node)
            exports += re.findall(r"\w+", match[1])
            cuts.append((node.start_byte, declaration.start_byte))
    for node in found.get("special", ()):
        # Once joined, a module has no address. `import(url)` needs none, and `new.target` is fine.
        use = node.parent if node.type == "import" and node.parent else node
        if re.match(r"""import(\.|\(\s*["'`]\.)""", text(use)):
            raise refusal(use)
    texts = [node.byte_range for node in found.get("text", ())]
    return Script(_without(source, [*cuts, *_spare_spaces(source, texts)]), imports, exports)


def _spare_spaces(source: bytes, texts: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Inside a string or a pattern, a space is part of the text."""
    masked = bytearray(source)
    for start, end in texts:
        masked[start:end] = b'"' * (end - start)
    return (spaces.span() for spaces in _SPARE.finditer(masked))


def _without(source: bytes, cuts: list[tuple[int, int]]) -> bytes:
    """A cut leaves its line ends, or a space for a comment. One cut may lie inside another."""
    kept, done = [], 0
    for start, end in sorted(cuts):
        if start >= done:
            gap = b" " if source[start - 1 : start].strip() and source[start:end].strip() else b""
            kept += [source[done:start], b"\n" * source.count(b"\n", start, end) or gap]
            done = end
    return b"".join([*kept, source[done:]])
