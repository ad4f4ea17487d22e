"""What a round may pass on to a friend. None of it holds a guess or the secret."""

from dataclasses import dataclass

from codebreaker.game.link import write_link
from codebreaker.game.puzzle import variant_of
from codebreaker.game.round import Round


@dataclass(frozen=True, slots=True)
class Share:
    """A link and what it does. `score` (5/12) and `text` exist for an ended first attempt."""

    link: str
    about: str
    score: str | None = None
    text: str | None = None


def share(played: Round) -> Share:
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
    pins = [
        ("●" * exact + "○" * misplaced).ljust(puzzle.rules.positions, "·")
        for _, (exact, misplaced) in game.rows
    ]
    text = "\n".join(
        [
            f"{variant_of(puzzle).title} {score}",
            f"{puzzle.rules.describe(variant_of(puzzle))} · seed {puzzle.seed}",
            *pins,
        ]
    )
    if not won:
        return Share(plain, f"A lost game cannot make a scored challenge. {unscored}", score, text)
    about = "Your friend gets the same code, and your score to beat."
    return Share(write_link(puzzle, len(game.rows)), about, score, text)
