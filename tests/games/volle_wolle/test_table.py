"""Volle Wolle at the table, with no browser."""

import pytest

import sheepwidgets as sw
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from tests.screens.table.page import elements, send, text


def test_one_click_on_55_192_shows_the_275_cases_among_the_960():
    match = sw.Match("volle-wolle", ["", sw.bot("volle-wolle")], seed=1)
    table = TableScreen(match, Preferences(notation="fraction"), Allowed())
    labels = {part[1].get("aria-label"): part[1] for part in elements(table.frame()["scene"])}
    send(table, "why", labels["55/192: why?"]["data-value"])
    assert "275 of the 960 equally likely cases" in text(table.frame()["scene"])


def test_a_bid_out_of_turn_is_refused_by_its_rule():
    with pytest.raises(sw.IllegalMove, match=r"seat 0 \(W6\)"):
        sw.Match("volle-wolle").play("bid 20", seat=1)
