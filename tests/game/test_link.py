import pytest
from hypothesis import given
from hypothesis import strategies as st

from codebreaker import InputError, Puzzle
from codebreaker.game.link import Link, read_link, write_link
from tests.game.samples import CLASSIC, COLOR

SEEDS = st.text("ab1 &=#+%<>/?é🦊例", min_size=1, max_size=20).filter(str.strip)


def test_a_link_is_written_so_that_it_ends_in_a_letter():
    assert write_link(COLOR, 5) == "color?seed=42&claim=5&rules=4x6r"
    assert write_link(COLOR) == "color?seed=42&rules=4x6r"


@given(SEEDS, st.none() | st.integers(1, 12))
def test_a_link_opens_its_puzzle_and_is_refused_wherever_it_is_cut(seed, claim):
    puzzle = Puzzle("color", CLASSIC, seed)
    query = write_link(puzzle, claim).removeprefix("color?")
    assert read_link("color", query) == Link(puzzle, claim)
    for length in range(1, len(query)):
        with pytest.raises(InputError, match="cut off"):
            read_link("color", query[:length])


def test_order_case_and_unknown_parameters_make_no_difference():
    assert read_link("color", "rules=4X6R&utm=x&v=1&claim=5&seed=+42") == Link(COLOR, 5)
    assert read_link("color", "utm=x") is None


@pytest.mark.parametrize("claim", ["", "0", "13", "five", "-1", "9" * 5000, "1&claim=2"], ids=len)
def test_an_unreadable_claim_still_opens_the_puzzle(claim):
    link = read_link("color", f"seed=42&claim={claim}&rules=4x6r")
    assert (link.puzzle, link.claim) == (COLOR, None)
    assert "claim" in link.notice


@pytest.mark.parametrize(
    ("variant", "query", "cause"),
    [
        ("color", "v=2&seed=42&rules=4x6r", "version"),
        ("color", "seed=1&seed=2&rules=4x6r", "twice"),
        ("color", "seed=%ff&rules=4x6r", "broken"),
        ("shapes", "seed=42&rules=4x6r", "4x6u"),
    ],
)
def test_a_malformed_link_names_its_problem(variant, query, cause):
    with pytest.raises(InputError, match=cause):
        read_link(variant, query)


@pytest.mark.parametrize(
    "tail",
    [".", "!", "?", ").", "…", "%22", "%E3%80%82", ">", "*", ",%20", "?utm_source=x", "?s=09."],
)
def test_what_follows_a_link_in_a_sentence_or_a_chat_is_no_part_of_it(tail):
    assert read_link("color", f"seed=42&claim=5&rules=4x6r{tail}") == Link(COLOR, 5)
    assert read_link("color", f"seed=42&rules=4x6r&claim=5{tail}") == Link(COLOR, 5)
    for cut in ("seed=42&claim=5&rules=4x6", "seed=42&cl", "see"):
        with pytest.raises(InputError, match="cut off"):
            read_link("color", cut + tail)


@pytest.mark.parametrize("escaped", ["&amp;", "&AMP;", "&amp;amp;", "&amp%3B"])
def test_a_link_copied_out_of_html_opens(escaped):
    assert read_link("color", "seed=42&claim=5&rules=4x6r".replace("&", escaped)) == Link(COLOR, 5)


def test_a_share_tag_is_no_seed_and_a_seed_keeps_its_punctuation():
    assert read_link("color", "s=09") is None
    assert read_link("color", "rules=4x6r&seed=why?!").puzzle.seed == "why?!"
