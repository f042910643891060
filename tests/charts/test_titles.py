"""A title begins with a capital, unless that would change a short name or a notation."""

import pytest

import sheepwidgets as sw
from sheepwidgets.words import Voice

ILL, POSITIVE = sw.chance(0.1, "ill"), sw.chance(0.2, "positive")
ROLL = sw.dice("d6 + d8")


def parity(face):
    return face % 2


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("chart", [sw.OddsTable, sw.OutcomeGrid, sw.Simulation])
@pytest.mark.parametrize(
    ("question", "given", "start"),
    [
        (ILL, None, "ill"),
        (ILL, ILL | POSITIVE, "ill"),
        (ILL & POSITIVE, None, "ill "),
        (ROLL.total.named("pH"), None, "pH"),
        (ROLL.total.named("x + y"), None, "x + y"),
        (ROLL.total.named("écart"), None, "Écart"),
        (ROLL.total.named("all the spots"), None, "All the spots"),
        (ROLL.total.map(parity), None, "parity("),
        (ROLL[0], None, "d6"),
        (ROLL.total, None, "Total"),
        (ROLL.total, ROLL[0] > 2, "Total"),
        (~ILL, None, "N"),
    ],
)
def test_only_words_get_a_capital(chart, question, given, start, lang):
    title = Voice(lang).say(chart(question, given=given, lang=lang)._screen.title())
    assert title.startswith(start)


def test_a_tree_keeps_its_events_names():
    assert Voice().say(sw.Tree([ILL, POSITIVE])._screen.title()) == "ill → positive"
