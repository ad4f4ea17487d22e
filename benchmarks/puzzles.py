"""How long a logic puzzle takes to make: `scripts/bench puzzles [PUZZLES [RULES...]]`.

Each rule set makes as many at each level, by the call that the page makes: through HTTP to a
server, and through the worker of an export in Chromium. The first of a rule set builds its tables.
"""

import sys
import time

from benchmarks.export import TIME_LAST
from benchmarks.targets import SAMPLES, Targets, percentile
from benchmarks.worker import page_with_worker
from codebreaker.coach.puzzles.levels import LEVELS
from codebreaker.game.rules import CLASSIC_RULES
from tests.server import serve
from tests.web.calls import NOW, post


def measure(targets: Targets, timer, each: int, names: list[str], limit: float) -> None:
    for rules in names:
        wanted = {"variant": "color", "rules": rules, "now": NOW}
        times = {
            level: [timer(wanted | {"level": level, "query": f"seed={n}"}) for n in range(each)]
            for level in LEVELS
        }
        slowest = max(times, key=lambda level: percentile(times[level], 0.95))
        name = f"{rules}, s (level {slowest} alone: {percentile(times[slowest], 0.95):.2f})"
        targets.p95_at_most(name, [each for own in times.values() for each in own], limit)


def main(puzzles: str = str(SAMPLES // len(LEVELS)), *names: str) -> None:
    targets, rules = Targets(), list(names or map(str, CLASSIC_RULES))
    with serve() as server:
        server.wait_for_solver()

        def served(request: dict) -> float:
            started = time.perf_counter()
            post(server, "puzzle/open", request).raise_for_status()
            seconds = time.perf_counter() - started
            time.sleep(3 * seconds)  # The queue rests as long after a job. A player takes longer.
            return seconds

        print("Served")
        measure(targets, served, int(puzzles), rules, 0.3)
    with page_with_worker() as page:

        def exported(request: dict) -> float:
            return page.evaluate(TIME_LAST, [["puzzle/open", request]])

        print("Exported")
        measure(targets, exported, int(puzzles), rules, 1.5)
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
