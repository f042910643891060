"""The stepper as one web page."""

import json
import re

import pytest

import sheepwidgets as sw
from tests.core.playing import play_on
from tests.screens.stepper.stepping import played
from tests.screens.stepper.twins import GAMES, twins
from tests.screens.table.page import elements, send, text


def page_of(match, **arguments):
    return send(sw.Stepper(match, **arguments)._screen, "html")["download"]["text"]


def game_in(page):
    return json.loads(re.search('type="application/json">(.*)</script>', page)[1])


def unpack(game, number):
    item = game["items"][number]
    return item if isinstance(item, str) else [*item[:2], *(unpack(game, child) for child in item[2:])]


@pytest.mark.parametrize("name", [*GAMES, "pig"])
def test_each_position_reads_as_in_the_stepper_and_has_no_dead_control(name):
    stepper = sw.Stepper(played(name), lang="fr")._screen
    game = game_in(stepper.web_page())
    assert len(game["places"]) == stepper.cursor.last + 1
    for index, place in list(enumerate(game["places"]))[::-5]:
        stepper.go(index)
        live = next(part for part in elements(stepper.frame()["scene"]) if part[1].get("key") == "banner")
        parts = {slot: unpack(game, number) for slot, number in place["parts"].items() if slot != "entry"}
        assert text(parts["banner"]) == text(live)
        assert ("odds" in parts) == (index < stepper.cursor.last)
        for tag, attributes, *_ in (each for part in parts.values() for each in elements(part)):
            assert not {"data-act", "data-move", "data-piece", "data-place"} & set(attributes)
            assert tag != "button" or {"data-tip", "data-zoom"} & set(attributes)


@pytest.mark.parametrize("name", GAMES)
def test_a_secret_leaves_no_trace_whoever_opened_the_stepper(name):
    pair, seat = twins(name)
    steppers = [sw.Stepper(match, seat=seat) for match in pair]
    for stepper in steppers:
        stepper.position = len(stepper.match.position.line())
    assert steppers[0]._frame != steppers[1]._frame
    assert steppers[0]._screen.web_page() == steppers[1]._screen.web_page()


def test_a_game_in_progress_holds_no_seed_and_nothing_that_was_tried_or_taken_back():
    match = sw.Match("volle-wolle", 2, seed=918273645)
    match.play("bid 17")
    before = page_of(match)
    match.play("bid 20")  # which shows both bids
    match.undo()
    tried = sw.Stepper(match, start=3).match
    tried.play("bid 22")
    assert page_of(match) == before
    assert "918273645" not in before


def test_a_finished_game_is_saved_through_the_eyes_and_with_the_odds_on_the_screen():
    stepper = sw.Stepper(played("volle-wolle"))._screen

    def slots():
        return {slot for place in game_in(stepper.web_page())["places"] for slot in place["parts"]}

    assert {"secrets", "odds"} <= slots()
    send(stepper, "eyes", "spectator")
    send(stepper, "odds", "off")
    assert not {"secrets", "odds"} & slots()


def test_a_passage_is_saved_alone():
    game = game_in(page_of(played("pig"), start=2, stop=5))
    assert (game["first"], len(game["places"])) == (2, 4)


def test_an_event_of_a_long_game_takes_little_room():
    short, long = (page_of(play_on(sw.Match("dogs-life", 4, seed=3), moves)) for moves in (30, 130))
    events = len(game_in(long)["places"]) - len(game_in(short)["places"])
    assert (len(long.encode()) - len(short.encode())) / events < 2500  # 5 MB for 2,000 events


def test_the_file_is_the_download_and_cannot_replace_a_saved_game(tmp_path):
    match = played("pig")
    stepper = sw.Stepper(match)
    stepper.save_html(tmp_path / "pig.HTML")
    assert (tmp_path / "pig.HTML").read_bytes() == page_of(match).encode()
    match.save(tmp_path / "pig.json")
    with pytest.raises(sw.BadFile, match="End the name with .html"):
        stepper.save_html(tmp_path / "pig.json")
    assert sw.load(tmp_path / "pig.json").history == match.history
    with pytest.raises(sw.BadFile, match="cannot be written"):
        stepper.save_html(tmp_path / "nowhere" / "pig.html")
    with pytest.raises(TypeError, match="path of a file"):
        stepper.save_html(None)
