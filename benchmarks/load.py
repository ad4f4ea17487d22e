"""A burst of `seed` calls, which wait in no queue, at a server on loopback. Needs wrk on PATH."""

import json
import random
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.server import Server
from tests.web.calls import PUZZLE

CONNECTIONS = 16
SECONDS = 5


class Burst(NamedTuple):
    calls: int
    seconds: float
    p99: float
    failed: int


def burst(server: Server, rng: random.Random) -> Burst:
    """Each connection calls again as soon as it is answered. `p99` is in milliseconds."""
    with tempfile.TemporaryDirectory() as folder:
        bodies = Path(folder, "bodies")
        seeds = (str(rng.getrandbits(48)) for _ in range(40_000))
        bodies.write_text("\n".join(json.dumps(PUZZLE | {"seed": seed}) for seed in seeds))
        command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{SECONDS}s"]
        command += ["-s", Path(__file__).with_suffix(".lua"), f"{server.url}api/v1/seed", bodies]
        output = subprocess.run(command, capture_output=True, check=True).stdout
    return Burst(**json.loads(output.splitlines()[-1]))
