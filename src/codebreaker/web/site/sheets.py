"""Style sheets, joined into one without their comments and indents."""

import re
from collections.abc import Iterable

# A string or an address is matched first, and kept: what looks like a comment in it is not one.
_SPARE = re.compile(
    rb"""( "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | url\([^"')]*\) ) | /\*.*?\*/ | (?<=\n)\s+""",
    re.DOTALL | re.VERBOSE,
)


def join_sheets(sources: Iterable[bytes]) -> bytes:
    return _SPARE.sub(rb"\1", b"\n".join(sources))
