"""The server while its coach is kept busy: `scripts/bench server_busy`.

First, one client keeps 8 connections of a 30-row 6x8r position going. A second address asks for
hints one after another, and then for 30 at once, as a class would. Last, quick calls are timed
while more callers than an address may have ask for 6x8r reviews and facts, the slowest jobs.
"""

import random
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import httpx

from benchmarks.games import ended_round, random_game, rows_after
from benchmarks.load import burst
from benchmarks.targets import SAMPLES, Targets, percentile
from codebreaker import Rules, score
from codebreaker.web.workers.queues import LIMIT
from tests.server import PATIENCE, Server, serve
from tests.web.calls import clues, post

MOST_CALLS = 2000
CALLERS = LIMIT + 8
LARGEST = Rules.parse("6x8r")


def thirty_rows(rng: random.Random) -> dict:
    """Every other position has one clue of another secret, so that its mistake is searched for."""
    secret, other, *guesses = (LARGEST.code_at(rng.randrange(LARGEST.size)) for _ in range(32))
    rows = [(guess, score(secret, guess)) for guess in guesses]
    rows[-1] = guesses[-1], score(rng.choice([secret, other]), guesses[-1])
    return clues(*rows, rules=str(LARGEST))


def hints_beside_a_greedy_client(server: Server, targets: Targets) -> None:
    rng, done = random.Random(1), threading.Event()
    positions = [thirty_rows(rng) for _ in range(200)]
    games = [random_game(Rules.parse("4x6r"), rng) for _ in range(SAMPLES + 30)]
    hints = [rows_after(game, min(3, len(game.rows) - 1)) for game in games]

    def keep_asking(seed: int) -> None:
        for body in random.Random(seed).choices(positions, k=MOST_CALLS):
            if done.is_set():
                return
            post(server, "position", body).raise_for_status()

    def time_hint(body: dict, pause: float = 0) -> float:
        time.sleep(pause)
        started = time.perf_counter()
        other.post("api/v1/hint/fact", json=body).raise_for_status()
        return time.perf_counter() - started

    elsewhere = httpx.HTTPTransport(local_address="127.0.0.2")
    with (
        httpx.Client(base_url=server.url, transport=elsewhere, timeout=PATIENCE) as other,
        ThreadPoolExecutor(8 + 30) as pool,
    ):
        callers = [pool.submit(keep_asking, n) for n in range(8)]
        try:
            alone = [time_hint(body, rng.uniform(0.1, 0.5)) for body in hints[:SAMPLES]]
            together = list(pool.map(time_hint, hints[SAMPLES:]))
        finally:
            done.set()
        for caller in callers:
            caller.result()
    targets.at_most(f"Another address's hint, worst of {SAMPLES}, s", max(alone), 2)
    targets.at_most("The last of a class's 30 hints, s", max(together), 20)


def quick_calls_beside_full_queues(server: Server, targets: Targets) -> None:
    rng, done = random.Random(1), threading.Event()
    games = [random_game(LARGEST, rng) for _ in range(500)]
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

    with ThreadPoolExecutor(2 * CALLERS) as pool:
        callers = [pool.submit(keep_asking, name, n) for name in bodies for n in range(CALLERS)]
        try:
            bursts = [burst(server, rng) for _ in range(3)]
        finally:
            done.set()
        for caller in callers:
            caller.result()
    for (name, status), taken in sorted(times.items()):
        print(f"{name}: {len(taken)} replies of {status}, median {percentile(taken, 0.5):.0f} ms")
    rate = sum(each.calls for each in bursts) / sum(each.seconds for each in bursts)
    print(f"{rate:,.0f} calls a second; p99 by burst: {[round(each.p99) for each in bursts]} ms")
    for name in bodies:
        targets.at_least(f"Calls to {name} refused by a full queue", len(times[name, 503]), 100)
    targets.at_most("Failed quick calls", sum(each.failed for each in bursts), 0)
    targets.at_most("Quick calls' worst p99, ms", max(each.p99 for each in bursts), 100)


def main() -> None:
    targets = Targets()
    with serve() as server:
        server.wait_for_solver()
        hints_beside_a_greedy_client(server, targets)
        quick_calls_beside_full_queues(server, targets)
    targets.finish()


if __name__ == "__main__":
    main()
