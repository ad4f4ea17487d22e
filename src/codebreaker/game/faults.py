"""Why some pegs are not a legal code. `rules.py` finds the fault, and these word it."""

from codebreaker.game.variant import Variant
from codebreaker.game.words import listing, together, tr, trn


def repeated(variant: Variant, letter: str, times: int) -> str:
    peg = variant.name(letter)
    if times == 2:
        return tr("{peg} is used twice, and repeats are off.", peg=peg)
    return trn(
        "{peg} is used {count} time, and repeats are off.",
        "{peg} is used {count} times, and repeats are off.",
        times,
        peg=peg,
    )


def wrong_length(variant: Variant, positions: int, given: int) -> str:
    if variant.noun == "digit":
        return trn(
            "A code has {count} digit, and this has {given}.",
            "A code has {count} digits, and this has {given}.",
            positions,
            given=given,
        )
    if variant.noun == "shape":
        return trn(
            "A code has {count} shape, and this has {given}.",
            "A code has {count} shapes, and this has {given}.",
            positions,
            given=given,
        )
    return trn(
        "A code has {count} color, and this has {given}.",
        "A code has {count} colors, and this has {given}.",
        positions,
        given=given,
    )


def unfilled(variant: Variant, positions: int, empty: list[int]) -> str:
    gaps = trn(
        "Position {positions} is empty.",
        "Positions {positions} are empty.",
        len(empty),
        positions=listing(empty),
    )
    if variant.noun == "digit":
        need = trn("A guess needs {count} digit.", "A guess needs {count} digits.", positions)
    elif variant.noun == "shape":
        need = trn("A guess needs {count} shape.", "A guess needs {count} shapes.", positions)
    else:
        need = trn("A guess needs {count} color.", "A guess needs {count} colors.", positions)
    return together(gaps, need)


def stray(variant: Variant, quoted: str, letters: str, digits: str) -> str:
    """`letters` and `digits` are those that may be typed."""
    keys = [f"{each[0]}-{each[-1]}" for each in (letters, digits)]
    if variant.noun == "digit":
        fault, keys = tr("{text} is not a digit in this game.", text=quoted), keys[1:]
    elif variant.noun == "shape":
        fault = tr("{text} is not a shape in this game.", text=quoted)
    else:
        fault = tr("{text} is not a color in this game.", text=quoted)
    # Translators: {keys} is what may be typed, such as "A-F or 1-6".
    remedy = tr("Use {keys}.", keys=listing(keys, "or"))
    return together(fault, remedy)
