"""What version 1 answered, and what counts as still answering it.

A later version may add fields and reword sentences. It may not remove a field or change a value.
"""

import json
import math
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "data" / "released-v1"

_SENTENCES = {
    *("about", "comment", "error", "headline", "latest", "rivalry", "settings", "summary"),
    *("text", "why_practice"),
}


def recorded(name):
    """The JSON of one recording."""
    return json.loads((FOLDER / f"{name}.json").read_bytes())


def without_wording(value, field=None):
    """`value` with each sentence reduced to the mark that there was one."""
    if isinstance(value, dict):
        return {name: without_wording(inner, name) for name, inner in value.items()}
    if isinstance(value, list):
        return [without_wording(inner, field) for inner in value]
    return "..." if field in _SENTENCES and isinstance(value, str) and value else value


def breaks(released, today, where=""):
    """Each way in which `today` fails a program that was written against `released`."""
    if isinstance(released, dict) and isinstance(today, dict):
        found = [f"{where}.{name} is gone" for name in released if name not in today]
        for name in released.keys() & today.keys():
            found += breaks(released[name], today[name], f"{where}.{name}")
        return found
    if isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        pairs = enumerate(zip(released, today, strict=True))
        return [each for at, pair in pairs for each in breaks(*pair, f"{where}[{at}]")]
    if type(released) is type(today) is float and math.isclose(released, today, abs_tol=1e-9):
        return []
    if type(released) is type(today) and released == today:
        return []
    return [f"{where} was {released!r} and is {today!r}"]
