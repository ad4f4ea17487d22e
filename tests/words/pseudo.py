"""A made-up language that has no Latin letter and is longer by half.

It is filed as Greek, so that the dates which a browser writes have no Latin letter either.
"""

import re
import shutil
import string

from babel.messages.pofile import read_po

from codebreaker.web.languages import TEMPLATE
from scripts.messages import new_catalog, write

CODE = "el"
_GREEK = "αβψδεφγηιξκλμνοπϙρστθωϛχυζ"
_LETTERS = str.maketrans(string.ascii_letters, _GREEK + _GREEK.upper())


def translate(english):
    """Word by word, so that it also gives a message that has been filled in."""

    def word(found):
        text = found[0]
        longer = text + text[: len(text) // 2].lower()
        return text if text[0] in "{<" else longer.translate(_LETTERS)

    return re.sub(r"\{\w+\}|<[^>]*>|[A-Za-z]+", word, english)


def add_to_the_real_ones(folder):
    """Fills a new folder with every language."""
    shutil.copytree(TEMPLATE.parent, folder, dirs_exist_ok=True)
    catalog = new_catalog(CODE)
    with TEMPLATE.open("rb") as file:
        catalog.update(read_po(file))
    for message in filter(lambda each: each.id, catalog):
        is_plural = message.pluralizable
        message.string = tuple(map(translate, message.id)) if is_plural else translate(message.id)
    write(catalog, folder / f"{CODE}.po")
    return str(folder)
