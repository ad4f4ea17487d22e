"""Printing a figure beside its target. A benchmark that misses one exits with status 1."""

import math
import os
import sys


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


class Targets:
    def __init__(self) -> None:
        self.missed = False
        print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start")

    def at_most(self, name: str, value: float, limit: float) -> None:
        self._show(name, value, f"at most {limit:,}", value <= limit)

    def at_least(self, name: str, value: float, limit: float) -> None:
        self._show(name, value, f"at least {limit:,}", value >= limit)

    def _show(self, name: str, value: float, target: str, met: bool) -> None:
        self.missed |= not met
        figure = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
        print(f"{name:<52}{figure:>8}   {'ok' if met else 'MISSED':<7}({target})", flush=True)

    def finish(self) -> None:
        sys.exit(self.missed)
