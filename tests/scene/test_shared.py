"""Parts that are drawn and said once never show what was meant for another seat, voice or caller."""

import gc
from random import Random

import pytest

import sheepwidgets as sw
from sheepwidgets.scene import el, nodes, shared, to_data
from sheepwidgets.scene.feed import Feed
from sheepwidgets.scene.nodes import Speaker
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from sheepwidgets.words import Voice, Who


@shared
def badge(seat):
    return el("p", el("b", Who(seat)))


def test_a_part_is_said_once_for_each_speaker():
    english, french = Speaker(Voice("en")), Speaker(Voice("fr", you=0))
    assert english.data(badge(0)) is english.data(badge(0))
    assert english.data(badge(0)) == ["p", {}, ["b", {}, "Player 1"]]
    assert french.data(badge(0)) == ["p", {}, ["b", {}, "vous"]]


def test_a_caller_changes_only_its_own_copy():
    speaker, emptied = Speaker(Voice()), badge(1)
    emptied.children.pop()
    plain = speaker.data(badge(1))
    assert speaker.data(badge(1).set(key="x")) == ["p", {"key": "x"}, ["b", {}, "Player 2"]]
    assert speaker.data(emptied) == ["p", {}]
    assert speaker.data(badge(1)) == plain == ["p", {}, ["b", {}, "Player 2"]]


def test_a_speaker_forgets_when_it_is_full(monkeypatch):
    monkeypatch.setattr(nodes, "_MOST_SAID", 3)
    speaker = Speaker(Voice())
    assert [speaker.data(badge(seat))[2][2] for seat in range(9)] == [f"Player {n}" for n in range(1, 10)]
    assert len(speaker._said) <= 3


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_two_seats_that_change_language_see_what_they_would_with_nothing_shared(game):
    match, luck = sw.Match(game, ["A", "B"], seed=5), Random(5)
    tables = [TableScreen(match, Preferences(), Allowed(True, True, True), seats=[seat]) for seat in (0, 1)]
    caches = [
        cell.cell_contents
        for each in gc.get_objects()
        if type(each) is type(badge) and each.__code__ is badge.__code__
        for cell in each.__closure__
    ]
    assert len(caches) > 10
    shown = []
    for _ in range(30):
        moves = [move for move in match.legal_moves() if move != "stop"]
        match.play(luck.choice(moves))
        for table in tables:
            if luck.random() < 0.2:
                table.preferences = Preferences(
                    luck.choice(["en", "fr"]), luck.choice(["fraction", "percent"])
                )
            shown.append((table.frame()["scene"], table.sight(), table.voice(), table))
    for scene, sight, voice, table in shown:
        for cache in caches:
            cache.cache_clear()
        assert to_data(table.presenter.board(sight), voice) in descendants(scene)
        odds = next(each for each in descendants(scene) if each[1].get("class") == "odds stack tight")
        assert to_data(el("div", table.presenter.odds(sight)), voice)[2:] == odds[3:-1]


def descendants(data):
    yield data
    for child in data[2:]:
        if not isinstance(child, str):
            yield from descendants(child)


def test_garbage_is_collected_again_after_an_answer():
    while_sending = []
    feed = Feed(sw.play("pig")._screen, lambda _: while_sending.append(gc.isenabled()))
    feed.receive({"act": "look", "value": ""})
    assert while_sending == [True, False]
    assert gc.isenabled()
