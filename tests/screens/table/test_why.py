"""Every figure of every odds panel opens into its cases, and they give that figure."""

from fractions import Fraction

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.naming import name_of
from sheepwidgets.probability import Event
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.screens.why import question_of
from sheepwidgets.words import Voice
from tests.games.shelf import SHELF
from tests.games.test_presenters import every_step
from tests.screens.table.page import elements, send, text


def figures(table):
    """Each figure that is written as an exact number, with what it opens if anything."""
    [panel] = [
        part for part in elements(table.frame()["scene"]) if "odds" in part[1].get("class", "").split()
    ]
    opened = {id(part[2]): part[1]["data-value"] for part in elements(panel) if part[1].get("class") == "why"}
    return [
        (Fraction(part[1]["title"]), opened.get(id(part))) for part in elements(panel) if "title" in part[1]
    ]


@pytest.mark.parametrize("game", SHELF)
def test_every_uncertain_figure_opens_the_question_that_it_answers(game):
    checked = 0
    for number, table in enumerate(every_step(game, sw.bot(game).level, "en", "manual", 2)):
        if table.match.is_over or number % 3:
            continue
        table.preferences.notation = "percent"
        table.chosen.update(draws=str(1 + number % 4), cell="0,-1")
        for figure, why in figures(table):
            if why is None:
                assert figure.denominator == 1
                continue
            question = question_of(table.sitting.shown, 0, why)
            assert (sw.P(question) if isinstance(question, Event) else sw.E(question)) == figure, why
            checked += 1
    assert checked > 5


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", SHELF)
def test_why_opens_a_chart_with_the_figure_in_its_working_and_goes_back(game, lang):
    table = TableScreen(sw.Match(game, ["", sw.bot(game)], seed=4), Preferences(lang), Allowed())
    table.chosen.update(draws="3")
    for figure, why in figures(table)[-20:]:
        send(table, "why", why)
        frame = table.frame()
        working = [text(part) for part in elements(frame["scene"]) if "working" in part[1].get("class", "")]
        assert str(figure) in "".join(working).replace(" ", "").replace("\u202f", "").replace(",", ""), why
        table.receive({"act": "leave", "value": ""})
        assert table.guest is None
    for question in table.match.odds(0).values():
        assert Voice(lang).say(name_of(question))


def test_a_table_without_odds_explains_nothing():
    table = TableScreen(
        sw.Match("volle-wolle", ["", sw.bot("volle-wolle")]), Preferences(), Allowed(odds=False)
    )
    send(table, "why", "bid 20 success")
    assert table.guest is None
