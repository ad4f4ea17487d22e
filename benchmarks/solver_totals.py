"""The totals of `best` in every rule set: `scripts/bench solver_totals [RULES...]`.

Where an exact search is within reach it runs too, with no book, and `best` must equal it. A long
proof starts from nothing, on every core.
"""

import os
import sys
import tempfile

from benchmarks.targets import Targets
from codebreaker.game.rules import LEGAL_RULES, Rules
from codebreaker.solver.evaluation import evaluate
from codebreaker.solver.strategies import WITHIN_REACH, Strategy

# The optimum or, where none is proven, a total under the lowest that was found elsewhere.
TARGETS = {
    **{"4x6r": 5625, "4x7r": 11228, "4x8r": 20471, "4x6u": 1446, "4x7u": 3639, "4x8u": 7817},
    **{"5x6r": 36721, "5x7r": 85962, "5x8r": 179060, "5x6u": 3434, "5x7u": 12305, "5x8u": 34444},
    **{"6x6r": 241837, "6x7r": 658295, "6x8r": 1560666},
    **{"6x6u": 3924, "6x7u": 29123, "6x8u": 118782},
    **{"3x10u": 3575, "4x10u": 26274},
}


def main(*names: str) -> None:
    targets = Targets()
    for rules in map(Rules.parse, names) if names else LEGAL_RULES:
        best = evaluate(rules, Strategy.BEST)
        print(f"{rules} best: {best.total:,}, in {best.seconds:.2f} s")
        if str(rules) in TARGETS:
            targets.at_most("  total", best.total, TARGETS[str(rules)])
        targets.at_most(
            "  guesses at worst", len(best.histogram), 9 if str(rules) == "6x10u" else 8
        )
        if str(rules) in WITHIN_REACH:
            optimal = evaluate(rules, Strategy.OPTIMAL, Strategy.OPTIMAL.usual_threads(rules))
            name = f"  difference from optimal, in {optimal.seconds:.2f} s"
            targets.at_most(name, abs(best.total - optimal.total), 0)
    targets.finish()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["XDG_CACHE_HOME"]:
        main(*sys.argv[1:])
