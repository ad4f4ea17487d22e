import datetime
import itertools

import pytest

from codebreaker import InputError, Rules
from codebreaker.coach.hints import explain
from codebreaker.coach.puzzles.levels import LEVELS, grade, hardest_level, level_of
from codebreaker.coach.puzzles.logic import LogicPuzzle
from codebreaker.coach.puzzles.making import make, make_daily
from codebreaker.coach.puzzles.solution import solve
from codebreaker.deduce.facts import Fact
from codebreaker.deduce.knowledge import Knowledge
from codebreaker.deduce.reasoning import arguments
from codebreaker.game.rules import CLASSIC_RULES, LEGAL_RULES
from codebreaker.game.variant import COLOR, SHAPES
from tests.coach.proofs import check_lines
from tests.deduce.brute import OTHER_SIZES, Brute, spelled
from tests.sweep import sweep, thorough

CLASSIC, UNIQUE = Rules.parse("4x6r"), Rules.parse("4x6u")
SMALL_BOARDS = [rules for rules in LEGAL_RULES if rules.size < 300]
EASY = "CDAD02-CAFE01-AAEB00-FEAA01"


def puzzles(rules):
    variant, each = SHAPES if rules == UNIQUE else COLOR, 2 if rules in (CLASSIC, UNIQUE) else 1
    for level, seed in itertools.product(range(1, hardest_level(rules) + 1), range(each)):
        yield level, make(variant, rules, level, str(seed))


def hardest_reason(lines):
    """As far as it can be told from the words: 2 stands for either of the first two levels."""
    runs = itertools.groupby(lines, lambda line: line.depth > 0)
    # A step with much to say may take two lines.
    steps = (
        {(line.rows, line.premises) for line in run} for is_supposed, run in runs if is_supposed
    )
    if longest := max(map(len, steps), default=0):
        return 4 if longest < arguments.SHORT else 5
    return 3 if any(len(line.rows) > 1 for line in lines) else 2


@pytest.mark.parametrize("rules", sweep([*CLASSIC_RULES, *OTHER_SIZES]), ids=str)
def test_one_code_fits_no_row_is_spare_and_the_steps_prove_it_at_the_level_asked_for(rules):
    for level, puzzle in puzzles(rules):
        brute = Brute(rules, list(puzzle.rows))
        assert spelled(brute.codes) == [puzzle.secret]
        assert all(len(codes) > 1 for codes in brute.choices(len(puzzle.rows) - 1))
        *lines, last = solve(puzzle, level)
        known = Knowledge(rules, check_lines(brute, puzzle.variant, lines))
        assert all(Fact(peg, "at", at) in known for at, peg in enumerate(puzzle.secret, 1))
        assert last.text == f"So the code is {puzzle.variant.spell(puzzle.secret)}."
        assert hardest_reason(lines) == max(level, 2)
        assert level_of(puzzle) == level
        assert grade(puzzle, level - 1) is None


@pytest.mark.parametrize("name", ["4x6r", "4x6u", thorough("5x8r"), thorough("6x6u")])
def test_hints_alone_solve_a_puzzle_and_each_has_a_reason(name):
    for _, puzzle in puzzles(Rules.parse(name)):
        given = []
        while (hint := explain(puzzle.rules, puzzle.rows, puzzle.variant, given)).given:
            assert " prove" not in hint.text
            given += hint.given
        assert "You already have every position" in hint.text
        assert {f"{peg}@{at}" for at, peg in enumerate(puzzle.secret, 1)} <= set(given)


@pytest.mark.parametrize("rules", sweep(SMALL_BOARDS, "3x3u 3x3r 3x5u 4x4u 4x3r"), ids=str)
def test_every_level_that_a_small_board_claims_can_be_made_and_the_next_is_refused(rules):
    hardest = hardest_level(rules)
    made = [level_of(make(COLOR, rules, level, "a")) for level in range(1, hardest + 1)]
    assert made == [*LEVELS][:hardest]
    if hardest < len(LEVELS):
        with pytest.raises(InputError, match=f"{rules} is too small"):
            make(COLOR, rules, hardest + 1, "a")


def test_a_seed_gives_its_puzzle_again_and_another_seed_another():
    first, again, other = (make(COLOR, CLASSIC, 3, seed) for seed in "aab")
    assert first == again != other


def test_the_puzzle_of_the_day_gets_harder_from_monday_to_sunday():
    monday = datetime.date(2026, 3, 23)
    week = [make_daily(monday + datetime.timedelta(days)) for days in range(7)]
    hardness = [(level_of(puzzle), puzzle.rules.size) for puzzle in week]
    assert hardness == sorted(set(hardness))
    assert (hardness[0][0], hardness[-1][0]) == (1, 5)


@pytest.mark.parametrize("written", [EASY, EASY.lower(), " cdad02, CAFE01_AAEB00\nFEAA01-"])
def test_rows_are_read_in_any_case_and_with_any_separator(written):
    puzzle = LogicPuzzle.read(COLOR, CLASSIC, written)
    assert (puzzle.secret, puzzle.link) == ("DFDF", f"puzzles?rows={EASY}&rules=4x6r")


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (EASY[:-7], "several answers: 2 codes fit"),
        ("", "several answers: 1,296 codes fit"),
        (EASY + "-DFDF00", "no answer"),
        (EASY[:-1], 'Row 4 is "FEAA0"'),
        ("AABH00", 'Row 1: "H" is not a color'),
        ("AABB31", "No secret can give"),
        ("-".join([EASY] * 8), "too many rows"),
    ],
)
def test_rows_that_are_no_puzzle_say_why(written, cause):
    with pytest.raises(InputError, match=cause):
        LogicPuzzle.read(COLOR, CLASSIC, written)


def test_every_wrong_answer_is_told_a_row_that_rules_it_out():
    puzzle = LogicPuzzle.read(COLOR, CLASSIC, EASY)
    brute = Brute(CLASSIC, list(puzzle.rows))
    allowed = {number: set(spelled(brute.fitting([number]))) for number in brute.numbers}
    for code in CLASSIC.codes():
        objection = puzzle.object_to(code)
        assert code not in allowed[objection.row] if objection else code == "DFDF"


def test_rows_that_are_too_hard_to_explain_still_get_their_answer(monkeypatch):
    puzzle = make(COLOR, CLASSIC, 5, "a")
    monkeypatch.setattr(arguments, "MAX_LENGTH", 2)
    ending = f"The rest takes trial and error. The code is {COLOR.spell(puzzle.secret)}."
    assert solve(puzzle, 5)[-1].text == ending
