"""The lessons, as data. No answer is written here: each recipe works out its own."""

import random
from dataclasses import dataclass

from codebreaker.coach.lessons.clues import GiveClue
from codebreaker.coach.lessons.exercise import Exercise, Recipe
from codebreaker.coach.lessons.fitting import FindCode, PickCode
from codebreaker.coach.lessons.guesses import PickGuess, PickOpening
from codebreaker.coach.lessons.marks import MarkNotes
from codebreaker.coach.puzzles.levels import LEVELS
from codebreaker.coach.reviews.mistakes import REMEDIES, Mistake
from codebreaker.deduce.reasoning.limits import Kind
from codebreaker.game.words import tr_later


@dataclass(frozen=True)
class Lesson:
    """Each of its `steps` is the one sentence that leads to an exercise, and that one's recipe.

    It ends with its `summary`, and any address for `practice`. It `cures` a kind of mistake.
    """

    title: str
    steps: dict[str, Recipe]
    summary: str
    practice: str = ""
    cures: Mistake | None = None

    def exercise(self, seed: str, step: int) -> Exercise:
        """The same for the same seed, so that a server need not remember what it asked."""
        return [*self.steps.values()][step].make(random.Random(f"{step}|{seed}"))


# fmt: off
_READING = {
    "clue": Lesson(tr_later("Exact and misplaced"), {
        tr_later("A colored peg is exact, and earns a black pin, if it matches the code above it."):
            GiveClue("3x5u", "ABC/ADE ABC/ABD", asks_misplaced=False),
        tr_later("A peg is misplaced, and earns a white pin, if the code has its color elsewhere."):
            GiveClue("3x5u", "ABC/DAE ABC/BAD"),
        tr_later("One guess can earn both black and white pins."):
            GiveClue("3x5u", "ABC/ACD ABC/ACB"),
        tr_later("A color that is not in the code earns no pin."):
            GiveClue("3x6u", "ABC/DEF ABC/DEA ABC/DEC"),
        tr_later("The pins make up the clue, which never says which pegs earned it."):
            GiveClue("4x6u", "ABCD/ACBE ABCD/ABDE ABCD/AEFB"),
    }, tr_later("In a game the code is hidden. You guess, get clues, and work it out from them.")),

    "repeats": Lesson(tr_later("Repeated colors"), {
        tr_later("Colors can repeat, but each peg of the code is counted only once."):
            GiveClue("4x6r", "ABCD/EAAF ABCD/BAAE"),
        tr_later("Exact pegs are counted first, and then they are used up."):
            GiveClue("4x6r", "ABCD/AAEF ABCD/AABE"),
        tr_later("Each peg of the guess is also counted only once."):
            GiveClue("4x6r", "AABC/DEAF AABC/ADEF"),
        tr_later("If the code and the guess both have a color twice, both pegs count."):
            GiveClue("4x6r", "AABC/ADAE AABC/DEAA"),
        tr_later("A guess of one color shows how often the code has that color."):
            GiveClue("4x6r", "AABC/AAAA ABCD/AAAA AAAB/AAAA"),
    }, tr_later("Match the exact pegs first, then the misplaced ones, and count no peg twice.")),

    "fits": Lesson(tr_later("Which code fits?"), {
        tr_later("Now the code is hidden, and you see only a row: a guess with its clue."):
            PickCode("3x6u", rows=1, clues="00"),
        tr_later("Pretend that each one is the code, and see if the row would get its clue."):
            PickCode("3x5u", rows=1, clues="10 20"),
        tr_later("With only white pins, each right color has to move."):
            PickCode("3x5u", rows=1, clues="02 03"),
        tr_later("The code has to fit every row at once."):
            PickCode("3x5u", rows=2),
        tr_later("Check the exact pegs first, because they are quicker to count."):
            PickCode("4x6r", rows=2),
    }, tr_later("A code fits if it would give every row its clue. Any other is ruled out.")),

    "game": Lesson(tr_later("Your first game"), {
        tr_later("Press three different colors to fill the empty row, then submit it."):
            FindCode("3x4u", rows=2, fewest=1, most=1),
        tr_later("When several codes fit, try any of them, and its clue will rule more out."):
            FindCode("3x4u", rows=1, most=4),
        tr_later("This is a whole game, so your first guess can be any three colors."):
            FindCode("3x4u"),
        tr_later("Here is one more whole game, with a new code."):
            FindCode("3x4u"),
    }, tr_later("You can play! A real game takes any guess, even one that cannot be the code."),
        practice="daily"),
}

_PROVING = {
    "rows": Lesson(LEVELS[1], {
        tr_later("A row with no pins rules out all of its colors."):
            MarkNotes("3x5r", "out", Kind.TOTAL_AT_MOST, rows=1),
        tr_later("With no black pin, no peg of that row is in its right position."):
            MarkNotes("3x4u", "not_at", Kind.NONE_EXACT, rows=1),
        tr_later("A peg with ✕ in its position cannot be exact, so another earned the black pin."):
            MarkNotes("3x4r", "at", Kind.EXACT_AT_LEAST),
        tr_later("If the notes leave only one color for a position, it must be there."):
            MarkNotes("3x4u", "at", Kind.POSITION_FILLED),
    }, tr_later("Start with the plainest rows, and note each fact. Then read the others again."),
        practice="puzzles?level=1", cures="certain"),

    "counting": Lesson(LEVELS[2], {
        tr_later("If a row has a pin for every peg, the code has no room for another color."):
            MarkNotes("3x4r", "out", Kind.CODE_AT_MOST, rows=1),
        tr_later("Once you know which pegs earned a row’s black pins, its others are not exact."):
            MarkNotes("3x4r", "not_at", Kind.EXACT_AT_MOST),
        tr_later("With no white pin, no color of that row belongs in another position."):
            MarkNotes("3x4u", "not_at", Kind.NOT_ELSEWHERE, rows=1),
        tr_later("With no white pin, a color of that row is either exact or not in the code."):
            MarkNotes("3x5u", "out", Kind.NOT_MISPLACED),
    }, tr_later("Add up a row’s pins, and ask which pegs can have earned them."),
        practice="puzzles?level=2"),

    "comparing": Lesson(LEVELS[3], {
        tr_later("If two rows differ in one color, the one with fewer pins has the wrong color."):
            MarkNotes("3x6u", "out", Kind.TRADE, changes=1),
        tr_later("If one row has more black pins, they come from where the two rows differ."):
            MarkNotes("4x4r", "at", Kind.CHANGE, changes=2),
        tr_later("Two rows that share no color may find the whole code between them."):
            MarkNotes("3x6r", "out", Kind.APART_AT_MOST),
        tr_later("Look at what changed from one row to the other, in the pegs and in the pins."):
            MarkNotes("4x5r", "not_at", Kind.CHANGE, changes=2),
    }, tr_later("When two rows are nearly the same, what differs explains their clues."),
        practice="puzzles?level=3"),

    "what-if": Lesson(LEVELS[4], {
        # Translators: This is what the lessons call a what-if.
        tr_later("Suppose that a color is in a position, and see if something becomes impossible."):
            MarkNotes("3x4u", "not_at", sentences=4),
        tr_later("If a what-if leads to something impossible, the opposite is true."):
            MarkNotes("3x5u", "not_at", sentences=4),
        tr_later("Try each free position in turn, and check it against both rows."):
            MarkNotes("3x4r", "not_at", sentences=4),
        tr_later("You can also suppose that a color is anywhere in the code."):
            MarkNotes("4x5r", "out", sentences=4),
    }, tr_later("When no row tells you more, suppose something. If it cannot be, rule it out."),
        practice="puzzles?level=4"),

    "far": Lesson(LEVELS[5], {
        tr_later("A what-if may hold at first, so follow it one step further."):
            MarkNotes("3x4u", "not_at", sentences=5),
        tr_later("Keep in mind all that follows from it, until something is impossible."):
            MarkNotes("3x5u", "not_at", sentences=5),
        tr_later("Only the what-if itself is ruled out, so note nothing that followed from it."):
            MarkNotes("3x4r", "not_at", sentences=5),
        tr_later("This what-if is a step longer, so take your time."):
            MarkNotes("3x6u", "not_at", sentences=6),
    }, tr_later("Follow a what-if through the rows, step by step. One impossible thing is enough."),
        practice="puzzles?level=5"),
}

_CHOOSING = {
    "checking": Lesson(tr_later("Check every row"), {
        tr_later("A guess that a row rules out cannot win, so check it before you submit."):
            PickCode("4x6r", rows=2),
        tr_later("Each wrong one here fits all the rows but one."):
            PickCode("4x6r", rows=3),
        tr_later("It is easy to forget the first rows, so start with those."):
            PickCode("4x6r", rows=4),
        tr_later("Now build a guess yourself, and check it against every row."):
            FindCode("4x6r", rows=2, most=6),
    }, REMEDIES["clue"].tip, practice="color", cures="clue"),

    "opening": Lesson(tr_later("Open well"), {
        tr_later("A good guess leaves few codes, even if it gets its least helpful clue."):
            PickOpening("4x6r", "AAAA AABC"),
        tr_later("A third peg of one color adds little to what two can tell you."):
            PickOpening("4x6r", "AAAA AAAB AABB"),
        tr_later("With six colors, one pair tells you a little more than no pair."):
            PickOpening("4x6r", "AAAB AABC ABCD"),
        tr_later("With eight colors there are more to rule out, so it pays to try more."):
            PickOpening("4x8r", "AABB AABC ABCD"),
    }, tr_later("In the classic game, two pairs are safest. On average, one pair is quicker."),
        practice="color", cures="opening"),

    "splitting": Lesson(tr_later("A guess that tells more"), {
        tr_later("When few codes still fit, the best guess gets a different clue from each."):
            PickGuess("3x4r", codes=3),
        tr_later("If two codes give the same clue, you will still have to choose between them."):
            PickGuess("3x4r", codes=4),
        tr_later("Score a guess against each code that fits, and compare the clues."):
            PickGuess("4x6r", codes=4),
        tr_later("A guess that is like some codes and unlike others tells them apart."):
            PickGuess("4x6r", codes=5),
    }, tr_later("With few codes left, list them. Then pick a guess that tells them apart."),
        practice="color", cures="narrow"),

    "testing": Lesson(tr_later("A guess that cannot win"), {
        tr_later("If the codes that fit are very alike, the best guess may be none of them."):
            PickGuess("3x6r", codes=4, test="best"),
        tr_later("Trying such codes one by one is slower than one good test."):
            PickGuess("3x7r", codes=5, test="best"),
        tr_later("But if a code that fits tells them all apart, play that: it might win."):
            PickGuess("3x5r", codes=4, test="second"),
        tr_later("First see whether a code that fits tells the others apart."):
            PickGuess("4x6r", codes=4, test="best"),
    }, tr_later("Play a guess that cannot win only if it tells the codes apart far better."),
        practice="dodger"),
}
# fmt: on

PARTS = {
    tr_later("Read a clue"): _READING,
    tr_later("Prove a fact"): _PROVING,
    tr_later("Choose a guess"): _CHOOSING,
}
LESSONS = _READING | _PROVING | _CHOOSING
