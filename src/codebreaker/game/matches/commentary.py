"""What the page says about a match. No line holds the code before its round has ended."""

from codebreaker.game.matches.match import Match
from codebreaker.game.words import count


def _names(match: Match) -> tuple[str, str]:
    return match.names[match.setter], match.names[match.breaker]


def _does(name: str, verb: str) -> str:
    """`Ana wins`, but `You win`, since people do call themselves that."""
    return f"{name} {verb}" if name.casefold() in ("you", "i", "we") else f"{name} {verb}s"


def prompt(match: Match) -> str:
    """What is to be done, for a board that has no rows yet."""
    setter, breaker = _names(match)
    if match.stage == "passing":
        return "The code is set."
    if match.stage == "setting":
        if match.coach:
            return f"{setter}, set a code for the coach. It will see only the clues."
        return f"{setter}, set a code. {breaker}, look away!"
    if match.is_coach_breaking:
        return "Now the coach tries to crack your code. Each guess earns you a point."
    whose = "the coach" if match.coach else setter
    return f"{breaker}, crack the code. Each guess earns {whose} a point."


def headline(match: Match) -> str | None:
    """What has happened, whenever play stops."""
    if match.stage == "passing":
        return f"Pass to {match.names[match.breaker]}"
    if match.stage == "over":
        return "A tie" if match.leader is None else _does(match.names[match.leader], "win")
    return _outcome(match) if match.stage == "scored" else None


def verdict(match: Match) -> str | None:
    """What goes under the headline."""
    if match.stage == "passing":
        return "The code is hidden. It is safe to look."
    if match.stage not in ("scored", "over"):
        return None
    points = count(match.points_for(match.latest), "point")
    earned = f"{_does(match.names[match.setter], 'get')} {points}."
    low, high = sorted(match.scores)
    if match.stage == "over":
        return f"{_outcome(match)}, so {earned} The match ends {high} to {low}."
    if match.leader is None:
        return f"{earned} It is {high} each."
    return f"{earned} {_does(match.names[match.leader], 'lead')} {high} to {low}."


def _outcome(match: Match) -> str:
    played, breaker = match.latest, match.names[match.breaker]
    if played.is_cracked:
        return f"{breaker} cracked it in {len(played.guesses)}"
    return f"{breaker} gave up" if played.gave_up else f"{breaker} ran out of guesses"
