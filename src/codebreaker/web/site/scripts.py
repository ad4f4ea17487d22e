"""A JavaScript module, parsed: what it imports, and the text that a browser needs of it."""

import posixpath
from dataclasses import dataclass

import tree_sitter_javascript
from tree_sitter import Language, Parser, Query, QueryCursor

JAVASCRIPT = Language(tree_sitter_javascript.language())
_PARTS = Query(
    JAVASCRIPT,
    """
    (comment) @comment
    (import_statement source: (string (string_fragment) @import))
    (export_statement source: (string (string_fragment) @import))
    """,
)


@dataclass(frozen=True)
class Script:
    """`code` has no comments, which are a third of the weight, but each line keeps its number."""

    code: bytes
    imports: tuple[str, ...]


def read_script(name: str, source: bytes) -> Script:
    """`name` and the imports are paths from the same folder: `ui/board.js`, `lib/words.js`."""
    found = QueryCursor(_PARTS).captures(Parser(JAVASCRIPT).parse(source).root_node)
    comments, imports = (
        sorted(node.byte_range for node in found.get(part, ())) for part in ("comment", "import")
    )
    code = bytearray(source)
    for start, end in reversed(comments):
        code[start:end] = b"\n" * source.count(b"\n", start, end) or b" "
    folder = posixpath.dirname(name)
    paths = (posixpath.join(folder, source[start:end].decode()) for start, end in imports)
    return Script(bytes(code), tuple(map(posixpath.normpath, paths)))
