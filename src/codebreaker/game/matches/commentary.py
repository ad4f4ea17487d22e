"""What the page says about a match. No line holds the code before its round has ended.

A name is never the subject of a verb in the present, since people do call themselves "You".
"""

from codebreaker.game.matches.match import Match
from codebreaker.game.words import together, tr, trn


def _players(match: Match) -> dict[str, str]:
    names = match.shown_names
    return {"setter": names[match.setter], "breaker": names[match.breaker]}


def prompt(match: Match) -> str:
    """What is to be done, for a board that has no rows yet."""
    players = _players(match)
    if match.stage == "passing":
        return tr("The code is set.")
    if match.stage == "setting":
        if match.coach:
            return tr("{setter}, set a code for the coach. It will see only the clues.", **players)
        # Translators: In a match, {setter} and {breaker} are the players' names, of any gender.
        return tr("{setter}, set a code. {breaker}, look away!", **players)
    if match.is_coach_breaking:
        return tr("Now the coach tries to crack your code. Each guess earns you a point.")
    if match.coach:
        return tr("{breaker}, crack the code. Each guess earns the coach a point.", **players)
    return tr("{breaker}, crack the code. Each guess earns {setter} a point.", **players)


def headline(match: Match) -> str | None:
    """What has happened, whenever play stops."""
    played, players = match.latest, _players(match)
    if match.stage == "passing":
        # Translators: Hand the device to the player called {breaker}.
        return tr("Pass to {breaker}", **players)
    if match.stage == "over":
        if match.leader is None:
            return tr("A tie")
        if match.coach and match.leader == 1:
            return tr("The coach won")
        return tr("{name} won", name=match.shown_names[match.leader])
    if match.stage != "scored":
        return None
    if played.is_cracked:
        used = len(played.guesses)
        if match.coach and match.breaker == 1:
            return trn("The coach cracked it in {count}", "The coach cracked it in {count}", used)
        # Translators: {breaker} is a player's name, and {count} is a number of guesses.
        return trn(
            "{breaker} cracked it in {count}", "{breaker} cracked it in {count}", used, **players
        )
    if played.gave_up:
        return tr("{breaker} gave up", **players)
    return tr("{breaker} ran out of guesses", **players)


def verdict(match: Match) -> str | None:
    """What goes under the headline."""
    if match.stage == "passing":
        return tr("The code is hidden. It is safe to look.")
    low, high = sorted(match.scores)
    if match.stage == "over":
        # Translators: {high} and {low} are the two scores.
        ending = tr("The match ends {high} to {low}.", high=high, low=low)
        return together(_last_round(match), ending)
    if match.stage != "scored":
        return None
    earned = trn(
        "{setter} earned {count} point.",
        "{setter} earned {count} points.",
        match.points_for(match.latest),
        **_players(match),
    )
    if match.leader is None:
        # Translators: Each player has {count} points.
        standing = trn("It is {count} each.", "It is {count} each.", high)
    else:
        name = match.shown_names[match.leader]
        # Translators: {name} leads the match. {high} and {low} are the two scores.
        standing = tr("That leaves {name} ahead, {high} to {low}.", name=name, high=high, low=low)
    return together(earned, standing)


def _last_round(match: Match) -> str:
    played, players = match.latest, _players(match)
    points = match.points_for(played)
    if played.is_cracked:
        # Translators: {count} is the number of guesses, and so also of points.
        return trn(
            "{breaker} cracked it in {count}, so {setter} earned {count} point.",
            "{breaker} cracked it in {count}, so {setter} earned {count} points.",
            points,
            **players,
        )
    if played.gave_up:
        return trn(
            "{breaker} gave up, so {setter} earned {count} point.",
            "{breaker} gave up, so {setter} earned {count} points.",
            points,
            **players,
        )
    return trn(
        "{breaker} ran out of guesses, so {setter} earned {count} point.",
        "{breaker} ran out of guesses, so {setter} earned {count} points.",
        points,
        **players,
    )
