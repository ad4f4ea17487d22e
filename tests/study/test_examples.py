import doctest

from codebreaker import study


def test_the_examples_in_the_docstrings_hold():
    assert doctest.testmod(study) == (0, 6)
