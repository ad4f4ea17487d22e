"""What a round may pass on to a friend. None of it holds a guess or the secret."""

from dataclasses import dataclass, replace

from codebreaker.game.clue import Clue
from codebreaker.game.link import write_link
from codebreaker.game.puzzle import Puzzle, day_of, variant_of
from codebreaker.game.round import Round

# Not the board's black and white: a chat's own background would hide one or the other.
_EXACT, _MISPLACED, _NO_PIN = "🟢", "🟡", "▫\ufe0f"
# Not `strftime`, which follows the computer's locale.
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


@dataclass(frozen=True, slots=True)
class Share:
    """A link and what it does. `score` (5/12) and `text` exist for an ended first attempt.

    If that answered a challenge or was lost, `reply` is the link to send. If it `has_moves`, a page
    may add them to either link.
    """

    link: str
    about: str
    score: str | None = None
    text: str | None = None
    reply: str | None = None
    has_moves: bool = False


def share(played: Round) -> Share:
    """What `played` can claim, and what it can say to a friend who challenged it."""
    shared, game = _claim(played), played.game
    if not played.is_result:
        return shared
    shared = replace(shared, has_moves=bool(game.rows))
    if played.claim is None:
        if game.status == "won" or not game.rows:
            return shared
        about = f"{shared.about} If a friend set the code, share your result to tell them."
        return replace(shared, reply=write_link(game.puzzle, is_lost=True), about=about)
    reply = write_link(game.puzzle, claim_of(played), against=played.claim)
    return replace(shared, reply=reply, about="Send this back, and it tells your friend who won.")


def claim_of(played: Round) -> int | None:
    """The guesses that a first attempt took, if it won."""
    return len(played.game.rows) if played.is_result and played.game.status == "won" else None


def _claim(played: Round) -> Share:
    """The most that `played` can claim, with the reason if that is no scored challenge."""
    game = played.game
    puzzle, plain = game.puzzle, write_link(game.puzzle)
    unscored = "This link passes on the puzzle alone."
    if played.practice:
        why = f"Practice cannot make a scored challenge ({played.why_practice})."
        return Share(plain, f"{why} {unscored}")
    if game.status == "playing":
        return Share(plain, f"{unscored} Solve it, and the link will carry your score.")

    won = game.status == "won"
    score = f"{len(game.rows) if won else 'X'}/{variant_of(puzzle).max_guesses}"
    pins = [_pins(row.clue, puzzle.rules.positions) for row in game.rows]
    text = "\n".join([*_heading(puzzle, score), *pins])
    if not won:
        return Share(plain, f"A lost game cannot make a scored challenge. {unscored}", score, text)
    about = "Your friend gets the same code, and your score to beat."
    return Share(write_link(puzzle, len(game.rows)), about, score, text)


def _heading(puzzle: Puzzle, score: str) -> list[str]:
    """Enough for a friend to find the same puzzle without the link."""
    if day := day_of(puzzle):
        return [f"Codebreaker daily {score}", f"{day.day} {_MONTHS[day.month - 1]} {day.year}"]
    variant, rules, seed = variant_of(puzzle), puzzle.rules, f"seed {puzzle.seed}"
    repeats = "repeats" if rules.repeats else "no repeats"
    size = f"{rules.positions} of {rules.colors} {variant.noun}s, {repeats}"
    return [f"{variant.title} {score}", seed if variant.only_rules else f"{size} · {seed}"]


def _pins(clue: Clue, positions: int) -> str:
    """Exact pins always come first, so their order says nothing of the pegs."""
    return _EXACT * clue.exact + _MISPLACED * clue.misplaced + _NO_PIN * (positions - sum(clue))
