from xml.etree import ElementTree

import pytest

from codebreaker import InputError, study


def cells(shown):
    table = ElementTree.fromstring(shown._repr_html_())
    return [["".join(cell.itertext()) for cell in row] for row in table.find("tbody")]


def test_names_functions_and_results_share_one_table():
    earlier = study.evaluate("4x6u", "optimal")
    assert str(study.compare("4x6u", ["first-possible", max, earlier])).splitlines() == [
        "4x6u: 360 secrets, and how many take 1 to 6 guesses",
        "Strategy        Total    Mean  Worst  1   2   3    4    5   6",
        "first-possible  1,493  4.1472      6  1  10  61  166  107  15",
        "max             1,490  4.1389      5  1   3  53  191  112",
        "optimal         1,446  4.0167      5  1   7  70  189   93",
    ]


def test_options_apply_to_each_strategy():
    results = study.compare("3x4r", [max, "entropy"], opening="DDD").results
    assert [result.tree["guess"] for result in results] == ["DDD", "DDD"]


def test_a_notebook_gets_the_figures_and_bars_to_one_scale():
    result = study.evaluate("3x4r", max)
    assert cells(result) == [["max", "216", "3.3750", "4", "1", "3", "31", "29"]]
    bars = ElementTree.fromstring(result._repr_html_()).iter("div")
    heights = [float(bar.get("style").split(":")[1].split("em")[0]) for bar in bars]
    assert heights == pytest.approx([3 * secrets / 31 for secrets in (1, 3, 31, 29)], abs=0.001)


def test_a_name_stays_text():
    comparison = study.compare("3x4r", {"<b>R&D</b>\x1b[2J\n": max})
    assert cells(comparison)[0][0] == r"<b>R&D</b>\x1b[2J\n"
    assert str(comparison).splitlines()[2].startswith(r"<b>R&D</b>\x1b[2J\n ")


def test_a_result_of_other_rules_is_refused():
    with pytest.raises(InputError, match="max was played at 3x4r, and cannot be compared at 3x4u"):
        study.compare("3x4u", [study.evaluate("3x4r", max)])


def test_a_strategy_that_passes_the_limit_is_shown_as_such_beside_the_others():
    comparison = study.compare("3x4r", {"first": "first-possible", "max": max}, max_guesses=4)
    over, kept = comparison.results
    assert (type(over), over.strategy, kept.total) == (study.OverLimit, "first", 216)
    assert str(comparison).splitlines()[2:] == [
        f"first     Over the limit. {over.failure}",
        "max         216  3.3750      4  1  3  31  29",
    ]
    assert cells(comparison)[0] == ["first", f"Over the limit. {over.failure}"]


def test_every_strategy_may_pass_the_limit():
    comparison = study.compare("3x4r", [lambda sizes: max(sizes)], max_guesses=2)
    assert str(comparison).startswith("3x4r: 64 secrets\n<lambda>  Over the limit.")
    assert cells(comparison)[0][1].startswith("Over the limit. <lambda> needs more than 2")
