"""Hints and reviews through HTTP, warm: `scripts/bench server_coach [GAMES [RULES...]]`.

Hints are asked for before each guess until the code is certain. Each review is of another game,
so that it finds nothing cached by the hints.
"""

import random
import sys
import time
from collections import defaultdict

from benchmarks.games import ended_round, random_game, rows_after
from benchmarks.targets import SAMPLES, Targets
from codebreaker import Rules
from tests.server import Server, serve
from tests.web.calls import answer

LIMITS = {"hint/survey": 300, "hint/fact": 300, "hint/guess": 300, "review": 2000}


def measure(server: Server, rules: Rules, games: int) -> dict[str, list[float]]:
    rng, times = random.Random(str(rules)), defaultdict(list)

    def timed(name: str, body: dict) -> dict:
        started = time.perf_counter()
        reply = answer(server, name, body)
        times[name].append(1000 * (time.perf_counter() - started))
        return reply

    for _ in range(games):
        timed("review", ended_round(random_game(rules, rng)))
        game, given = random_game(rules, rng), []
        for rows in range(len(game.rows)):
            position = rows_after(game, rows) | {"given": given}
            timed("hint/survey", position)
            given += timed("hint/fact", position)["given"]
            timed("hint/guess", position)
            if answer(server, "position", position)["remaining"] == 1:
                break
    return times


def main(games: str = str(SAMPLES), *names: str) -> None:
    targets = Targets()
    with serve() as server:
        server.wait_for_solver()
        for rules in map(Rules.parse, names or ("4x6r", "5x8r", "6x8r")):
            times = measure(server, rules, int(games))
            for name, limit in LIMITS.items():
                targets.p95_at_most(f"{rules} {name}, ms", times[name], limit)
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
