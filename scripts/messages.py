"""Gathers the messages of the Python, the templates and the scripts. `scripts/words` runs this."""

import datetime
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parents[1] / "src/codebreaker"
LOCALES = PACKAGE / "locales"
SOURCES = [("**.py", "python"), ("**.html", "jinja2"), ("**.js", "javascript")]
OPTIONS = {"**.js": {"parse_template_string": True, "jsx": False}, "**.html": {"silent": "false"}}
FUNCTIONS = dict.fromkeys(["tr", "trParts", "tr_later", "translation"])
FUNCTIONS |= {"trn": (1, 2), "trp": ((1, "c"), 2)}
# A fixed date, so that a file changes only when a message does.
DATES = dict.fromkeys(
    ["creation_date", "revision_date"], datetime.datetime(2026, 1, 1, tzinfo=datetime.UTC)
)


def new_catalog(language=None):
    about = {"project": "Codebreaker", "version": "1", "header_comment": "", "fuzzy": False}
    people = dict.fromkeys(["msgid_bugs_address", "last_translator", "language_team"], "none")
    return Catalog(language, **about, **people, **DATES)


def gather():
    template = new_catalog()
    found = extract_from_dir(
        PACKAGE, SOURCES, OPTIONS, FUNCTIONS, ["Translators:"], strip_comment_tags=True
    )
    for path, _, message, comments, context in found:
        template.add(
            message, None, [(Path(path).as_posix(), None)], auto_comments=comments, context=context
        )
    return template


def write(catalog, path):
    with path.open("wb") as file:
        write_po(file, catalog, width=100, include_lineno=False, ignore_obsolete=True)


def main(*new_languages):
    template = gather()
    write(template, LOCALES / "messages.pot")
    for language in new_languages:
        if not (LOCALES / f"{language}.po").exists():
            write(new_catalog(language), LOCALES / f"{language}.po")
    for path in sorted(LOCALES.glob("*.po")):
        with path.open("rb") as file:
            catalog = read_po(file)
        catalog.update(template, update_creation_date=False)
        write(catalog, path)
        due = sum(
            bool(each.id) and (each.fuzzy or not each.string or "" in [*each.string][:9])
            for each in catalog
        )
        print(f"{path.name}: {due} of {len(catalog)} messages to translate or check")


if __name__ == "__main__":
    main(*sys.argv[1:])
