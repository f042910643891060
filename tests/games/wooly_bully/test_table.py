"""La Guerre des moutons at the table, with no browser."""

import json
import re

import sheepwidgets as sw
from sheepwidgets.games.wooly_bully.regions import regions
from sheepwidgets.games.wooly_bully.table.faces import INKS
from sheepwidgets.games.wooly_bully.table.hand import ways_by_piece
from sheepwidgets.games.wooly_bully.table.outlines import outline
from sheepwidgets.games.wooly_bully.tiles import LETTERS
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.screens.table.settings import Allowed
from tests.games.replay import finished_games
from tests.screens.table.page import elements, send, text


def positions(record, players=None):
    match = sw.Match("wooly-bully", players or record["players"], chance="manual")
    for event in record["events"]:
        match.apply(event)
        if isinstance(match.to_move, int):
            yield match


def test_the_page_is_given_exactly_the_legal_ways_to_lay():
    for match in positions(finished_games("wooly-bully")[0]):
        for seat in range(match.players):
            listed = [
                template.replace("CELL", cell).replace("TURN", str(turn))
                for ways in ways_by_piece(match.legal_moves(seat)).values()
                for template, cells in json.loads(ways).items()
                for cell, turns in cells.items()
                for turn in turns
            ]
            assert sorted(listed) == sorted(set(match.legal_moves(seat)) - {"pass", "stop"})


def test_an_outline_encloses_one_unit_of_area_for_each_triangle():
    *_, match = positions(finished_games("wooly-bully")[0])
    for region in regions(match.view().board):
        twice = 0
        for loop in outline(region.triangles).split("M")[1:]:
            numbers = [int(number) for number in re.findall(r"-?\d+", loop)]
            points = list(zip(numbers[::2], numbers[1::2], strict=True))
            twice += sum(
                a * d - b * c for (a, b), (c, d) in zip(points, points[1:] + points[:1], strict=True)
            )
        assert twice == 2 * len(region.triangles)


def test_a_move_on_a_board_of_sixty_tiles_sends_under_60_kb():
    sizes = []
    for record in finished_games("wooly-bully"):
        if sum("place" in event for event in record["events"]) > 60:
            for match in positions(record):
                if len(match.view().board) == 60:
                    table = TableScreen(match, Preferences("en"), Allowed())
                    send(table, "lift")
                    sizes.append(len(json.dumps(table.frame(), ensure_ascii=False).encode()))
                    table.close()
    assert sizes
    assert max(sizes) < 60_000


def test_wanting_to_act_holds_the_bots_behind_a_curtain():
    match = sw.Match("wooly-bully", [sw.bot("wooly-bully"), "Team A", "Team B"], seed=1)
    table = TableScreen(match, Preferences("en"), Allowed())
    assert table.frame()["wait"] >= 2000
    send(table, "cut_in", "2")
    assert (table.frame()["wait"], table.sitting.eyes.curtain, table.sitting.eyes.seat) == (None, 2, None)
    send(table, "lift")
    send(table, "move", "place t1a 9,9 r0")
    assert (table.notice.kind, table.sitting.eyes.seat) == ("error", 2)
    send(table, "move", "stop")
    assert str(match.history[-1]) == "2: stop"
    assert table.sitting.eyes.seat is None
    assert table.frame()["wait"] is not None


def test_bots_leave_a_lone_person_more_time_only_with_a_playable_wolf():
    def wait(last_tile):
        match = sw.Match("wooly-bully", ["", sw.bot("wooly-bully")], chance="manual")
        draws = [f"draw 0 t{n}" for n in (5, 6, 7, last_tile)] + [f"draw 1 t{n}" for n in (13, 14, 15, 16)]
        for event in ["colour 0 red", "colour 1 blue", *draws]:
            match.apply(f"chance: {event}")
        for event in [
            "0: place t5b 0,1 r2",
            "chance: draw 0 t1",
            "1: place t13b 0,-1 r0",
            "chance: draw 1 t2",
        ]:
            match.apply(event)
        match.play(next(move for move in match.legal_moves() if move.startswith("place t1b")))
        match.apply("chance: draw 0 t3")
        frame = TableScreen(match, Preferences("en"), Allowed()).frame()
        return frame["wait"], re.search(r"It is \w+’s turn", text(frame["scene"]))[0]

    assert wait(61) == (3500, "It is Clover’s turn")
    assert wait(8) == (900, "It is Clover’s turn")


def test_only_the_person_alone_at_a_shared_screen_sees_their_colour_marked():
    match = sw.Match("wooly-bully", ["Team A", "Team B"], seed=1)
    bot = sw.bot("wooly-bully", seed=1)
    while len(match.view(None).board) < 8:
        match.play(bot(match.view(match.to_move), match.legal_moves()))
    table = TableScreen(match, Preferences("en"), Allowed())

    def marks():
        return re.findall(r"own-fields|--flock:#\w+", json.dumps(table.frame()["scene"]))

    mover = match.to_move
    assert marks() == []
    send(table, "lift")
    assert marks() == [f"--flock:{INKS[LETTERS[match.view(mover).players[mover].colour]]}", "own-fields"]
    assert "own-fields" not in table.picture() + table.stored_picture()
    send(table, "move", "stop")
    assert marks() == []


def test_a_player_with_nothing_to_lay_is_not_asked_for_a_tile_and_stops_in_one_tap_if_that_is_all():
    said = {}
    for match in positions(finished_games("wooly-bully")[13]):
        if (moves := " ".join(match.legal_moves())) in ("pass stop", "stop"):
            table = TableScreen(match, Preferences("en"), Allowed())
            send(table, "lift")
            scene = table.frame()["scene"]
            table.close()
            warnings = [text(part) for part in elements(scene) if part[1].get("class") == "confirming"]
            assert any("Stop, for" in warning for warning in warnings) is (moves != "stop")
            assert "Stop, for" in text(scene)
            assert "Pick a face" not in text(scene)
            said[moves] = text(scene)
    assert "You have no tile that can be laid." in said["pass stop"]
    assert "can only stop." in said["stop"]
