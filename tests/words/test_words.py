import re
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import sheepwidgets as sw
from sheepwidgets.words import Catalogue, Listed, Mean, Probability, Voice, Who, language
from sheepwidgets.words.catalogue import PLACEHOLDER

ROOT = Path(sw.__file__).parent
FOLDERS = {path.parent for name in ("en.toml", "fr.toml") for path in ROOT.rglob(name)}
CORE = Catalogue("sheepwidgets.present")


def values_said(message):
    """Less those that only choose between two forms, which one language may need and the other not."""
    found = PLACEHOLDER.finditer(message)
    return {each[1].lower() for each in found if each[2] is None or "#" in each[0]}


@pytest.mark.parametrize("package", sorted(".".join(f.relative_to(ROOT.parent).parts) for f in FOLDERS))
def test_both_languages_have_the_same_keys_and_placeholders(package):
    def placeholders(lang):
        messages = Catalogue(package).messages(lang)
        assert not [text for text in messages.values() if re.search("[{}]", PLACEHOLDER.sub("", text))]
        return {key: values_said(message) for key, message in messages.items()}

    assert placeholders("en") == placeholders("fr") != {}


@pytest.mark.parametrize(("lang", "plural"), [("en", [True, False, True]), ("fr", [False, False, True])])
def test_zero_is_plural_in_english_only(lang, plural):
    assert [Voice(lang).say(CORE("plain.points", n=n)).endswith("s") for n in range(3)] == plural


def test_names_stay_as_typed():
    voice = Voice(names=(None, "fern #{who}"), you=0)
    assert [voice.say(CORE("plain.wins", who=Who(n))) for n in (0, 1)] == ["You win!", "fern #{who} wins!"]
    assert voice.say(Listed([Who(0), Who(2), -1])) == "you, Player 3 and −1"


@pytest.mark.parametrize(
    ("number", "lang", "said"),
    [
        (Probability(Fraction(55, 192), "percent"), "fr", "28,6\xa0%"),
        (Probability(Fraction(55, 192), "decimal"), "en", "0.286"),
        (Probability(Fraction(1, 16), "percent"), "en", "6.3%"),
        (Probability(Fraction(1), "percent"), "en", "100%"),
        (Mean(Fraction(-1, 8), "decimal"), "fr", "−0,13"),
    ],
)
def test_numbers(number, lang, said):
    assert Voice(lang).say(number) == said


@given(st.integers(2, 10**6), st.sampled_from(["en", "fr"]), st.sampled_from(["decimal", "percent"]))
@example(2000, "en", "percent")
@example(2001, "en", "decimal")
def test_nothing_uncertain_is_written_as_certain(n, lang, notation):
    for chance in Fraction(1, n), 1 - Fraction(1, n):
        figure = Voice(lang, notation).say(Probability(chance)).strip("<>%\xa0").replace(",", ".")
        assert 0 < float(figure) < (100 if notation == "percent" else 1)


def test_languages():
    assert language("FR_ca") == "fr"
    with pytest.raises(ValueError, match='lang="fr"'):
        language("de")
