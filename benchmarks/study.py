"""What a student waits for: `scripts/bench study`. Each figure is a median of new processes."""

import json
import math
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.baseline import baseline
from benchmarks.solver_speed import evaluate
from benchmarks.targets import Targets
from codebreaker import study

RUNS = 7
MEASURES = {
    "largest part": "max(sizes)",
    "most parts": "-len(sizes)",
    "entropy": "sum(size * math.log2(size) for size in sizes)",
}
SCRIPT = """
import math
from codebreaker import study
print(study.evaluate("4x6r", lambda sizes: {}).total)
"""


def whole_process(*arguments: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - began


def loading(targets: Targets) -> None:
    """The whole `evaluate` command less the `seconds` that it reports, with the kernels cached."""
    evaluate("4x6u", "minimax")
    for rules, strategy in (("4x6r", "optimal"), ("5x8r", "most-parts"), ("6x6r", "minimax")):
        runs = [evaluate(rules, strategy) for _ in range(RUNS)]
        seconds = statistics.median(run["whole"] - run["seconds"] for run in runs)
        targets.at_most(f"evaluate {rules} {strategy}: loading, s", seconds, 0.7)


def measures(targets: Targets) -> None:
    """A script that plays its own measure over all of 4x6r, with Python's start."""
    for name, score in MEASURES.items():
        runs = [whole_process("-c", SCRIPT.format(score)) for _ in range(RUNS)]
        targets.at_most(f"A script's measure at 4x6r, {name}, s", statistics.median(runs), 2)


def larger_boards() -> None:
    """Single runs, with no target."""
    for rules in ("4x8r", "4x10u", "5x6r"):
        result = study.evaluate(rules, lambda sizes: sum(n * math.log2(n) for n in sizes))
        print(f"A measure at {rules}, entropy: {result.seconds:.1f} s")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "tree.json")
        for rules in ("4x6r", "6x8r"):
            written = json.loads(study.evaluate(rules, "most-parts").to_json())
            file.write_text(json.dumps(written, indent=2))
            seconds = whole_process("-m", "codebreaker.cli", "check", str(file))
            print(f"check at {rules}, {file.stat().st_size / 1e6:.1f} MB indented: {seconds:.1f} s")


def main() -> None:
    targets = Targets()
    print(f"A baseline takes {baseline():.2f} s")
    loading(targets)
    measures(targets)
    larger_boards()
    targets.finish()


if __name__ == "__main__":
    main()
