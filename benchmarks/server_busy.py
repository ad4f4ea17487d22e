"""Guesses while both of the coach's queues are full: `scripts/bench server_busy`.

Twice as many callers as each queue holds ask for 6x8r reviews and facts, the slowest jobs.
"""

import random
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

from benchmarks.games import ended_round, random_game, rows_after
from benchmarks.load import burst
from benchmarks.targets import Targets, percentile
from codebreaker import Rules
from codebreaker.web.workers.queues import LIMIT
from tests.server import serve
from tests.web.calls import post

MOST_CALLS = 2000


def main() -> None:
    targets, rng, done = Targets(), random.Random(1), threading.Event()
    games = [random_game(Rules.parse("6x8r"), rng) for _ in range(500)]
    bodies = {
        "review": [ended_round(game) for game in games],
        "position": [rows_after(game, rng.randint(4, 8)) for game in games],
    }
    times = defaultdict(list)

    def keep_asking(name: str, seed: int) -> None:
        for body in random.Random(seed).choices(bodies[name], k=MOST_CALLS):
            started = time.perf_counter()
            status = post(server, name, body).status_code
            times[name, status].append(1000 * (time.perf_counter() - started))
            if done.wait(0.1 if status == 503 else 0):
                return

    with serve() as server, ThreadPoolExecutor(4 * LIMIT) as pool:
        server.wait_for_solver()
        callers = [pool.submit(keep_asking, name, n) for name in bodies for n in range(2 * LIMIT)]
        try:
            bursts = [burst(server, rng) for _ in range(3)]
        finally:
            done.set()
        for caller in callers:
            caller.result()
    for (name, status), taken in sorted(times.items()):
        print(f"{name}: {len(taken)} replies of {status}, median {percentile(taken, 0.5):.0f} ms")
    rate = sum(each.calls for each in bursts) / sum(each.seconds for each in bursts)
    print(f"{rate:,.0f} guesses a second; p99 by burst: {[round(each.p99) for each in bursts]} ms")
    for name in bodies:
        targets.at_least(f"Calls to {name} refused by a full queue", len(times[name, 503]), 100)
    targets.at_most("Failed guesses", sum(each.failed for each in bursts), 0)
    targets.at_most("Guess p99 of the worst burst, ms", max(each.p99 for each in bursts), 100)
    targets.finish()


if __name__ == "__main__":
    main()
