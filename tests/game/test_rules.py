import pytest

from codebreaker import InputError, Rules
from codebreaker.game.rules import LEGAL_RULES
from tests.sweep import sweep


@pytest.mark.parametrize("rules", sweep(LEGAL_RULES), ids=str)
def test_codes_are_counted_and_indexed_in_alphabetical_order(rules):
    codes = list(rules.codes())
    assert codes == sorted(set(codes))
    assert len(codes) == rules.size
    assert [rules.code_at(index) for index in range(0, rules.size, 97)] == codes[::97]
    assert Rules.parse(f" {str(rules).upper()}\n") == rules


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4x6", "last letter"),
        ("2x6r", "3 to 6"),
        ("4x11u", "3 to 10"),
        ("6x9r", "531,441 codes"),
        ("5x4u", "no codes"),
        ("big", "not a rule set"),
    ],
)
def test_other_rules_are_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        Rules.parse(text)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("AABC", "Amber is used twice, and repeats are off"),
        ("ABC", "has 4 colors, and this has 3"),
        ("A_C_", "Positions 2 and 4 are empty"),
        ("ABCG", '"G" is not a color'),
        ("AB\x1bD", r'"\\x1b" is not a color'),
    ],
)
def test_an_illegal_code_names_its_fault(code, cause):
    with pytest.raises(InputError, match=cause):
        Rules.parse("4x6u").read_code(code)
