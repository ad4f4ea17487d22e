"""Parameters of which the usual run takes a few, and `scripts/test -m thorough` the rest."""

import pytest

from codebreaker import Rules

FIVE = "4x6r 4x6u 3x10u 5x7r 6x7u"
"""The two default games, and then one of each other length: with digits, with repeats, without."""


def thorough(*values):
    return pytest.param(*values, marks=pytest.mark.thorough)


def sweep(every, usual=FIVE):
    """The `usual` rule sets, and the rest of `every` as thorough. Either may be `"4x6r 5x8u"`."""
    every, usual = (
        [*map(Rules.parse, some.split())] if isinstance(some, str) else some
        for some in (every, usual)
    )
    return [*usual, *(thorough(rules) for rules in every if rules not in usual)]
