"""A burst of guesses at a server on loopback. Needs wrk on PATH."""

import json
import random
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from codebreaker import Puzzle, Rules
from tests.server import Server
from tests.web.calls import move, snapshot

CONNECTIONS = 16
SECONDS = 5
_RULES = Rules.parse("4x6r")
_CODES = [_RULES.code_at(index) for index in range(_RULES.size)]


class Burst(NamedTuple):
    calls: int
    seconds: float
    p99: float
    failed: int


def _guess(rng: random.Random) -> str:
    """Guess 1 to 12 of a puzzle that the server has not seen, so that no cache can help it."""
    seed = str(rng.getrandbits(48))
    secret = Puzzle("color", _RULES, seed).secret
    *earlier, code = rng.sample(_CODES, rng.randint(1, 12))
    played = snapshot(*(guess for guess in earlier if guess != secret), seed=seed)
    return json.dumps(move(played, "guess", code=code))


def burst(server: Server, rng: random.Random) -> Burst:
    """Each connection guesses again as soon as it is answered. `p99` is in milliseconds."""
    with tempfile.TemporaryDirectory() as folder:
        bodies = Path(folder, "bodies")
        bodies.write_text("\n".join(_guess(rng) for _ in range(40_000)))
        command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}s"]
        command += ["-s", Path(__file__).with_suffix(".lua"), f"{server.url}api/v1/play", bodies]
        output = subprocess.run(command, capture_output=True, check=True).stdout
    return Burst(**json.loads(output.splitlines()[-1]))
