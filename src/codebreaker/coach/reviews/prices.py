"""What a mistake cost, in words."""

from codebreaker.coach.reviews.costs import Weighing
from codebreaker.coach.reviews.grades import WASTED
from codebreaker.game.words import together, tr, tr_later

_PRICES = {
    # Translators: A mistake's cost is how much longer it makes the game, on average.
    1 / 5: tr_later("That cost about a fifth of a guess."),
    1 / 4: tr_later("That cost about a quarter of a guess."),
    1 / 3: tr_later("That cost about a third of a guess."),
    1 / 2: tr_later("That cost about half a guess."),
    2 / 3: tr_later("That cost about two thirds of a guess."),
    3 / 4: tr_later("That cost about three quarters of a guess."),
    1: tr_later("That cost about a whole guess."),
}


def price_of(weighed: Weighing) -> str:
    """The nearest plain fraction of a guess."""
    if weighed.proven and weighed.cost == WASTED:
        return tr("That cost a whole guess.")
    price = tr(_PRICES[min(_PRICES, key=lambda fraction: abs(fraction - weighed.cost))])
    if weighed.proven:
        return price
    # Translators: It follows "That cost about half a guess."
    return together(price, tr("This is the coach’s estimate."))
