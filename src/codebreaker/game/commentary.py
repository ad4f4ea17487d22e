"""What the board says about a round."""

from codebreaker.game.game import Game
from codebreaker.game.link import Link
from codebreaker.game.puzzle import Puzzle, variant_of
from codebreaker.game.round import Round
from codebreaker.game.share import claim_of
from codebreaker.game.words import count, listing


def latest(game: Game) -> str:
    """One short line on the last move, for the eye and for a screen reader."""
    clue = f"Guess {len(game.rows)}: {game.rows[-1].clue.describe()}." if game.rows else None
    if game.status == "playing":
        left = game.guesses_left
        return f"{clue} {left} left." if clue else f"Find the code in {count(left, 'guess')}."
    lead = {"won": "Solved!", "lost": f"{clue} That was the last.", "revealed": "Revealed."}
    return f"{lead[game.status]} The code was {variant_of(game.puzzle).spell(game.puzzle.secret)}."


def first_clue(game: Game) -> str | None:
    """What the first clue means for its guess, while it is the only one. It is for a newcomer."""
    if len(game.rows) != 1 or game.status != "playing":
        return None
    guess, (exact, misplaced) = game.rows[0]
    variant = variant_of(game.puzzle)
    names = [variant.name(letter) for letter in dict.fromkeys(guess)]
    if not exact + misplaced:
        return f"No pins, so the code has no {listing(names, 'or')}."
    if len(names) == 1:
        return f"So the code has {names[0]} in {count(exact, 'spot')}. The pins don’t say where."
    black = f"{count(exact, 'peg')} {'is' if exact == 1 else 'are'} in the right spot (black pin)"
    white = f"{count(misplaced, 'peg')} belong{'s' * (misplaced == 1)} elsewhere (white pin)"
    meanings = [text for number, text in ((exact, black), (misplaced, white)) if number]
    which = "" if misplaced == len(guess) else " The pins don’t say which."
    return f"So {', and '.join(meanings)}.{which}"


def headline(game: Game) -> str | None:
    """How the game ended, or None while it goes on."""
    if game.status == "playing":
        return None
    endings = {
        "won": f"Solved in {count(len(game.rows), 'guess')}",
        "lost": "Out of guesses",
        "revealed": "Answer revealed",
    }
    points = "" if game.points is None else f" · {count(game.points, 'point')}"
    return endings[game.status] + points


def rivalry(played: Round) -> str | None:
    """A friend's claim while the game goes on, and how the player compares at its end."""
    if played.claim is None:
        return None
    game, claimed = played.game, count(played.claim, "guess")
    if game.status == "playing":
        return f"Challenge: a friend claims {claimed}, on trust."
    lead = played.claim - len(game.rows)
    if game.status != "won":
        verdict = f"Your friend wins, with {claimed}."
    elif lead > 0:
        verdict = f"You beat your friend by {lead}: they claimed {claimed}."
    elif lead < 0:
        verdict = f"Your friend wins by {-lead}, with {claimed}."
    else:
        verdict = f"A tie: your friend also claimed {claimed}."
    return f"{verdict} Yours was practice." if played.practice and game.status == "won" else verdict


def is_answered(link: Link, played: Round) -> bool:
    """Whether `link` answers this player's own code or score, and so is no challenge to them."""
    is_to_own_claim = link.against is not None and link.against == claim_of(played)
    return is_to_own_claim or "made" in played.practice


def outcome(reply: Link, played: Round) -> str | None:
    """Who won, by the link alone, since one challenge may get many replies."""
    if "made" in played.practice:
        return _for_maker(reply, played.game.puzzle)
    if reply.is_lost:
        won = claim_of(played)
        lost = "your friend did not solve it."
        return f"You win, with {count(won, 'guess')}: {lost}" if won else lost.capitalize()
    if reply.against is None:
        return None
    sent = count(reply.against, "guess")
    if is_answered(reply, played):
        if reply.claim is None:
            return f"You win, with {sent}: your friend did not solve it."
        lead, took = reply.claim - reply.against, count(reply.claim, "guess")
        if lead < 0:
            return f"Your friend wins by {-lead}, with {took}."
        return f"You win by {lead}: your friend took {took}." if lead else f"A tie, at {took} each."
    if reply.claim is None:
        verdict = "did not solve it, so the challenger wins"
    elif lead := reply.against - reply.claim:
        winner = "and" if lead > 0 else "so the challenger"
        verdict = f"took {reply.claim}, {winner} wins by {abs(lead)}"
    else:
        verdict = f"took {reply.claim} too, so it is a tie"
    return f"This answers a challenge of {sent}. Your friend {verdict}."


def _for_maker(reply: Link, puzzle: Puzzle) -> str | None:
    code = f"It was {variant_of(puzzle).spell(puzzle.secret)}."
    if reply.claim:
        return f"A friend broke your code in {count(reply.claim, 'guess')}. {code}"
    is_lost = reply.is_lost or reply.against
    return f"Your code held: your friend did not solve it. {code}" if is_lost else None
