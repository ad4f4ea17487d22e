"""Treating a small game as a long proof, so that a test of one takes no time."""

from codebreaker.solver import strategies
from codebreaker.solver.kernels.drivers import prover


def make_long(monkeypatch, cache, rules, small=20):
    """The kernel is left only sets of `small` codes, and the work is kept under `cache`."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))
    monkeypatch.setattr(strategies, "LONG_PROOFS", (str(rules),))
    monkeypatch.setattr(prover, "SMALL", small)
    monkeypatch.setattr(prover, "QUICK", 0)
    monkeypatch.setattr(prover, "MANY", 4)
