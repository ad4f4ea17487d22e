"""Guesses on one worker, and its memory: `scripts/bench server_guesses [CALLS]`."""

import random
import sys

import psutil

from benchmarks.load import burst
from benchmarks.targets import Targets
from tests.server import serve

MOST_BURSTS = 60


def main(wanted: str = "200000") -> None:
    targets, rng, bursts = Targets(), random.Random(1), []
    with serve() as server:
        server.wait_for_solver()
        worker = psutil.Process(server.process.pid)
        burst(server, rng)
        before = worker.memory_info().rss / 1e6
        spent = sum(worker.cpu_times()[:2])
        while sum(each.calls for each in bursts) < int(wanted) and len(bursts) < MOST_BURSTS:
            bursts.append(burst(server, rng))
        spent = sum(worker.cpu_times()[:2]) - spent
        after = worker.memory_info().rss / 1e6
        solver = server.solvers()[0].memory_info().rss / 1e6
    print(f"Worker: {before:.1f} MB before, {after:.1f} MB after. Idle solver: {solver:.0f} MB.")
    calls = sum(each.calls for each in bursts)
    print(f"Processor time: {1e6 * spent / calls:.0f} µs a guess")
    targets.at_least("Calls", calls, int(wanted))
    targets.at_most("Failed calls", sum(each.failed for each in bursts), 0)
    targets.at_least("Guesses a second", calls / sum(each.seconds for each in bursts), 1500)
    targets.at_most("p99 of the worst burst, ms", max(each.p99 for each in bursts), 25)
    targets.at_most("Memory gained, MB", after - before, 2)
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
