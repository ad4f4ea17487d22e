"""Whole strategies against the C++ peers: `scripts/bench solver_speed [RUNS]`.

Each run is a new `codebreaker evaluate` process. Its `seconds` are divided by the mean of the
baselines timed just before and after it, and the median of those ratios is reported.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time

from benchmarks.baseline import baseline

# Rules, strategy, threads, and the fastest peer's time in baselines.
JOBS = (
    ("5x8r", "most-parts", 1, 2.1),
    ("5x8r", "minimax", 1, 5.1),
    ("6x6r", "most-parts", 1, 7.9),
    ("6x6r", "minimax", 1, 17.8),
    ("4x6r", "optimal", 1, 0.18),
    ("4x8u", "optimal", 1, 1.1),
    ("4x7r", "optimal", 1, 28),
    ("6x8r", "most-parts", 1, None),
    ("6x8r", "most-parts", 2, None),
)


def evaluate(rules: str, strategy: str, threads: int = 1, **environment: str) -> dict:
    """The command's figures, with its peak memory in megabytes."""
    arguments = ["evaluate", rules, "--strategy", strategy, "--threads", str(threads), "--json"]
    command = [sys.executable, "-m", "codebreaker.cli", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | environment) as child:
        figures = json.load(child.stdout)
        peak = os.wait4(child.pid, 0)[2].ru_maxrss
    return figures | {"megabytes": peak >> (20 if sys.platform == "darwin" else 10)}


def main(runs: str = "5") -> None:
    with tempfile.TemporaryDirectory() as cache:
        for start in ("First start, compiling", "Second start"):
            began = time.perf_counter()
            evaluate("4x6u", "minimax", NUMBA_CACHE_DIR=cache)
            print(f"{start}: {time.perf_counter() - began:.1f} s")

    evaluate("4x6u", "minimax")
    baselines = [baseline()]
    print("rules strategy   threads      total  seconds  baselines   MB  against the peer")
    for rules, strategy, threads, peer in JOBS:
        seconds, ratios = [], []
        for _ in range(int(runs)):
            figures = evaluate(rules, strategy, threads)
            baselines.append(baseline())
            seconds.append(figures["seconds"])
            ratios.append(figures["seconds"] / statistics.mean(baselines[-2:]))
        ratio = statistics.median(ratios)
        print(
            f"{rules:5} {strategy:10} {threads:7} {figures['total']:10,}"
            f" {statistics.median(seconds):8.3f} {ratio:10.3f} {figures['megabytes']:4}"
            + (f"  {peer / ratio:.1f}x" if peer else ""),
            flush=True,
        )
    print(f"Baseline: {statistics.median(baselines):.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
