"""Guesses that need no trial, because an earlier one in the alphabet is just as good.

After AABB, nothing has told C from D: swap them in every remaining code, and the same set of codes
comes back. So the guesses ACCD and ADDC are equally good, and only the first needs weighing. The
same goes for swapping the first two places.

A *symmetry* is such a renaming of colors and reordering of places. Two kinds are found:

1. Twins: colors that can be swapped, with no peg moved. A guess is needless if its twins debut out
   of alphabetical order, as D does before C in ADDC. That takes one AND to test.
2. Reorderings of the places, each with the renaming that it needs. These are listed in slots, and
   a guess is needless if one of them turns it into an earlier guess.

Counting the colors in each place suggests a symmetry, and then it is checked on every code, so it
holds however the codes came to remain. Missing one costs only time. Only later guesses are
dropped, which leaves every tie-break as it was.
"""

from codebreaker.solver.kernels.jit import kernel, lowest_bit, step, without_lowest
from codebreaker.solver.kernels.record import Ints
from codebreaker.solver.kernels.space import COLORS, PLACES, Space, debut_before, peg
from codebreaker.solver.kernels.workspace import Workspace

_IDENTITY = 0
"""The slot of the symmetry that changes nothing."""


@step
def _mapped_peg(workspace: Workspace, slot: int, pegs: int, place: int) -> int:
    """The peg at `place` in what the mapping in `slot` makes of `pegs`."""
    return int(workspace.recolor[slot, peg(pegs, workspace.source[slot, place])])


@step
def _is_symmetry(space: Space, workspace: Workspace, codes: Ints, slot: int) -> bool:
    """Whether the mapping in `slot` turns every code into one of them."""
    for code in codes:
        image = 0
        for place in range(space.positions):
            image |= _mapped_peg(workspace, slot, space.pegs[code], place) << 4 * place
        if not workspace.member[image]:
            return False
    workspace.work += len(codes)
    return True


@step
def _could_become(space: Space, workspace: Workspace, slot: int, color: int, image: int) -> bool:
    """Whether, with the places moved as in `slot`, `color` is as frequent in each as `image` is."""
    for place in range(space.positions):
        if workspace.counts[place, image] != workspace.counts[workspace.source[slot, place], color]:
            return False
    return True


@step
def _are_twins(space: Space, workspace: Workspace, codes: Ints, one: int, other: int) -> bool:
    if workspace.digests[one] != workspace.digests[other]:
        return False
    if workspace.digests[other] == 0:
        return True
    # Try the swap in the identity's slot, and then undo it.
    workspace.recolor[_IDENTITY, one], workspace.recolor[_IDENTITY, other] = other, one
    twins = _is_symmetry(space, workspace, codes, _IDENTITY)
    workspace.recolor[_IDENTITY, one], workspace.recolor[_IDENTITY, other] = one, other
    return twins


@step
def _find_twins(space: Space, workspace: Workspace, codes: Ints) -> None:
    """Fill in `twins`, and note in `needless` that no color should debut before an earlier twin."""
    workspace.needless = 0
    for color in range(space.colors):
        workspace.twins[color] = 1 << color
        for earlier in range(color - 1, -1, -1):
            if _are_twins(space, workspace, codes, earlier, color):
                workspace.twins[color] |= workspace.twins[earlier]
                if space.repeats and workspace.digests[color] == 0:
                    # The first absent color can stand in for them all, so this one is never used.
                    workspace.needless |= debut_before(color, color)
                else:
                    workspace.needless |= debut_before(color, earlier)
                break
    # So far a color knows only its earlier twins. The last of each family knows them all.
    for color in range(space.colors):
        family = workspace.twins[color]
        while family:
            workspace.twins[lowest_bit(family)] = workspace.twins[color]
            family = without_lowest(family)


@step
def _try_images(space: Space, workspace: Workspace, codes: Ints, slot: int) -> bool:
    """Try each renaming that turns the first code into one of them, with the places as in `slot`.

    This is for when the counts are too even to suggest one. It needs codes that have no repeat and
    lack at most one color, so that one code's image settles the whole renaming.
    """
    pegs = space.pegs[codes[0]]
    for image in codes:
        unnamed = unused = (1 << space.colors) - 1
        for place in range(space.positions):
            color, name = peg(pegs, workspace.source[slot, place]), peg(space.pegs[image], place)
            workspace.recolor[slot, color] = name
            unnamed, unused = unnamed ^ 1 << color, unused ^ 1 << name
        if unnamed:
            workspace.recolor[slot, lowest_bit(unnamed)] = lowest_bit(unused)
        if _is_symmetry(space, workspace, codes, slot):
            return True
    return False


@step
def _try_order(space: Space, workspace: Workspace, codes: Ints, order: int, slot: int) -> bool:
    """Put an order of the places in `slot`, and look for a renaming that makes it a symmetry."""
    for place in range(space.positions):
        workspace.source[slot, place] = space.orders[order, place]
    taken = 0
    for color in range(space.colors):
        for image in range(space.colors):
            if not taken >> image & 1 and _could_become(space, workspace, slot, color, image):
                workspace.recolor[slot, color] = image
                taken |= 1 << image
                break
        else:
            return False
    if _is_symmetry(space, workspace, codes, slot):
        return True
    is_settled = not space.repeats and space.colors <= space.positions + 1
    return is_settled and _try_images(space, workspace, codes, slot)


@step
def _compose(space: Space, workspace: Workspace, first: int, second: int, slot: int) -> None:
    """Put in `slot` the symmetry that applies the one in `first`, and then the one in `second`."""
    for place in range(space.positions):
        workspace.source[slot, place] = workspace.source[first, workspace.source[second, place]]
    for color in range(space.colors):
        workspace.recolor[slot, color] = workspace.recolor[second, workspace.recolor[first, color]]


@step
def _fingerprint(workspace: Workspace, place: int) -> int:
    """A number that no renaming changes, so a symmetry moves pegs only between equal ones."""
    fingerprint = 0
    for color in range(COLORS):
        fingerprint += workspace.counts[place, color] * workspace.counts[place, color]
    return fingerprint


@step
def _find_reorderings(space: Space, workspace: Workspace, codes: Ints) -> None:
    """List the symmetries that move places, letting one more place move on each pass.

    When the pass for `place` begins, those that move only higher places are known. For each higher
    place, it needs just one symmetry that brings that peg to `place`: composing it with the known
    ones gives the others that do. So 15 checks can stand for all 720 orders of six places.
    """
    # `space.orders` begins with those that leave every lower place alone. They come in runs of
    # this length, and run n brings the peg of `place + n` to `place`.
    run = 1
    for place in range(space.positions - 2, -1, -1):
        known = workspace.symmetries
        for distance in range(1, space.positions - place):
            if _fingerprint(workspace, place) != _fingerprint(workspace, place + distance):
                continue
            for order in range(distance * run, (distance + 1) * run):
                new = workspace.symmetries
                if _try_order(space, workspace, codes, order, new):
                    for old in range(1, known):
                        _compose(space, workspace, new, old, new + old)
                    workspace.symmetries += known
                    break
        run *= space.positions - place


@kernel
def find_symmetries(space: Space, workspace: Workspace, codes: Ints, move_places: bool) -> None:
    """Note in the workspace the twins of `codes` and, if `move_places`, their reorderings."""
    for color in range(COLORS):
        workspace.recolor[_IDENTITY, color], workspace.digests[color] = color, 0
        for place in range(PLACES):
            workspace.source[_IDENTITY, place] = place
            workspace.counts[place, color] = 0
    workspace.symmetries = 1
    for code in codes:
        workspace.member[space.pegs[code]] = 1
        for place in range(space.positions):
            color = peg(space.pegs[code], place)
            workspace.counts[place, color] += 1
            workspace.digests[color] += 1 << 7 * place
    _find_twins(space, workspace, codes)
    if move_places:
        _find_reorderings(space, workspace, codes)
    for code in codes:
        workspace.member[space.pegs[code]] = 0


@step
def _maps_earlier(space: Space, workspace: Workspace, slot: int, guess: int) -> bool:
    """Whether the symmetry in `slot` turns `guess` into an earlier one.

    The image is read from the left. As each color debuts, it is renamed to its first unused twin,
    which makes the image as early as it can be.
    """
    pegs = space.pegs[guess]
    seen = used = 0  # Masks of colors: before the renaming, and after.
    names = 0  # One hexadecimal digit for each color seen: its new name.
    for place in range(space.positions - 1, -1, -1):
        color = _mapped_peg(workspace, slot, pegs, place)
        if not seen >> color & 1:
            name = lowest_bit(workspace.twins[color] & ~used)
            seen |= 1 << color
            used |= 1 << name
            names |= name << 4 * color
        if peg(names, color) != peg(pegs, place):
            return peg(names, color) < peg(pegs, place)
    return False


@kernel
def has_earlier_image(space: Space, workspace: Workspace, guess: int) -> bool:
    """Whether any of the reorderings turns `guess` into an earlier one."""
    for slot in range(1, workspace.symmetries):
        workspace.work += 1
        if _maps_earlier(space, workspace, slot, guess):
            return True
    return False


@step
def in_order(space: Space, workspace: Workspace, block: int) -> int:
    """The mask of a block's guesses whose twins debut in alphabetical order."""
    guesses: int = space.block_filled[block]
    needless = workspace.needless
    while needless:
        guesses &= ~space.block_with_debut[lowest_bit(needless), block]
        needless = without_lowest(needless)
    return guesses


@step
def is_reordered(space: Space, workspace: Workspace, guess: int) -> bool:
    """Whether `guess` is an earlier one with its places moved. Most sets of codes allow no move."""
    return workspace.symmetries > 1 and has_earlier_image(space, workspace, guess)


@step
def is_needless(space: Space, workspace: Workspace, guess: int) -> bool:
    """Whether the symmetries last found make `guess` the equal of an earlier one."""
    return bool(space.debuts[guess] & workspace.needless) or is_reordered(space, workspace, guess)
