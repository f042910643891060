"""“Why?” for roll 2 and roll 3 opens into products whose factors open into cases."""

from fractions import Fraction
from itertools import product

import pytest

import sheepwidgets as sw
from sheepwidgets.games.volle_wolle.game import VolleWolle
from sheepwidgets.games.volle_wolle.odds import bid_odds
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.scene.screen import Preferences
from tests.screens.table.page import elements, send, text


def opened(bid, cards, lang="en"):
    match = sw.Match("volle-wolle", seed=1)
    presenter = presenter_of(VolleWolle(2))
    return presenter.explain(match.view(0), f"bid {bid} cards = {cards}", Preferences(lang, "fraction"))


def factors(screen, act):
    return [text(part) for part in elements(screen.frame()["scene"]) if part[1].get("data-act") == act]


def working(screen):
    return next(
        text(part)
        for part in elements(screen.frame()["scene"])
        if "working" in part[1].get("class", "").split()
    )


@pytest.mark.parametrize("bid", [14, 22, 26])
@pytest.mark.parametrize("roll", [2, 3])
def test_the_rows_multiply_and_add_up_to_the_figure(bid, roll):
    screen = opened(bid, 4 - roll)
    rows = list(zip(factors(screen, "kept"), factors(screen, "then"), strict=True))
    figure = bid_odds(bid, chips=2).by_roll[roll - 1]
    assert len(rows) > 5 and sum(Fraction(a) * Fraction(b) for a, b in rows) == figure
    assert str(figure) in working(screen)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("cards", [2, 1])
@pytest.mark.parametrize("act", ["kept", "then"])
def test_each_factor_opens_its_own_cases(act, cards, lang):
    screen = opened(22, cards, lang)
    factor = factors(screen, act)[3]
    send(screen, act, 3)
    assert screen.guest and factor in working(screen)


def test_a_twelve_is_kept_after_every_miss_that_shows_one():
    misses = sum(a + b + 12 < 20 for a, b in product(range(1, 9), range(1, 11)))
    hits = sum(a + b + 12 >= 20 for a, b in product(range(1, 9), range(1, 11)))
    screen = opened(22, 2)
    assert (factors(screen, "kept")[0], factors(screen, "then")[0]) == (f"{misses}/960", f"{hits}/80")
