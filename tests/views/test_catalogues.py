from collections import Counter
from string import Formatter

import pytest

from rywal.locales import EDITIONS, LANGUAGES
from rywal.locales.sources import read_catalogue
from rywal.views.words import Words


def forms(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def placeholders(language, edition=""):
    """Without `n`, which a plural form may spell out."""
    return {
        entry.msgid: {name for form in forms(entry) for _, name, _, _ in Formatter().parse(form) if name} - {"n"}
        for entry in read_catalogue(language, edition)
    }


def test_both_languages_have_the_same_messages_with_the_same_placeholders():
    assert placeholders("pl") == placeholders("en")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_an_edition_rewords_messages_that_exist_or_adds_variants_of_them(language, edition):
    usual = placeholders(language)

    for key, names in placeholders(language, edition).items():
        assert names <= usual[key if key in usual else key.rpartition(".")[0]], key


@pytest.mark.parametrize("edition", ["", *EDITIONS])
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_defined_twice_or_left_empty(language, edition):
    entries = read_catalogue(language, edition)

    assert [key for key, count in Counter(entry.msgid for entry in entries).items() if count > 1] == []
    assert [entry.msgid for entry in entries if not all(forms(entry))] == []


@pytest.mark.parametrize(
    ("n", "words"), [(1, "1 żeton"), (2, "2 żetony"), (5, "5 żetonów"), (12, "12 żetonów"), (22, "22 żetony")]
)
def test_polish_has_three_plural_forms(n, words):
    assert f" {words} " in Words("pl")("event.paolo.you_draw", n=n)


def test_values_stay_text():
    assert "&lt;img" in Words("en")("shell.less", name="<img src=x>")
