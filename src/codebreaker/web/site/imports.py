"""Which modules a script needs, so that a page can have them all fetched at once."""

import posixpath
import re
from functools import cache

from codebreaker.web.site.assets import SOURCES

_IMPORT = re.compile(r'^import\b[^";]*"([^"]+)";', re.MULTILINE)


def imports_of(name: str) -> list[str]:
    """What a module imports itself. All are paths from static/, such as `ui/dom.js`."""
    paths = _IMPORT.findall(SOURCES[name].decode())
    return [posixpath.normpath(posixpath.join(posixpath.dirname(name), path)) for path in paths]


@cache
def modules_under(*entries: str) -> tuple[str, ...]:
    """All that these import, directly or not, the nearest first."""
    found = list(entries)
    for name in found:
        found += [other for other in imports_of(name) if other not in found]
    return tuple(found[len(entries) :])
