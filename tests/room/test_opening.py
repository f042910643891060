"""Opening a room, opening it again, and closing it."""

import json
import re
import socket
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from IPython.lib.pretty import pretty

import sheepwidgets as sw
from sheepwidgets.command import main
from sheepwidgets.room.server import open_room
from sheepwidgets.room.serving.network import Place, own_addresses
from sheepwidgets.room.serving.plan import Plan
from sheepwidgets.scene.page import FixedPage
from sheepwidgets.widgets.room import server_of
from sheepwidgets.words import Refusal
from sheepwidgets.work.cell_run import CellRun
from tests.room.opened import Counter, Opened, counting_room, last_words
from tests.room.phones import Connected, Seated

HERE = {"host": "127.0.0.1"}


def book(*questions):
    made = sw.Workbook("Dice")
    for total in questions:
        made.add(sw.Exercise(f"A total of {total}?", sw.dice("2d6").total == total))
    return made


def with_one_tap():
    with counting_room() as room:
        phone = room.join()
        phone.send("taps", "tap")
        return room, phone.greeting["welcome"]


def test_running_the_cell_again_takes_up_the_edited_lesson_in_the_same_room():
    with sw.Room(book(7), **HERE) as first, closing(Opened(server_of(first))) as room:
        phone = room.join()
        second = sw.Room(book(8), **HERE)
        assert (second.url, second.teachers_link) == (first.url, first.teachers_link)
        assert [thread.name for thread in threading.enumerate()].count("sheepwidgets-room") == 1
        assert last_words(phone) is None
        assert "A total of 8?" in room.connect(token=phone.greeting["welcome"]).text()


def test_a_cell_that_now_opens_another_room_closes_its_earlier_one(monkeypatch):
    run = CellRun("a cell", 1)
    monkeypatch.setattr("sheepwidgets.widgets.room.running_cell", lambda: run)
    with sw.Room("volle-wolle", **HERE) as first, sw.Room("volle-wolle", name="4B", **HERE) as second:
        assert not server_of(first).is_closed
        run = CellRun("a cell", 2)
        sw.Room("volle-wolle", name="4B", **HERE)
        assert server_of(first).is_closed and not server_of(second).is_closed


def test_a_plan_that_fails_leaves_the_last_one_going():
    with counting_room() as room:
        with pytest.raises(ZeroDivisionError):
            open_room(room.server.folder, Place("127.0.0.1"), Plan(lambda classroom: 1 / 0, "en"))
        assert "0 taps" in room.join().text()


def test_each_class_has_its_room_and_each_set_up_its_work():
    def where(*arguments, **more):
        with sw.Room(*arguments, **more, **HERE) as room:
            return room.code, server_of(room).classroom.folder

    usual = where("volle-wolle")
    assert usual == where("Volle Wolle", 2) == where(sw.Match("volle-wolle"))
    assert usual[0] != where("volle-wolle", name="4B")[0] == where("volle-wolle", name=" 4b")[0]
    begun = sw.Match("volle-wolle")
    begun.play(begun.legal_moves()[0])
    others = [where("volle-wolle", 3), where("volle-wolle", seed=1), where(begun)]
    assert {code for code, _ in others} == {usual[0]} and len({usual, *others}) == 4


def test_closing_stops_it_and_it_comes_back_at_the_same_link():
    with counting_room() as first:
        phone = first.join()
        phone.send("taps", "tap")
        first.server.close()
        assert last_words(phone) == "closed"
        with pytest.raises(ConnectionRefusedError):
            first.join()
    with counting_room() as second:
        assert second.classroom.url == first.classroom.url
        assert "1 taps" in second.connect(token=phone.greeting["welcome"]).text()


def test_a_taken_port_is_named_and_loses_nothing():
    first, token = with_one_tap()
    with socket.create_server(("127.0.0.1", first.port)):
        for place in {}, {"port": first.port}:
            with pytest.raises(Refusal, match=f"port {first.port}"), counting_room(**place):
                pass
    with counting_room() as room:
        assert room.port == first.port and "1 taps" in room.connect(token=token).text()


def test_a_room_that_nobody_joined_finds_another_port():
    with counting_room() as first:
        pass
    with socket.create_server(("127.0.0.1", first.port)), counting_room() as second:
        assert second.port != first.port


@pytest.mark.parametrize(
    "damage", [lambda text: "", lambda text: text[:90], lambda text: text.replace("Pupil", "P")]
)
def test_a_damaged_register_is_mended_from_its_copy_or_else_left_alone(damage):
    first, token = with_one_tap()
    file = first.classroom.register.path
    file.write_text(damaged := damage(file.read_text()))
    with counting_room() as room:
        assert room.classroom.register.was_mended and "1 taps" in room.connect(token=token).text()
    for copy in file.parent.glob("room*.json"):
        copy.write_text(damaged)
    with pytest.raises(sw.BadFile, match="room.json is damaged"), counting_room():
        pass
    assert file.read_text() == damaged


def test_a_later_versions_register_is_not_replaced():
    file = with_one_tap()[0].classroom.register.path
    file.write_text(json.dumps({"version": 2}))
    with pytest.raises(sw.BadFile, match="later version"), counting_room():
        pass


def test_secrets_are_the_teachers_alone():
    with sw.Room("volle-wolle", **HERE) as room:
        folder, token = server_of(room).folder, room.teachers_link.partition("#")[2]
        assert len(token) > 40 and token in str(room.teachers_link)
        assert (
            token
            not in f"{pretty(room.teachers_link)} {room!r} {room._repr_mimebundle_()} {pretty(vars(room))}"
        )
        if sys.platform != "win32":
            assert folder.stat().st_mode & 0o777 == 0o700
            assert {file.stat().st_mode & 0o777 for file in folder.glob("room*.json")} == {0o600}


@pytest.mark.parametrize(
    ("what", "arguments", "said"),
    [
        (3, {}, r"sw.lesson\(3\)"),
        ("chess", {}, "volle-wolle"),
        ("volle-wolle", {"players": 99}, "99"),
        ("volle-wolle", {"odds": "no"}, "True or False"),
        ("volle-wolle", {"port": 70000}, "65535"),
        ("volle-wolle", {"port": "80"}, "port"),
        ("volle-wolle", {"host": ""}, "host must"),
        ("volle-wolle", {"address": "room.example"}, "web address"),
        ("volle-wolle", {"name": " ", "lang": "fr"}, "texte court"),
        (lambda: sw.Match("volle-wolle"), {"seed": 1}, "already"),
        (lambda: book(7), {"undo": False}, "undo is for a game"),
        (book, {}, "empty"),
    ],
)
def test_a_wrong_argument_is_named_and_nothing_opens(what, arguments, said):
    with pytest.raises(Refusal, match=said):
        sw.Room(what() if callable(what) else what, **HERE | arguments)
    assert not list(Path().glob(".sheepwidgets/room-*"))


def test_collect_has_the_class_while_open_and_after():
    with sw.Room(book(7), **HERE) as made, closing(Opened(server_of(made))) as room:
        phone = room.join()
        block = next(name for name in phone.blocks if "A total of 7?" in phone.text(name))
        phone.send(block, "answer", json.dumps({"typed": "1/6"}))
        assert made.collect().pupils == ["Pupil 1"]
    assert made.collect().pupils == ["Pupil 1"]
    with sw.Room("volle-wolle", **HERE) as game, pytest.raises(Refusal, match="Only a lesson"):
        game.collect()


def test_the_classrooms_network_comes_first(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "en5": "169.254.1.2",
        "eth0": "10.0.0.9",
        "wlan0": "192.168.1.5",
    }
    found = {name: [SimpleNamespace(family=socket.AF_INET, address=each)] for name, each in cards.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
    monkeypatch.setattr(
        "psutil.net_if_stats", lambda: {name: SimpleNamespace(isup=name != "eth0") for name in cards}
    )
    assert own_addresses() == ["192.168.1.5", "172.17.0.1", "169.254.1.2"]
    assert Place().addresses(8642)[0] == "http://192.168.1.5:8642"
    found.clear()
    assert own_addresses() == ["127.0.0.1"]


def test_the_command_opens_a_notebook_that_has_its_own_room_and_no_second_process_can():
    cells = [
        'import sheepwidgets as sw\nbook = sw.Workbook("Dice")',
        'book.add(sw.Exercise("A seven?", sw.dice("2d6").total == 7))',
        'room = sw.Room(book, host="127.0.0.1")\nroom',
    ]
    Path("own.ipynb").write_text(
        json.dumps({"cells": [{"cell_type": "code", "source": each} for each in cells]})
    )
    command = [sys.executable, "-m", "sheepwidgets", "room", "own.ipynb", "--host", "127.0.0.1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = next(line for line in process.stdout if "Your own link" in line)
            address, token = re.search(r"(http://\S+)/#(\S+)", line).groups()
            with closing(Connected(address, token=token)) as teacher:
                assert teacher.greeting["role"] == "teacher"
            with pytest.raises(SystemExit, match="already open"):
                main(command[3:])
        finally:
            process.terminate()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("chess", "not a notebook"),
        ("13", "not 13"),
        ("none.ipynb", "none.ipynb"),
        ("volle-wolle --option rounds=0", "rounds"),
    ],
)
def test_the_command_names_what_is_wrong(arguments, said):
    with pytest.raises(SystemExit, match=said):
        main(["room", *arguments.split(), "--host", "127.0.0.1"])


def test_a_screen_that_takes_itself_off_the_page_sends_no_more_frames():
    screens = {"taps": Counter(Path("old"))}
    page, new = FixedPage(screens), Counter(Path("new"))

    def do_again(message):
        screens["taps"].note, new.note, screens["taps"] = "old", "new", new
        page.changed()

    screens["taps"].do_again = do_again
    phone = Seated(page)
    assert "frame" not in phone.send("taps", "again") and "new" in phone.text()
