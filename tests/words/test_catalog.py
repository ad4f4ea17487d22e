"""The template is up to date, and each language has all of it, with the same placeholders."""

import re

import pytest
from babel.messages import Message
from babel.messages.pofile import read_po

from codebreaker.web.languages import ENGLISH, LANGUAGES, TEMPLATE, messages_of, script_key
from codebreaker.web.site.assets import SOURCES
from scripts.messages import gather

STALE = "Run scripts/words, and translate what it adds."


def read(path):
    with path.open("rb") as file:
        return {(each.id, each.context): each for each in read_po(file) if each.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def parts(text):
    """Its placeholders and tags. A form that is for one number alone may leave the count out."""
    return sorted({*re.findall(r"\{\w*\}|[{}]", text)} - {"{count}"}), sorted(
        re.findall("<[^>]*>", text)
    )


def faults(message):
    english = forms(message.id)[-1]
    translations = forms(message.string)
    if message.fuzzy or not all(translations):
        return "it is not translated"
    if "{count}" in english and "{count}" not in translations[-1]:
        return "it lacks its count"
    if isinstance(message.id, str) and ("{count}" in translations[0]) != ("{count}" in english):
        return "its placeholders differ"
    return (
        "its placeholders or tags differ"
        if any(parts(it) != parts(english) for it in translations)
        else None
    )


def test_the_template_has_every_message_of_the_source():
    def places(messages):
        return {
            (it.id, it.context): (dict(it.locations).keys(), it.auto_comments != [])
            for it in messages
            if it.id
        }

    assert places(read(TEMPLATE).values()) == places(gather()), STALE


def test_no_call_in_a_script_is_overlooked():
    """Babel's reading of JavaScript is rough, so a plain search checks it."""
    found = {forms(message)[0] for message, _ in read(TEMPLATE)}
    scripts = [source.decode() for name, source in SOURCES.items() if name.endswith(".js")]
    calls = [
        call
        for script in scripts
        for call in re.findall(r"\b(?:tr|trn|trParts)\(\s*([^,)]*)", script)
    ]
    assert [call for call in calls if not call.startswith(('"', "one"))] == []
    written = {
        text
        for script in scripts
        for text in re.findall(r'\b(?:tr|trn|trParts)\(\s*"([^"\\]*)"', script)
    }
    assert len(written) > 100
    assert written - found == set()


def test_no_two_messages_have_one_key_in_a_page():
    texts = [f"{context}\x04" * bool(context) + forms(text)[0] for text, context in read(TEMPLATE)]
    assert len({*map(script_key, texts)}) == len(texts)


@pytest.mark.parametrize("language", sorted({*LANGUAGES} - {ENGLISH}))
def test_a_language_has_every_message_with_its_placeholders(language):
    messages = read(TEMPLATE.with_name(f"{language}.po"))
    assert messages.keys() == read(TEMPLATE).keys(), STALE
    assert {key: faults(each) for key, each in messages.items() if faults(each)} == {}


@pytest.mark.parametrize("language", sorted({*LANGUAGES} - {ENGLISH}))
def test_a_form_that_leaves_its_count_out_is_never_used_for_two_or_more(language):
    """Russian's usual first form is also for 21, where "only one code fits" would be untrue."""
    forms_of_many = {messages_of(language).plural(count) for count in range(2, 200)}
    assert 0 not in forms_of_many
    for (english, _), message in read(TEMPLATE.with_name(f"{language}.po")).items():
        if message.pluralizable and "{count}" in english[1]:
            assert all("{count}" in message.string[form] for form in forms_of_many), english


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("Row {row}", ""),
        ("Row {row}", "Fila {fila}"),
        ("Row {row}", "Fila {row}}"),
        ("<b>Row</b>", "Fila"),
        (("{count} row", "{count} rows"), ("Una fila", "Filas")),
    ],
)
def test_a_faulty_translation_is_noticed(english, translation):
    assert faults(Message(english, translation))
