"""The real server, started as a user starts it, on a free loopback port."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.request import urlopen

COMMAND = [sys.executable, "-m", "codebreaker.cli"]


@dataclass
class Server:
    url: str
    process: subprocess.Popen

    def health(self):
        with urlopen(self.url + "healthz") as reply:
            return json.load(reply)

    def wait_for_solver(self):
        deadline = time.monotonic() + 180
        while self.health()["solver"] != "ready":
            assert time.monotonic() < deadline, "the solver never warmed up"
            time.sleep(0.1)


@contextmanager
def serve(*arguments, command=COMMAND, env=None, **options):
    """A running `Server`. `env` is added to the environment; `options` go to `Popen`."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("CODEBREAKER_")}
    with subprocess.Popen(
        [*command, "--no-browser", *arguments],
        stdout=subprocess.PIPE,
        text=True,
        env={**inherited, "CODEBREAKER_PORT": "0", **(env or {})},
        **options,
    ) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, "the server did not print its address"
            yield Server(address[0], process)
        finally:
            process.terminate()
