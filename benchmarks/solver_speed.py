"""Whole strategies against the C++ peers: `scripts/bench solver_speed [RUNS]`.

Each run is a new `codebreaker evaluate` process. Its `seconds` are divided by the mean of the
baselines timed just before and after it, and the median of those ratios is held to its target. The
peers are not run: their times in baselines were recorded on another machine.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

from benchmarks.baseline import baseline
from benchmarks.targets import Targets, megabytes

# Rules, strategy, the faster peer's whole process in baselines, and how many times as fast as that
# our search must be.
AGAINST_PEERS = (
    ("5x8r", "most-parts", 2.1, 10),
    ("5x8r", "minimax", 5.1, 6),
    ("6x6r", "most-parts", 7.9, 10),
    ("6x6r", "minimax", 17.8, 6),
    ("4x6r", "optimal", 0.18, 4),
    ("4x8u", "optimal", 1.1, 1),
    ("4x7r", "optimal", 28, 3),
    ("4x10u", "optimal", 135, 10),
)


def evaluate(rules: str, strategy: str, threads: int = 1, **environment: str) -> dict:
    """The command's figures, with the seconds and the peak megabytes of its whole process."""
    arguments = ["evaluate", rules, "--strategy", strategy, "--threads", str(threads), "--json"]
    command = [sys.executable, "-m", "codebreaker.cli", *arguments]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | environment) as child:
        figures = json.load(child.stdout)
        peak = os.wait4(child.pid, 0)[2].ru_maxrss
    return figures | {"whole": time.perf_counter() - began, "megabytes": megabytes(peak)}


def measure(rules: str, strategy: str, runs: int, threads: int = 1) -> dict:
    """The last run's figures, with the median time in `baselines`."""
    baselines, results = [baseline()], []
    for _ in range(runs):
        figures = evaluate(rules, strategy, threads)
        baselines.append(baseline())
        results.append(
            figures | {"baselines": figures["seconds"] / statistics.mean(baselines[-2:])}
        )
    search, whole, ratio = (
        statistics.median(result[name] for result in results)
        for name in ("seconds", "whole", "baselines")
    )
    print(
        f"{rules} {strategy}, --threads {threads}: whole command {whole:.2f} s, "
        f"search {search:.3f} s, or {ratio:.3f} baselines of {statistics.median(baselines):.2f} s"
    )
    return results[-1] | {"baselines": ratio}


def main(runs: str = "5") -> None:
    targets = Targets()
    with tempfile.TemporaryDirectory() as cache:
        first, second = (evaluate("4x6u", "minimax", NUMBA_CACHE_DIR=cache) for _ in range(2))
    targets.at_most("First start, compiling, s", first["whole"], 30)
    print(f"Second start: {second['whole']:.1f} s")

    evaluate("4x6u", "minimax")
    for rules, strategy, peer, factor in AGAINST_PEERS:
        ours = measure(rules, strategy, int(runs))["baselines"]
        targets.at_least("  search alone, times as fast as the peer", peer / ours, factor)

    one = measure("6x8r", "most-parts", int(runs))
    targets.at_most("  baselines", one["baselines"], 20)
    targets.at_most("  peak memory, MB", one["megabytes"], 1000)
    two = measure("6x8r", "most-parts", int(runs), threads=2)
    targets.at_least("  times as fast as one thread", one["baselines"] / two["baselines"], 1.6)
    targets.at_most("  difference from one thread's total", abs(two["total"] - one["total"]), 0)
    targets.finish()


if __name__ == "__main__":
    main(*sys.argv[1:])
