"""What a review teaches: its turning point, what could have been known, and Help's tips."""

import functools
import random
import re
from collections import Counter

import pytest

from codebreaker import Rules
from codebreaker.coach import review
from codebreaker.coach.reviews.oversights import describe, find_oversight
from codebreaker.game.clue import compare
from codebreaker.game.rows import Row
from codebreaker.game.rules import CLASSIC_RULES
from codebreaker.game.variant import COLOR, SHAPES
from codebreaker.solver.canonical import respelling_for
from tests.coach.review_reader import check, check_comment, check_tip, oversights
from tests.deduce.brute import Brute, spelled
from tests.sweep import sweep, thorough

CLASSIC, UNIQUE = Rules.parse("4x6r"), Rules.parse("4x6u")
SOLVER_TERMS = re.compile(
    r"\b(entropy|partition|split|groups?|logarithm\w*|expected|optimal|proven|heuristic|risked"
    r"|consistent|candidates?|probe|minimax|bits?|search)\b|\d\.\d",
    re.IGNORECASE,
)


def play(rules, variant, rng, choose):
    """A game's secret and guesses. `choose` is given the codes that fit, shuffled, and the past."""
    secret, codes, guesses = rules.code_at(rng.randrange(rules.size)), list(rules.codes()), []
    while secret not in guesses and len(guesses) < variant.max_guesses:
        rng.shuffle(codes)
        guesses.append(guess := choose(codes, guesses))
        clue = compare(secret, guess)
        codes = [code for code in codes if compare(code, guess) == clue]
    return secret, guesses


@functools.cache
def careless_games(name, variant, games):
    """Reviews of players who range from careful to random, some of whom give up."""
    rules, rng, reviews = Rules.parse(name), random.Random(name), []
    for _ in range(games):
        care = rng.choice([0, 0.5, 1])

        def choose(codes, _, care=care):
            return codes[0] if rng.random() < care else rules.code_at(rng.randrange(rules.size))

        secret, guesses = play(rules, variant, rng, choose)
        reviews.append(review(rules, secret, guesses[: rng.choice([2, 12, 12])], variant.key))
    return reviews


GAMES = pytest.mark.parametrize(
    "games",
    [
        ("4x6r", COLOR, 20),
        ("4x6u", SHAPES, 20),
        ("5x6r", COLOR, 3),
        thorough(("4x6r", COLOR, 40)),
        thorough(("4x6u", SHAPES, 40)),
    ],
    ids=lambda games: f"{games[0]}-{games[2]}",
)


@GAMES
def test_a_review_opens_with_under_80_plain_words(games):
    for result in careless_games(*games):
        opening = f"{result.headline} {result.lesson.text} {result.lesson.tip}"
        assert len(opening.split()) <= 68, opening  # The page adds a dozen: figures, and a title.
        for text in (opening, *(move.comment for move in result.moves)):
            assert not SOLVER_TERMS.search(text), text
            assert max(len(part.split()) for part in re.split(r"[.?]", text)) <= 18, text


@GAMES
def test_every_comment_and_tip_on_a_careless_game_is_true(games):
    rules, variant = Rules.parse(games[0]), games[1]
    for result in careless_games(*games):
        rows = [Row(move.guess, move.clue) for move in result.moves]
        for index, move in enumerate(result.moves):
            check_comment(Brute(rules, rows[:index]), move, variant)
        check_tip(rules, result, variant)


@pytest.mark.parametrize("rules", sweep("3x6r 5x3r 5x4r 6x3r", "3x3r 4x3r 4x4r 4x6r"), ids=str)
def test_the_tip_on_any_opening_is_true(rules):
    for opening in {respelling_for(rules, (code,)).to_canonical(code) for code in rules.codes()}:
        check_tip(rules, review(rules, rules.code_at(rules.size - 1), [opening]))


def test_an_opening_with_too_many_colors_is_told_to_repeat_one():
    tip = review(Rules.parse("4x4r"), "AABC", ["ABCD", "AABC"]).lesson.tip
    assert tip == "Open with fewer kinds of peg. In this game, repeating one tells you more."


@pytest.mark.parametrize("name", ["4x4r", "4x6r", "4x6u"])
def test_the_tip_on_a_lone_later_mistake_is_true(name):
    rules, rng, said = Rules.parse(name), random.Random(name), set()
    for _ in range(60):
        secret, other = (rules.code_at(rng.randrange(rules.size)) for _ in range(2))
        rows = review(rules, secret, []).coach_rows[:-1][: rng.randint(1, 3)]
        guess = rng.choice([other, rng.choice(spelled(Brute(rules, rows).codes))])
        said |= check_tip(rules, review(rules, secret, [*(row.guess for row in rows), guess]))
    assert len(said) >= 4


@GAMES
def test_the_turning_point_is_the_costliest_mistake_or_else_the_guess_that_did_most(games):
    for result in careless_games(*games):
        lesson, moves = result.lesson, result.moves
        turn = moves[lesson.row - 1]
        if any(move.mistake for move in moves):
            assert turn.cost == pytest.approx(max(move.cost for move in moves))
            assert lesson.text == turn.comment
            named = map(int, re.findall(r"[Rr]ow (\d+)", lesson.text))
            assert lesson.rows == (*named, lesson.row)
        elif len(moves) > 1:
            cut = f"Guess {lesson.row} did the most: it cut {turn.before:,} possible codes"
            assert lesson.text == f"You made no mistakes. {cut} to {turn.after:,}."
            misses = [move for move in moves if move.clue.exact < len(move.guess)]
            assert turn.before / turn.after == max(move.before / move.after for move in misses)


@pytest.mark.parametrize("name", ["4x6r", "4x6u", "5x6r", "6x6u"])
def test_one_row_alone_always_shows_why_a_guess_could_not_be_the_code(name):
    rules, rng, said = Rules.parse(name), random.Random(name), set()
    for _ in range(60):
        secret, earlier, other = (rules.code_at(rng.randrange(rules.size)) for _ in range(3))
        earlier = "".join(rng.sample(secret, len(secret))) if rng.random() < 0.1 else earlier
        brute = Brute(rules, [Row(earlier, compare(secret, earlier))])
        for guess in (other, earlier, earlier[::-1], secret):
            oversight = find_oversight(brute.rows, guess)
            assert (oversight is None) == (guess in spelled(brute.codes))
            if oversight:
                claims = oversights(brute, guess, COLOR)
                said |= check(" ".join(describe(oversight, brute.rows, guess, COLOR)), claims)
    assert len(said) == len(claims) or rules != CLASSIC


def test_a_weak_guess_is_told_what_could_have_been_known():
    lesson = review(CLASSIC, "FEFC", ["AABB", "CCDD", "ACEF", "EFCF", "FEFC"]).lesson
    assert lesson.rows == (3, 4)
    assert lesson.text == (
        "Row 3 had nothing exact, so Fuchsia could not be in position 4. You put it there again. "
        "That cost about half a guess."
    )


def test_each_kind_of_mistake_is_told_apart():
    moves = review(CLASSIC, "FEFC", ["AAAA", "BBBB", "ACDE", "CFFE", "FEFF", "FEFE"]).moves
    kinds = ["opening", "narrow", "clue", None, "clue", "certain"]
    assert [move.mistake for move in moves] == kinds


def test_a_win_at_the_first_guess_is_put_down_to_chance():
    assert "a 1 in 360 chance" in review(UNIQUE, "ABCD", ["ABCD"], "shapes").lesson.text


def by_the_tips(rules):
    """A player who does what Help says, and thinks no further."""

    def choose(codes, guesses):
        if not guesses:
            return "AABC" if rules.repeats else codes[0]
        if len(codes) > 8:
            return max(codes, key=lambda code: len(set(code) - set("".join(guesses))))

        def clues(guess):
            return len({compare(code, guess) for code in codes})

        best = max(codes, key=clues)
        too_alike = clues(best) < len(codes) - 1
        return max([best, *rules.codes()], key=clues) if too_alike else best

    return choose


def changing_little(rules):
    def choose(codes, guesses):
        if not guesses or len(codes) == 1:
            return codes[0]
        near = (code for code in rules.codes() if compare(code, guesses[-1]).exact == 3)
        return max(near, key=lambda guess: len({compare(code, guess) for code in codes[:20]}))

    return choose


def grades_of(player, rules, variant, games):
    rng = random.Random(f"tips {rules}")
    played = [play(rules, variant, rng, player(rules)) for _ in range(games)]
    reviews = [review(rules, *game, variant.key) for game in played]
    grades = Counter(move.grade for result in reviews for move in result.moves)
    good = (grades["best"] + grades["good"]) / grades.total()
    weak = (grades["weak"] + grades["wasted"]) / grades.total()
    return good, weak, sum(result.accuracy for result in reviews) / games


@pytest.mark.parametrize(
    ("rules", "variant"), [(CLASSIC, COLOR), thorough(UNIQUE, SHAPES)], ids=["c", "s"]
)
def test_following_helps_tips_earns_good_grades_and_changing_little_does_not(rules, variant):
    good, weak, accuracy = grades_of(by_the_tips, rules, variant, 60)
    assert good >= 0.9
    assert weak <= 0.01
    assert accuracy >= 0.95
    assert grades_of(changing_little, rules, variant, 5)[0] < 0.6


@pytest.mark.parametrize("rules", sweep(CLASSIC_RULES), ids=str)
def test_any_opening_with_three_colors_or_more_is_good(rules):
    openings = ["AABC", "ABCD", "AAABC", "AABBC", "AABCD", "ABCDE", "AAAABC", "AAABBC", "AABBCC"]
    openings += ["AAABCD", "AABBCD", "AABCDE", "ABCDEF"]
    for opening in openings:
        if len(opening) == rules.positions and (rules.repeats or len(set(opening)) == len(opening)):
            grade = review(rules, opening, [opening]).moves[0].grade
            assert grade == "best" or (grade == "good" and rules.repeats), opening
