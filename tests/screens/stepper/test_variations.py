import json

import ipywidgets
import pytest

import sheepwidgets as sw
from tests.core.playing import events
from tests.games.shelf import SHELF
from tests.games.test_presenters import check_picture
from tests.screens.stepper.stepping import do, played, vary
from tests.screens.table.page import offered, send, settle, text


def saved(match):
    return json.loads(match.as_text())


@pytest.mark.parametrize("game", SHELF)
def test_a_variation_is_kept_played_on_promoted_and_deleted(game, tmp_path):
    match = played(game)
    main, stepper = events(match), sw.Stepper(match)._screen
    fork = vary(stepper)
    do(stepper, f"comment {stepper.cursor.index}", json.dumps({"comment": "<b>é\x01\nbold"}))
    check_picture(stepper.match.svg())
    assert "      # bold" in stepper.match.text().splitlines()
    do(stepper, "play_on")
    settle(stepper.guest)
    table = stepper.guest.match
    if not table.is_over:
        do(stepper, "move", table.legal_moves()[0])
    do(stepper, "leave")
    assert events(stepper.match) == events(table) and len(events(table)) > fork.depth + 1
    assert saved(match)["events"] == events(match) == main
    match.save(tmp_path / "game.json")
    assert saved(sw.Stepper(tmp_path / "game.json")._screen.source) == saved(match)
    assert len(saved(match)["variations"]) == len(saved(match)["comments"]) == 1
    do(stepper, "delete")
    assert stepper.cursor.here is fork and saved(match)["variations"] == saved(match)["comments"] == []
    vary(stepper)
    do(stepper, "promote")
    match.save(tmp_path / "game.json")
    loaded = sw.load(tmp_path / "game.json")
    assert saved(loaded)["events"][fork.depth] != main[fork.depth] and events(loaded) == main


@pytest.mark.parametrize("game", SHELF)
def test_another_outcome_is_a_variation(game):
    match = played(game)
    stepper = sw.Stepper(match)._screen
    before = next(each for each in stepper.cursor.line if len(each.outcomes()) > 1)
    other = next(each for each in before.outcomes() if each != before.children[0].event.what)
    do(stepper, "go", before.depth)
    do(stepper, "move", other)
    assert saved(match)["variations"][0]["events"][0] == f"chance: {other}"


def test_a_walk_is_one_variation_and_a_refused_one_leaves_nothing():
    match = played("dogs-life")
    stepper = sw.Stepper(match)._screen
    for index in range(stepper.cursor.last):
        stepper.go(index)
        if walks := sorted(move for move in offered(stepper, "data-move") if "; " in move):
            break
    before = saved(match)
    send(stepper, "move", f"{walks[-1]}; fly")
    assert stepper.notice and saved(match) == before
    do(stepper, "move", walks[-1])
    assert [event.what for event in stepper.match.history[index:]] == walks[-1].split("; ")


def test_a_variation_of_a_variation_is_promoted_all_the_way():
    stepper = sw.Stepper(played("volle-wolle"))._screen
    fork = vary(stepper)
    stepper.match.play(stepper.match.legal_moves()[0])
    vary(stepper, fork.depth + 1)
    do(stepper, "promote")
    assert stepper.cursor.fork is None


def test_a_variation_deleted_in_another_stepper_is_left(tmp_path):
    match = played("volle-wolle")
    one, other = sw.Stepper(match)._screen, sw.Stepper(match)._screen
    fork = vary(one)
    vary(other)
    do(one, "delete")
    other.match.save(tmp_path / "game.json")
    assert len(sw.load(tmp_path / "game.json").history) == fork.depth
    do(other, "delete")
    assert other.cursor.here is fork


def test_the_position_is_a_trait():
    match = played("volle-wolle")
    widget, slider, heard = sw.Stepper(match), ipywidgets.IntSlider(max=999), []
    ipywidgets.link((widget, "position"), (slider, "value"))
    widget.observe(lambda change: heard.append((change.new, events(widget.match))), "position")
    slider.value = 7
    send(widget._screen, "step", 1)
    assert slider.value == 8 and heard == [(n, events(match)[:n]) for n in (7, 8)]
    widget.position = 999
    assert widget.position == len(match.history)
    fork = vary(widget._screen)
    do(widget._screen, "variation", f"{fork.depth} 0")
    assert heard[-2][0] == heard[-1][0] and heard[-2][1] != heard[-1][1] == events(match)[: fork.depth + 1]


def test_the_odds_are_those_of_the_position():
    match = sw.Match("volle-wolle", seed=2)
    odds = {}
    while not (odds := match.odds()):
        match.play(match.legal_moves()[0])
    then = len(match.history)
    for _ in range(6):
        match.play(match.legal_moves()[0])
    found = sw.Stepper(match, start=then).match.odds()
    assert found.keys() == odds.keys()
    assert all(dict(sw.distribution(found[name])) == dict(sw.distribution(odds[name])) for name in odds)


def test_a_passage_keeps_its_bounds_even_when_the_match_stands_in_a_variation():
    match = played("volle-wolle")
    first = sw.Stepper(match)._screen
    vary(first)
    do(first, "promote")
    widget = sw.Stepper(match, start=3, stop=9)
    for asked, reached in (0, 3), (99, 9):
        widget.position = asked
        assert widget.position == reached
    with pytest.raises(ValueError, match="stop"):
        sw.Stepper(match, start=3, stop=2)


def test_a_stepper_keeps_up_with_a_game_that_goes_on():
    match = played("volle-wolle", 2)
    widget = sw.Stepper(match)
    match.play(match.legal_moves()[0])
    assert f"0 / {len(match.history)}" in text(widget._frame["scene"])


@pytest.mark.parametrize("on", [True, False])
def test_replay_from_a_table_obeys_the_teachers_switches(on):
    widget = sw.play("volle-wolle", seed=1, odds=on, undo=on).play("bid 20")
    table, before = widget._screen, saved(widget.match)
    do(table, "stepper")
    assert table.guest.eyes_on_offer() == ["0", "spectator"]
    do(table, "go", before["events"].index("0: bid 20"))
    assert {"odds", "play_on"} & offered(table, "data-act") == ({"odds", "play_on"} if on else set())
    send(table.guest, "move", "bid 17")
    assert len(saved(widget.match)["variations"]) == on
    do(table, "leave")
    assert table.guest is None and saved(widget.match)["events"] == before["events"]


def test_a_comment_is_kept_as_it_is_typed_even_if_the_stepper_has_moved_on():
    stepper = sw.Stepper(played("pig"))._screen
    do(stepper, "go", 4)
    do(stepper, "draft comment 3", json.dumps({"comment": "Half a th"}))
    assert [position.comment for position in stepper.cursor.line[3:5]] == ["Half a th", ""]
