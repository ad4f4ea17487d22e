"""How long it takes to hide a 6x8r code in a link: `scripts/bench hiding [CODES]`.

Each code is hidden by the calls that the page makes: through HTTP to a server, where another
player opens seeds meanwhile, and through the worker of an export in Chromium.
"""

import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.targets import SAMPLES, Targets, percentile
from benchmarks.worker import page_with_worker
from codebreaker import Rules
from tests.server import serve
from tests.web.calls import PUZZLE, post

RULES = Rules.parse("6x8r")
TIME_SEARCH = """async (request) => {
  const started = performance.now();
  while (!(await python.send("duel/hide", request)).seed);
  return (performance.now() - started) / 1000;
}"""


def served(targets: Targets, requests: list[dict]) -> None:
    done, waits = threading.Event(), []

    def search(request: dict) -> float:
        started = time.perf_counter()
        while not post(server, "duel/hide", request).raise_for_status().json()["seed"]:
            pass
        return time.perf_counter() - started

    def keep_opening() -> None:
        while not done.wait(0.02):
            started = time.perf_counter()
            post(server, "seed", PUZZLE).raise_for_status()
            waits.append(1000 * (time.perf_counter() - started))

    with serve() as server, ThreadPoolExecutor(1) as pool:
        server.wait_for_solver()
        opener = pool.submit(keep_opening)
        try:
            times = [search(request) for request in requests]
        finally:
            done.set()
        opener.result()
    targets.p95_at_most("Served, s", times, 2)
    targets.at_most("Another player's seed meanwhile, p99, ms", percentile(waits, 0.99), 100)


def exported(targets: Targets, requests: list[dict]) -> None:
    with page_with_worker() as page:
        times = [page.evaluate(TIME_SEARCH, request) for request in requests]
    targets.p95_at_most("Exported, s", times, 6)


def main(codes: str = str(SAMPLES)) -> None:
    targets, indexes = Targets(), random.Random(1).sample(range(RULES.size), int(codes))
    game = {"variant": "color", "rules": str(RULES)}
    requests = [game | {"code": RULES.code_at(index)} for index in indexes]
    served(targets, requests)
    exported(targets, requests)
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
