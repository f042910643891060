"""Who gets into a room, and as whom."""

import gzip
import json
from contextlib import closing
from http.client import HTTPConnection

import pytest
from websocket import WebSocketBadStatusException, create_connection

from sheepwidgets.room.serving import limits
from sheepwidgets.room.serving.entrance import Entrance, Refused
from tests.room.opened import counting_room, last_words
from tests.room.phones import quiet_room


@pytest.fixture
def room():
    with counting_room() as room:
        yield room
        assert room.faults() == ""


def fetch(room, path, **headers):
    with closing(HTTPConnection("127.0.0.1", room.port)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_joining_needs_the_code_in_any_letter_case_and_a_name(room):
    assert room.connect(code="OOOOOO", name="A").greeting["why"] == "code"
    assert room.connect(name="A").greeting["why"] == room.connect(token="é").greeting["why"] == "token"
    assert room.join(" \u200d\0 ").greeting["why"] == "name"
    assert not room.classroom.pupils
    typed = f" {room.code[:3].lower()}-{room.code[3:]} "
    assert room.connect(code=typed, name=" Pupil \n 1").greeting["name"] == "Pupil 1"


def test_typing_a_name_takes_over_no_work(room):
    first = room.join("Léa")
    first.send("taps", "tap")
    second, third = room.join("LE\u0301A"), room.join("L\u200déa")
    assert second.greeting["name"].endswith(" (2)") and third.greeting["name"].endswith(" (3)")
    assert "0 taps" in second.text()
    assert "1 taps" in room.connect(token=first.greeting["welcome"]).text()
    assert len({room.join("x" * 99).greeting["name"] for _ in range(2)}) == 2


def test_a_lost_welcome_makes_no_second_pupil(room):
    room.join(device="d" * 30)
    assert room.join(device="d" * 30).greeting["welcome"] == "d" * 30
    assert len(room.classroom.pupils) == 1 and "d" * 30 not in room.classroom.register.path.read_text()


def test_a_locked_room_lets_back_only_its_own(room):
    token = room.join().greeting["welcome"]
    room.server.call(lambda: room.classroom.lock(True))
    assert room.join("Pupil 2").greeting["why"] == "locked"
    assert room.connect(token=token).greeting["name"] == "Pupil 1"


def test_a_removed_pupil_is_shut_out_and_can_be_brought_back(room):
    phone = room.join()
    phone.send("taps", "tap")
    room.server.call(lambda: room.classroom.remove(room.pupil("Pupil 1")))
    assert last_words(phone) == room.connect(token=phone.greeting["welcome"]).greeting["why"] == "removed"
    assert not room.classroom.present and not room.classroom.pupils
    code = room.server.call(lambda: room.classroom.move(room.pupil("Pupil 1")))
    assert "1 taps" in room.connect(code=code).text()


def test_a_moving_code_works_once_and_shuts_out_the_old_device(room):
    old = room.join()
    old.send("taps", "tap")
    room.server.call(lambda: room.classroom.lock(True))
    code = room.server.call(lambda: room.classroom.move(room.pupil("Pupil 1")))
    assert "1 taps" in room.connect(code=code.lower()).text()
    assert last_words(old) == room.connect(token=old.greeting["welcome"]).greeting["why"] == "moved"
    assert room.connect(code=code).greeting["why"] == "code"
    assert room.classroom.present == {room.pupil("Pupil 1").id}


def test_a_moving_code_runs_out(tmp_path, monkeypatch):
    monkeypatch.setattr("sheepwidgets.room.classroom.MOVING_SECONDS", 0)
    with quiet_room(tmp_path) as classroom:
        code = classroom.move(classroom.join("Pupil 1"))
        classroom.settle(lambda: not classroom.moving)
        with pytest.raises(Refused):
            Entrance(classroom).let_in({"code": code}, "")


def test_only_the_teachers_token_reaches_the_teachers_screens(room):
    register = room.classroom.register
    for phone in room.join(), room.connect(token=register.projectors_token):
        phone.send("key", "tap")
        assert register.teachers_token not in "".join(phone.heard)
    teacher = room.connect(token=register.teachers_token)
    teacher.send("key", "tap")
    assert "1 taps" in teacher.text("key")


def test_after_many_wrong_codes_every_code_waits_and_the_right_one_gets_in(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    now = 0
    with quiet_room(tmp_path) as classroom:
        entrance, right = Entrance(classroom), {"code": classroom.code, "name": "Pupil 1"}
        for _ in range(61):
            assert entrance.delay_for(right) == 0
            with pytest.raises(Refused):
                entrance.let_in({"code": "OOOOOO"}, "one address")
        assert entrance.delay_for(right) == entrance.delay_for({"code": "OOOOOO"}) == 2
        assert entrance.delay_for({"token": entrance.let_in(right, "one address").token}) == 0
        now = 3
        assert entrance.delay_for(right) == 0


def test_one_address_cannot_fill_the_room(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PUPILS_OF_AN_ADDRESS", 2)
    monkeypatch.setattr(limits, "MOST_PUPILS", 3)
    with quiet_room(tmp_path) as classroom:
        entrance, hello = Entrance(classroom), {"code": classroom.code, "name": "Pupil"}
        for address in "aaAbC":
            if address.islower():
                entrance.let_in(hello, address)
            else:
                with pytest.raises(Refused, match="full"):
                    entrance.let_in(hello, address.lower())


def test_the_page_is_compressed_and_strict_and_tells_no_code(room):
    _, headers, page = fetch(room, f"/{room.code}")
    assert page == fetch(room, "/OOOOOO")[2] == fetch(room, "/")[2] and b"{{lang}}" not in page
    assert "default-src 'none'; script-src 'self';" in headers["Content-Security-Policy"]
    packed, script = fetch(room, "/room.js", **{"Accept-Encoding": "gzip"})[2], fetch(room, "/room.js")[2]
    assert gzip.decompress(packed) == script and len(packed) < len(script) / 2
    assert {fetch(room, path)[0] for path in ("/room.json", "/../room/room.json", "/%2e%2e/x")} == {404}


def test_another_site_gets_neither_the_page_nor_a_socket(room):
    assert fetch(room, "/", Host="other.example")[0] == 403
    assert fetch(room, "/", Host=f"localhost:{room.port}")[0] == 200
    for claim in [
        {"origin": "http://other.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"origin": "http://other.example", "host": "other.example"},
    ]:
        with pytest.raises(WebSocketBadStatusException, match="403"):
            create_connection(f"ws://127.0.0.1:{room.port}/socket", **claim)


@pytest.mark.parametrize("host", ["room.example", None])
def test_behind_a_proxy_the_public_address_is_the_rooms_own(host):
    with counting_room(address="https://room.example") as room:
        assert room.classroom.url == f"https://room.example/{room.code}"
        socket = create_connection(
            f"ws://127.0.0.1:{room.port}/socket", origin="https://room.example", host=host
        )
        socket.send(json.dumps({"code": room.code, "name": "Pupil 1"}))
        assert "welcome" in json.loads(socket.recv())
        socket.shutdown()
