import pytest

from tests.released.recording import breaks, without_wording

RELEASED = {"text": "Two fit.", "rows": [{"clue": [1, 0]}], "proven": True, "latest": None}


def compared(today):
    return breaks(without_wording(RELEASED), without_wording(today))


def test_a_new_field_and_a_reworded_sentence_break_nothing():
    assert not compared(RELEASED | {"text": "2 fit.", "rows": [{"clue": [1, 0], "luck": 1}]})


@pytest.mark.parametrize(
    "change",
    [
        {"rows": [{}]},
        {"rows": []},
        {"rows": [{"clue": [1, 1]}]},
        {"proven": 1},
        {"text": None},
        {"text": ""},
        {"latest": "A sentence where there was none."},
    ],
    ids=str,
)
def test_a_lost_field_or_a_changed_value_is_a_break(change):
    assert len(compared(RELEASED | change)) == 1
