"""Printing a figure beside its target. A benchmark that misses one exits with status 1."""

import math
import os
import sys

SAMPLES = 100
"""The fewest that a 95th percentile can rest on."""


def percentile(values: list[float], fraction: float) -> float:
    return sorted(values)[math.ceil(fraction * len(values)) - 1]


def megabytes(peak: int) -> int:
    """A process's `ru_maxrss`, which macOS gives in bytes and Linux in kilobytes."""
    return peak >> (20 if sys.platform == "darwin" else 10)


class Targets:
    def __init__(self) -> None:
        self.missed = False
        print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f} at the start")

    def at_most(self, name: str, value: float, limit: float) -> None:
        self._show(name, value, f"at most {limit:,}", value <= limit)

    def at_least(self, name: str, value: float, limit: float) -> None:
        self._show(name, value, f"at least {limit:,}", value >= limit)

    def p95_at_most(self, name: str, values: list[float], limit: float) -> None:
        """With too few samples the target is missed, since they cannot show that it is met."""
        name, p95 = f"{name}, p95 of {len(values)}", percentile(values, 0.95)
        if len(values) < SAMPLES:
            self._show(name, p95, f"needs {SAMPLES} samples", met=False)
        else:
            self.at_most(name, p95, limit)

    def _show(self, name: str, value: float, target: str, met: bool) -> None:
        self.missed |= not met
        figure = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
        print(f"{name:<52}{figure:>10}   {'ok' if met else 'MISSED':<7}({target})", flush=True)

    def finish(self) -> None:
        sys.exit(self.missed)
