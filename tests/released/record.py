"""Write the recordings. Run it only with a release first on the path:

PYTHONPATH=path/to/release/src python -m tests.released.record
"""

import json
import tempfile
from pathlib import Path

from codebreaker.game.rules import ALL_RULES
from tests.released import commands, library, routes
from tests.released.recording import FOLDER
from tests.released.schema import statements
from tests.server import serve


def write(name, entries):
    """One entry on each line."""
    lines = (
        f"{json.dumps(key)}:{json.dumps(value, separators=(',', ':'))}"
        for key, value in entries.items()
    )
    (FOLDER / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main():
    with serve() as server:
        server.wait_for_solver()
        write("calls", {name: routes.call(server, name) for name in routes.CALLS})
        write("addresses", {each: routes.visit(server, each) for each in routes.ADDRESSES})
        write("openapi", statements(server.http.get("openapi.json").json()))
    write("commands", {line: commands.outcome(line) for line in commands.LINES})
    with tempfile.TemporaryDirectory() as folder:
        write("tree", commands.tree_file(Path(folder)))
    write("results", {each: library.result(each) for each in library.EXPRESSIONS})
    write("signatures", {name: library.parameters(name) for name in library.CALLABLES})
    games = [*(f"color {rules}" for rules in ALL_RULES), "shapes 4x6u"]
    write("secrets", {game: library.secrets(*game.split()) for game in games})


if __name__ == "__main__":
    main()
