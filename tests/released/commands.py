"""The command lines whose results are recorded."""

import json

from tests.cli.terminal import codebreaker
from tests.released.recording import without_wording

_STRATEGIES = ("best", "optimal", "most-parts", "expected-size", "entropy", "minimax")
_ROWS = [
    *("aabb=1,0", "1122=1,0", "A A B B: 1 0", " AABB = (1, 0) ", "AABB 1 0", "1 1 2 2 1 0"),
    *("a,a,b,b,1,0", "AABB=10", "AABB 10", "AABB=1-0", "AABB=1/0,", "AABB: 1 Exact, 0 Misplaced"),
    *("AABB=1 exact 0", "AABB=1, 0 misplaced", "A-A-B-B 1-0", "amber,amber,blue,blue=1;0."),
]

LINES = [
    "solve 4x6r --json",
    "solve 4x6r AABB=0,0 ABCD=2,0 EEEE=1,0 --json",
    "solve 4X6R AABB=0,0 FEFC=4,0 --json",
    "solve 4x6u ABCD=1,1 --variant Shapes --json",
    "solve 6x8r --json",
    "solve 4x6r AABB=0,0 ABCD=3,0 --json",
    "solve 4x6r AAAA=0,0 AAAA=1,0 BBBB=0,0 BBBB=1,0 --json",
    *(f"solve 4x6r '{row}' --json" for row in _ROWS),
    "solve 4x6r AABB=1,1",
    "solve 4x6r AABB=0,0 ABCD=3,0",
    "solve 4x6r -i",
    "solve 4x6r AABB=0,0 ABCD=3,0 --interactive",
    "solve",
    "solve 4x6",
    "solve 4x6r AABB",
    "solve 4x6r AABB=3,1",
    "solve 4x6u AABB=1,1",
    "solve 4x6r --variant shapes",
    "solve 4x6r --interactive --json",
    "review 4x6r --secret FEFC AABB CDEF EFFC FEFC --json",
    "review 4x6r --secret FEFC AABB CDEF EFFC --json",
    "review 4x6r --secret FEFC --json",
    "review 4x6u --variant shapes --secret 4612 1234 4612 --json",
    "review 4x6r --secret FEFC AABB FEFC",
    "review 4x6r AABB",
    "review 4x6r --secret FEF",
    "review 4x6r --secret FEFC FEFC AABB",
    *(f"evaluate 4x6u --strategy {strategy} --json" for strategy in _STRATEGIES[:2]),
    *(f"evaluate 4x6r --strategy {strategy} --json" for strategy in _STRATEGIES[2:]),
    "evaluate 4X6R --strategy First-Possible --threads 2 --json",
    "evaluate 4x6u",
    "evaluate 4x6r --strategy lucky",
    "evaluate 6x8r --strategy optimal",
    "evaluate 4x6r --threads 0",
    "evaluate 4x6r --tree no/such/folder.json",
    "serve --host 127.0.0.1 --port 0 --workers 2 --public-url https://example.org --no-browser -h",
    "--port 70000",
    "--workers 0",
    "--public-url example.org",
    "--version",
    "--help",
    "slove",
]


def outcome(line):
    """The exit status, and the JSON if there is any. Only the type of a duration is kept."""
    status, out, _ = codebreaker(line)
    if not out.startswith("{"):
        return [status]
    printed = without_wording(json.loads(out))
    if "seconds" in printed:
        printed["seconds"] = type(printed["seconds"]).__name__
    return [status, printed]


def tree_file(folder):
    """The `--tree` file of a strategy that leaves the program no choice."""
    path = folder / "tree.json"
    codebreaker(f"evaluate 4x6u --strategy first-possible --tree '{path}'")
    return json.loads(path.read_bytes())
