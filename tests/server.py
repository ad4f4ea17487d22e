"""The real server, started as a user starts it, on a free loopback port."""

import asyncio
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import httpx
import psutil

COMMAND = [sys.executable, "-m", "codebreaker.cli"]
PATIENCE = 180
BUFFERED = {"PYTHONUNBUFFERED": ""}
"""The environment in which output is buffered as it is for users, whatever the tests inherit."""


def hurried(stop_limit=5, warm=False):
    """`COMMAND`, with a solver that starts at once. Unless `warm`, its first job loads Numba."""
    program = f"""
import os
from codebreaker.cli import main, serve
from codebreaker.web.workers import solver_process
serve.STOP_LIMIT, solver_process.FIRST_PAUSE = {stop_limit}, 0.01
if not {warm}:
    solver_process.warm_up = os.getpid
main.main()
"""
    return [sys.executable, "-c", program]


def wait_for(find, what):
    """The first true value that `find` gives."""
    deadline, pause = time.monotonic() + PATIENCE, 0.01
    while not (found := find()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause := min(1.5 * pause, 0.15))
    return found


def outcome(coroutine):
    """Run on a thread of its own, because a browser test may have left a loop on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def client_of(url):
    """A client that goes straight to `url`, whatever proxy the environment names."""
    return httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE)


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    http: httpx.Client

    def health(self):
        return self.http.get("healthz").json()

    def wait_for_solver(self):
        wait_for(lambda: self.health()["solver"] == "ready", "the solver to warm up")

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def solvers(self):
        """The solver processes that are running now: one for each worker."""
        found = []
        for child in self.descendants():
            with suppress(psutil.Error):
                # Workers are started in the same way, but they hold the server's port.
                if "--multiprocessing-fork" in child.cmdline() and not child.net_connections():
                    found.append(child)
        return found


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
            with client_of(address[0]) as http:
                yield Server(address[0], process, http)
        finally:
            process.terminate()
