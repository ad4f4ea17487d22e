"""What a page is told about the games."""

from gettext import NullTranslations

from codebreaker.calls.catalog import catalog
from codebreaker.game.words import speaking


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.upper()


def test_the_catalog_is_in_the_language_of_the_moment():
    with speaking(Shouting()):
        shouted = catalog()
    shapes = shouted.variants["shapes"]
    assert (shapes.title, shapes.names[0], shapes.noun) == ("CODE BREAKER", "CIRCLE", "shape")
    assert shouted.settings["shapes"]["4x6u"].endswith("NO REPEATS")
    assert shouted.levels[0].isupper()
    assert catalog().settings["shapes"] == {"4x6u": "4\xa0positions · 6\xa0shapes · no repeats"}
