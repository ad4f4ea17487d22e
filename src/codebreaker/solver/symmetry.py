"""Guesses that need no trial, because an earlier one in the alphabet is just as good.

A symmetry renames colors and reorders places so that the remaining codes map onto themselves.
Symmetries are read off the codes and checked against every one, so they hold however the position
was reached. Only later guesses are dropped, which leaves every tie-break as it was.
"""

from codebreaker.solver.desk import DESK, Desk
from codebreaker.solver.jit import BOOL, INT, INTS, VOID, Ints, kernel, lowest_bit, step
from codebreaker.solver.space import COLORS, PLACES, SPACE, Space, peg


@step
def _holds(space: Space, desk: Desk, codes: Ints, slot: int) -> bool:
    """Whether the mapping in `slot` takes every code to another of them."""
    for code in codes:
        image = 0
        for place in range(space.positions):
            image |= desk.recolor[slot, peg(code, desk.source[slot, place])] << 3 * place
        if not desk.member[image]:
            return False
    desk.work += len(codes)
    return True


@step
def _alike(space: Space, desk: Desk, slot: int, color: int, image: int) -> bool:
    """Whether `image` is as common in each place as `color` is in that place's source."""
    for place in range(space.positions):
        if desk.counts[place, image] != desk.counts[desk.source[slot, place], color]:
            return False
    return True


@step
def _find_twins(space: Space, desk: Desk, codes: Ints) -> None:
    """Group the colors that can trade places, and require each group to debut in order."""
    desk.needless = 0
    for color in range(space.colors):
        desk.twins[color] = 1 << color
        for earlier in range(color - 1, -1, -1):
            if not _alike(space, desk, 0, earlier, color):
                continue
            occurrences = 0
            for place in range(space.positions):
                occurrences += desk.counts[place, color]
            desk.recolor[0, earlier], desk.recolor[0, color] = color, earlier
            twins = occurrences == 0 or _holds(space, desk, codes, 0)
            desk.recolor[0, earlier], desk.recolor[0, color] = earlier, color
            if twins:
                desk.twins[color] |= desk.twins[earlier]
                # One absent color can stand in for all of them, where it may repeat.
                before = color if occurrences == 0 and space.repeats else earlier
                desk.needless |= 1 << 8 * before + color
                break
    for color in range(space.colors):
        for later in range(color + 1, space.colors):
            if desk.twins[later] >> color & 1:
                desk.twins[color] = desk.twins[later]


@step
def _fits(space: Space, desk: Desk, codes: Ints, order: int, slot: int) -> bool:
    """Put an order of places in `slot`, and look for colors that make it a symmetry."""
    for place in range(space.positions):
        desk.source[slot, place] = space.orders[order, place]
    taken = 0
    for color in range(space.colors):
        for image in range(space.colors):
            if not taken >> image & 1 and _alike(space, desk, slot, color, image):
                desk.recolor[slot, color] = image
                taken |= 1 << image
                break
        else:
            return False
    return _holds(space, desk, codes, slot)


@step
def _spread(desk: Desk, place: int) -> int:
    """A figure that is the same for two places if a symmetry can swap them."""
    spread = 0
    for color in range(COLORS):
        spread += desk.counts[place, color] * desk.counts[place, color]
    return spread


@step
def _find_orders(space: Space, desk: Desk, codes: Ints) -> None:
    """List the symmetries that move places.

    It is enough to check one that takes `place` from each later place and fixes those before it.
    The others are products, so 15 checks can stand for 720.
    """
    block = 1
    for place in range(space.positions - 2, -1, -1):
        known = desk.symmetries
        for other in range(1, space.positions - place):
            if _spread(desk, place) != _spread(desk, place + other):
                continue
            for order in range(other * block, (other + 1) * block):
                new = desk.symmetries
                if _fits(space, desk, codes, order, new):
                    for old in range(1, known):
                        for at in range(space.positions):
                            desk.source[new + old, at] = desk.source[new, desk.source[old, at]]
                        for at in range(space.colors):
                            desk.recolor[new + old, at] = desk.recolor[old, desk.recolor[new, at]]
                    desk.symmetries += known
                    break
        block *= space.positions - place


@kernel(VOID, SPACE, DESK, INTS, BOOL)
def find_symmetries(space: Space, desk: Desk, codes: Ints, move_places: bool) -> None:
    """Note the symmetries of `codes` on the desk. Slot 0 holds the one that changes nothing."""
    for color in range(COLORS):
        desk.recolor[0, color] = color
        for place in range(PLACES):
            desk.source[0, place] = place
            desk.counts[place, color] = 0
    desk.symmetries = 1
    for code in codes:
        desk.member[code] = 1
        for place in range(space.positions):
            desk.counts[place, peg(code, place)] += 1
    _find_twins(space, desk, codes)
    if move_places:
        _find_orders(space, desk, codes)
    for code in codes:
        desk.member[code] = 0


@kernel(BOOL, SPACE, DESK, INT)
def has_earlier_image(space: Space, desk: Desk, guess: int) -> bool:
    """Whether moving places, then renaming twins as early as can be, gives an earlier guess."""
    for slot in range(1, desk.symmetries):
        desk.work += 1
        named = used = names = 0
        for place in range(space.positions - 1, -1, -1):
            color = desk.recolor[slot, peg(guess, desk.source[slot, place])]
            if not named >> color & 1:
                name = lowest_bit(desk.twins[color] & ~used)
                named |= 1 << color
                used |= 1 << name
                names |= name << 3 * color
            if peg(names, color) < peg(guess, place):
                return True
            if peg(names, color) > peg(guess, place):
                break
    return False


@step
def is_needless(space: Space, desk: Desk, guess: int) -> bool:
    """Whether the symmetries last found make `guess` the equal of an earlier one."""
    if space.debuts[guess] & desk.needless:
        return True
    return desk.symmetries > 1 and has_earlier_image(space, desk, guess)
