"""Reads a review's sentences back, and checks each claim by brute force. Any other phrase fails."""

import re
from collections import Counter
from functools import cache

from codebreaker import score
from codebreaker.game.variant import COLOR, LETTERS
from tests.deduce.brute import Brute, part_sizes, spelled

PLACES = {str(index + 1): index for index in range(6)}
PRICES = {"a fifth of": 1 / 5, "a quarter of": 1 / 4, "a third of": 1 / 3, "half": 1 / 2}
PRICES |= {"two thirds of": 2 / 3, "three quarters of": 3 / 4}


@cache
def allowed_by(rules, row):
    return spelled(Brute(rules, [row]).codes)


def in_place(code, other):
    return sum(map(str.__eq__, code, other))


def in_common(code, other):
    return (Counter(code) & Counter(other)).total()


def oversights(brute, guess, variant):
    """Each holds if what it says of a row is true of every code that the row alone allows."""

    def row(number):
        return brute.rows[int(number) - 1]

    def always(number, holds):
        return all(map(holds, allowed_by(brute.rules, row(number)))) and not holds(guess)

    def peg(name):
        return LETTERS[variant.names.index(name)]

    def counted(measure, number, scored, needed, played):
        earlier, did = row(number).guess, 0 if played == "none" else int(played[-1])
        return (
            scored == needed
            and always(number, lambda code: measure(code, earlier) == int(needed))
            and measure(guess, earlier) == did
            and played.startswith("only") == (0 < did < int(needed))
        )

    def moved(number, name, start, end):
        (earlier, clue), start, end = row(number), PLACES[start], PLACES[end]
        return (
            clue.misplaced == 0
            and earlier[start] == peg(name) != earlier[end]
            and always(number, lambda code: not code[start] != peg(name) == code[end])
        )

    return {
        r"You had already tried this in row (\d+)\.": lambda n: row(n).guess == guess,
        r"Row (\d+) scored nothing, so (\w+) was out\. You played it again\.": lambda n, name: (
            row(n).clue == (0, 0) and always(n, lambda code: peg(name) not in code)
        ),
        r"Row (\d+) had nothing exact, so (\w+) could not be in position (\d)\. "
        r"You put it there again\.": (
            lambda n, name, place: (
                row(n).clue.exact == 0
                and row(n).guess[PLACES[place]] == peg(name)
                and always(n, lambda code: code[PLACES[place]] != peg(name))
            )
        ),
        r"Every peg in row (\d+) scored, so only their order was wrong\. "
        r"You brought in (another )?(\w+)\.": lambda n, another, name: (
            always(n, lambda code: sorted(code) == sorted(row(n).guess))
            and guess.count(peg(name)) > row(n).guess.count(peg(name))
            and bool(another) == (peg(name) in row(n).guess)
        ),
        r"Row (\d+) had nothing misplaced, so moving its pegs could not help\. "
        r"You moved (\w+) from position (\d) to (\d)\.": moved,
        r"Row (\d+) had (\d) exact, so (\d) of its pegs had to stay put\. "
        r"You left (none|only \d|\d) in place\.": lambda *said: counted(in_place, *said),
        r"Row (\d+) scored (\d) in all, so the code had (\d) of its pegs\. "
        r"You kept (none|only \d|\d)\.": lambda *said: counted(in_common, *said),
    }


def verdicts(brute, move):
    played, best = part_sizes(brute.codes, move.guess), part_sizes(brute.codes, move.best)
    fits = move.guess in spelled(brute.codes)
    is_good = move.grade in ("best", "good")

    def rules_out(number):
        guess, clue = brute.rows[int(number) - 1]
        return score(move.guess, guess) != clue

    def priced(about, amount, estimate):
        price = 1 if amount == "a whole" else PRICES[amount.removesuffix(" a")]
        return abs(move.cost - price) <= (0.125 if about else 0) and move.proven == (not estimate)

    return {
        r"Row (\d+) ruled this out as the code\.": rules_out,
        r"That is no mistake in itself: it was a good test\.": lambda: not fits and is_good,
        r"This fitted every clue so far\.": lambda: fits and is_good,
        r"This fitted every clue, but tested too little\.": lambda: fits and not is_good,
        r"This was the only code that fitted\.": lambda: fits and move.before == 1,
        r"Only one code fitted, and it would have won\.": lambda: move.before == 1,
        r"That told you nothing new, so it cost a whole guess\.": lambda: len(played) == 1,
        r"That cost (about )?([a-z ]+) guess\.( This is the coach’s estimate\.)?": priced,
        r"With 2 codes left, either was as good as the other\.": lambda: fits and move.before == 2,
        r"On the last guess, any code that fitted had a 1 in (\d+) chance to win\.": (
            lambda codes: not fits and int(codes) == len(brute.codes)
        ),
        r"As the last guess, it had a 1 in (\d+) chance to win, and none had more\.": (
            lambda codes: fits and int(codes) == len(brute.codes)
        ),
        r"(No guess was better|The coach found no better guess)\.": (
            lambda said: move.cost == 0 and move.proven == said.startswith("No")
        ),
        r"A miss would leave (?:only|at most) (\d+) codes?\.": (
            lambda most: int(most) == max(played.values())
        ),
        r"The (best|coach’s) guess ": lambda whose: move.proven == (whose == "best"),
        r"was only a little better\.": lambda: move.grade == "good",
        r"It could leave (\d+) possible codes\. leaves (?:only|at most) (\d+)\.": (
            lambda worst, most: max(best.values()) == int(most) < int(worst) == max(played.values())
        ),
        r"It could get (\d+) different clues\. can get (\d+)\.": (
            lambda fewer, more: len(best) == int(more) > int(fewer) == len(played)
        ),
        r"leaves codes that are easier to tell apart\.": lambda: move.cost > 0,
    }


def check(text, claims):
    """The patterns of the claims that `text` makes, all of which must hold."""
    unread, made = re.sub(r"(?<=\d),(?=\d)", "", text), set()
    for pattern, is_true in claims.items():
        if match := re.search(pattern, unread):
            assert is_true(*match.groups()), text
            unread = unread.replace(match[0], "")
            made.add(pattern)
    assert not unread.strip(), text
    return made


def check_comment(brute, move, variant=COLOR):
    """A guess that could not be the code must be told so, and concretely unless it was good."""
    concrete = oversights(brute, move.guess, variant)
    made = check(move.comment, concrete | verdicts(brute, move))
    is_probe = move.guess not in spelled(brute.codes)
    assert bool(made & concrete.keys()) == (is_probe and move.mistake is not None), move
    assert ("no mistake in itself" in move.comment) == (is_probe and move.mistake is None), move


def tips(rules, moves, row):
    """A tip on a mistake must hold of that guess, and lead from it towards the best one."""
    move = moves[row - 1]
    codes = Brute(rules, [(each.guess, each.clue) for each in moves[: row - 1]]).codes
    played, best = part_sizes(codes, move.guess), part_sizes(codes, move.best)
    fits, best_fits = (guess in spelled(codes) for guess in (move.guess, move.best))
    is_safer = max(best.values()) < max(played.values())
    kinds, best_kinds = len(set(move.guess)), len(set(move.best))
    return {
        r"Open with a wider mix of pegs\. Too few kinds tell you less\.": (
            lambda: row == 1 and best_kinds > kinds
        ),
        r"Open with fewer kinds of peg\. In this game, repeating one tells you more\.": (
            lambda: row == 1 and best_kinds < kinds
        ),
        r"Borrow the coach’s opening\. It is just as good in every game with those rules\.": (
            lambda: row == 1
        ),
        r"Before you submit, pretend your guess is the code\. Would every row get its clue\?": (
            lambda: not fits and (best_fits or len(played) == 1)
        ),
        r"A guess that cannot win must be a good test\. Make it tell the codes left apart\.": (
            lambda: not fits and len(codes) > 1
        ),
        r"Before you guess, check the clues again\. They may already give the code away\.": (
            lambda: not fits and len(codes) == 1
        ),
        r"With few codes left, list them\. Then pick a guess that tells them apart\.": (
            lambda: len(codes) <= 12 and (is_safer or len(best) > len(played))
        ),
        r"Picture the least helpful clue you could get\. Pick a guess where even that helps\.": (
            lambda: is_safer
        ),
        r"Think about the codes that each clue would leave\. Make them easy to tell apart\.": (
            lambda: fits and len(codes) > 2
        ),
    }


def praise(result, variant):
    won, used = result.moves[-1].clue.exact == len(result.moves[-1].guess), len(result.moves)
    return {
        r"Accuracy judges your choices, so luck never changes it\.": lambda: won and used == 1,
        r"You were on the right track, so play on next time\.": (
            lambda: not won and used < variant.max_guesses
        ),
        r"Good guesses can get unhelpful clues\. Play the same way next time\.": (
            lambda: won and used > result.par + result.choices
        ),
        r"Keep choosing guesses that teach you something, whatever clue they get\.": (
            lambda: all(move.after < move.before or move.before == 1 for move in result.moves)
        ),
    }


def check_tip(rules, result, variant=COLOR):
    """Only a game with no mistake is praised."""
    if any(move.mistake for move in result.moves):
        assert result.moves[result.lesson.row - 1].mistake
        return check(result.lesson.tip, tips(rules, result.moves, result.lesson.row))
    return check(result.lesson.tip, praise(result, variant))
