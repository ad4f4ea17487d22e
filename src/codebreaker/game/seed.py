"""Seeds: the text that names a puzzle."""

import secrets
import unicodedata

from codebreaker.game.errors import InputError
from codebreaker.game.words import tr, tr_later, trn

MAX_LENGTH = 64
# Generous: normalising drops padding and joins accents to their letters.
_MAX_TYPED = 4096

_FORBIDDEN = {
    "Cc": tr_later("A seed cannot hold a control character ({character})."),
    "Cs": tr_later("A seed cannot hold a broken character ({character})."),
    "Cn": tr_later("A seed cannot hold an unassigned character ({character})."),
}
BIDI_CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# Python counts these four control characters as white space; Unicode does not.
_INFORMATION_SEPARATORS = "\x1c\x1d\x1e\x1f"
# The soft hyphen, spaces of no width, and letters and signs that are drawn as a blank.
NEVER_SEEN = "\xad\u200b\u2060\ufeff\u115f\u1160\u2800\ufffc\U0001d159"

ADJECTIVES = """
    able agile airy bold brave bright brisk busy calm clever cozy crisp curly dandy deep dusty eager
    early easy epic fancy fast fine fluffy fond fresh frosty fuzzy gentle giant glad golden grand
    happy hardy hidden honest humble icy ideal jazzy jolly jumpy keen kind large lively lofty loud
    loyal lucky lunar magic mellow merry mighty mild minty misty modest neat nifty nimble noble
    oval perky plucky polar polite proud quick quiet rapid ready regal rocky rosy round royal rustic
    salty sandy sharp shiny silent silky silver simple sleepy smart smooth snowy snug soft solar
    solid speedy spicy steady stormy strong sunny super swift tall tame tidy tiny topaz urban
    vast velvet vivid warm wavy wild windy wise witty young zesty amber coral double extra frank
    hazel ivory
""".split()  # noqa: SIM905
NOUNS = """
    acorn anchor apple arrow badger bagel bamboo banjo basil beacon bison breeze brook button cabin
    cactus camel candle canoe canyon castle cedar cherry cliff cloud clover cobra comet crane
    cricket daisy delta dolphin dragon drum eagle ember falcon fern fiddle finch forest fox garden
    gecko ginger goose grape guitar hawk heron hill hippo honey igloo island jaguar jungle kayak
    kettle kitten kiwi koala lagoon lake lantern lemon lily lion lizard lotus mango maple marble
    meadow melon mitten monkey moth muffin noodle ocean olive onion orbit otter owl panda parrot
    peach pebble pencil penguin pepper piano pickle pine planet plum pony puffin pumpkin rabbit
    radish raven ribbon river robin rocket saddle shark sparrow spoon squid swan tiger toast tulip
    turtle valley violin waffle walnut walrus willow wizard wolf zebra
""".split()  # noqa: SIM905
_NUMBERS = range(10_000, 100_000)
SEED_ENDINGS = tuple(b"%03d" % number for number in range(1000))


def read_seed(text: str) -> str:
    """The normal form of `text`, so that the ways of typing one seed give one puzzle."""
    if not isinstance(text, str):
        raise InputError('A seed is text, such as "42".')
    if len(text) > _MAX_TYPED:
        raise _too_long(text)
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    for character in folded:
        if character.isspace() and character not in _INFORMATION_SEPARATORS:
            continue
        refusal = _FORBIDDEN.get(unicodedata.category(character))
        if character in BIDI_CONTROLS:
            refusal = tr_later("A seed cannot hold a text-direction character ({character}).")
        if refusal:
            code_point = f"U+{ord(character):04X}"
            raise InputError(tr(refusal, character=code_point))
    seed = " ".join(folded.split())
    if not seed:
        raise InputError(tr("The seed is empty. Type any word or number."))
    if len(seed) > MAX_LENGTH:
        raise _too_long(seed)
    return seed


def _too_long(text: str) -> InputError:
    return InputError(
        trn(
            "A seed has at most {count} character, and this has {given}.",
            "A seed has at most {count} characters, and this has {given}.",
            MAX_LENGTH,
            given=len(text),
        )
    )


def require_visible(seed: str) -> None:
    """Raise `InputError` for a seed that could not be read off a screen and typed again."""
    if any(character in NEVER_SEEN for character in seed):
        raise InputError(tr("The seed holds an invisible character. Type it afresh."))
    # Joiners and accents are seen only by what they do to their neighbours.
    if all(unicodedata.category(c) in ("Cf", "Mn", "Zs") for c in seed):
        raise InputError(tr("The seed is invisible. Type any word or number."))


def random_seed() -> str:
    """A seed that is easy to read aloud, such as `misty-otter-40217`."""
    return f"{secrets.choice(ADJECTIVES)}-{secrets.choice(NOUNS)}-{secrets.choice(_NUMBERS)}"


def random_stem() -> str:
    """A `random_seed` that lacks one of the `SEED_ENDINGS`, such as `misty-otter-40`."""
    return random_seed()[:-3]
