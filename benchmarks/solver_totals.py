"""The totals of `best` in every rule set: `scripts/bench solver_totals [RULES...]`.

Where an exact search is within reach it runs too, with no book, and `best` must equal it.
"""

import sys

from codebreaker.game.rules import ALL_RULES, Rules
from codebreaker.solver.evaluation import evaluate
from codebreaker.solver.strategies import WITHIN_REACH, Strategy


def main(*names: str) -> None:
    print("rules       best    mean  worst  seconds    optimal  seconds")
    for rules in map(Rules.parse, names) if names else ALL_RULES:
        best = evaluate(rules, Strategy.BEST)
        line = f"{rules!s:5} {best.total:10,} {best.total / rules.size:7.4f}"
        line += f" {len(best.histogram):6} {best.seconds:8.2f}"
        if str(rules) in WITHIN_REACH:
            optimal = evaluate(rules, Strategy.OPTIMAL)
            line += f" {optimal.total:10,} {optimal.seconds:8.2f}"
            if optimal.total != best.total:
                sys.exit(f"{line}\nbest misses the optimum")
        print(line, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
