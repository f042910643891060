"""A bad phone is dropped, and the others go on."""

import json
import random
import socket
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from websocket import create_connection

import sheepwidgets as sw
from sheepwidgets.room.serving import limits
from sheepwidgets.widgets.room import server_of
from tests.room.opened import Opened, counting_room, last_words
from tests.room.phones import elements


@pytest.fixture
def room(capfd, caplog):
    with counting_room() as room:
        other = room.join("Pupil 9")
        yield room
        other.send("taps", "tap")
        assert "1 taps" in other.text()
    assert capfd.readouterr() == ("", "") and not caplog.records


@pytest.mark.parametrize(
    "sent", ["{", "[]", "[" * 100_000, "1" * 9999, json.dumps({"value": "x" * 256_000})], ids=len
)
def test_what_is_no_message_drops_its_phone(room, sent):
    phone = room.join()
    with suppress(ConnectionError):
        phone.socket.send(sent)
    assert last_words(phone) is None and room.faults() == ""


@pytest.mark.parametrize("kind", ["send", "ping"])
def test_a_flood_is_dropped(room, monkeypatch, kind):
    monkeypatch.setattr(limits, "MESSAGES", (20, 0.01))
    phone = room.join()
    with suppress(ConnectionError):
        for _ in range(40):
            getattr(phone.socket, kind)('{"ping":1}')
    assert last_words(phone) is None


def test_a_phone_that_reads_nothing_is_dropped(room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_UNSENT_BYTES", 2_000_000)
    room.join()
    pupil = room.pupil("Pupil 1")
    screen = room.server.activity.pages[pupil.id].blocks()["taps"]
    for turn in range(100):
        screen.note = f"{turn}" + "x" * 1_000_000
        room.server.call(screen.changed)
        if pupil.id not in room.classroom.present:
            break
    assert pupil.id not in room.classroom.present and room.faults() == ""


def test_idle_connections_make_way_for_a_pupil(room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STRANGERS", 5)
    with ExitStack() as stack:
        idle = [stack.enter_context(socket.create_connection(("127.0.0.1", room.port), 20)) for _ in range(9)]
        assert "welcome" in room.join().greeting and idle[0].recv(1) == b""
        monkeypatch.setattr(limits, "STRANGERS_SECONDS", -1)
        room.server.call(room.server.listener.drop_lingerers)
        assert idle[-1].recv(1) == b""


def test_a_flood_of_guesses_from_their_own_address_does_not_push_a_pupil_out(room, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STRANGERS", 5)
    monkeypatch.setattr(limits, "GUESS_SECONDS", 0.5)
    for _ in range(70):
        if room.server._phones.entrance.delay_for({"code": "OOOOOO"}):
            break
        room.connect(code="OOOOOO")

    def ask(code):
        phone = create_connection(f"ws://127.0.0.1:{room.port}/socket", 20, origin=room.address)
        stack.callback(phone.shutdown)
        phone.send(json.dumps({"code": code, "name": "Pupil 1"}))
        return phone

    with ExitStack() as stack:
        pupil = ask(room.code)
        for _ in range(20):
            ask("OOOOOO")
        assert "welcome" in json.loads(pupil.recv())


def test_a_fourth_tab_closes_the_first(room):
    first = room.join()
    for _ in range(3):
        room.connect(token=first.greeting["welcome"])
    assert last_words(first) == "replaced" and len(room.classroom.present) == 2


def test_a_fault_goes_to_the_log_and_not_to_the_notebook(room, monkeypatch):
    monkeypatch.setattr(room.server.activity, "page_of", lambda pupil: 1 / 0)
    room.server.post([].pop)
    assert room.join().greeting["why"] == "fault"
    assert "ZeroDivisionError" in room.faults() and "IndexError" in room.faults()


def test_a_message_that_is_sent_again_is_done_once_even_after_a_restart():
    with counting_room() as room:
        phone = room.join()
        phone.socket.send(json.dumps(message := phone.message("taps", "tap")))
        phone.until(lambda: message["id"] in phone.answers)
    with counting_room() as room:
        phone = room.connect(token=phone.greeting["welcome"])
        phone.socket.send(json.dumps(message))
        phone.send("taps", "tap")
        assert message["id"] in phone.answers and "2 taps" in phone.text()


ODD = [
    None,
    True,
    -1,
    10**30,
    1e308,
    "",
    " ",
    "\ud800",
    "\0",
    "<script>",
    "../../planted",
    "é" * 5000,
    [],
    {},
]
ODD += [[[]], {"act": "look"}, "0", "1", "on", "9" * 30, '{"a": "\\ud800"}', '{"answer": "1/0"}', "__class__"]


def verbs():
    """Every action of any screen, the teacher's too."""
    files = Path(sw.__file__).parent.rglob("*.py")
    words = (word for file in files for word in file.read_text("utf-8").split() if word.startswith("do_"))
    return sorted({word[3:].partition("(")[0] for word in words})


def some_message(luck, phone, acts):
    block = luck.choice(phone.blocks)
    offered = [each[1] for each in elements(phone.frames[block]["scene"]) if "data-act" in each[1]]
    if offered and luck.random() < 0.5:
        button = luck.choice(offered)
        message = phone.message(block, button["data-act"], button.get("data-value", button.get("value", "")))
    else:
        message = phone.message(luck.choice([block] * 5 + ["door"]), luck.choice(acts), str(luck.choice(ODD)))
    if luck.random() < 0.4:
        message[luck.choice(["to", "act", "value", "revision", "token", "code", "name"])] = luck.choice(ODD)
    return message


@pytest.mark.parametrize("what", ["lesson", "volle-wolle"])
def test_seeded_fuzzing_breaks_nothing_and_gains_nothing(what, capfd, caplog, monkeypatch):
    monkeypatch.setattr(limits, "GUESS_SECONDS", 0)
    luck, acts = random.Random(20), verbs()
    Path("planted").write_text("a planted secret")
    made = (
        sw.Room(sw.lesson(1), host="127.0.0.1")
        if what == "lesson"
        else sw.Room(what, seed=1, host="127.0.0.1")
    )
    room = Opened(server_of(made))
    try:
        register, other = room.classroom.register, room.join("Pupil 9")
        for _ in range(60):
            hello = {part: luck.choice(ODD) for part in luck.sample(["token", "code", "name", "device"], 2)}
            assert room.connect(**hello).greeting["why"] in ("token", "code")
        phone = room.join("<b>\ud800=1+1", device=luck.choice(ODD))
        for _ in range(400):
            phone.socket.send(json.dumps(message := some_message(luck, phone, acts)))
            phone.until(
                lambda sent=message: sent["id"] in phone.answers and set(phone.blocks) <= set(phone.frames)
            )
        assert "frame" in other.send(other.blocks[0], "look")
        heard = "".join(phone.heard)
        for secret in (
            register.teachers_token,
            register.projectors_token,
            other.greeting["welcome"],
            "planted secret",
        ):
            assert secret not in heard
        assert len(register.pupils) == 2 and not register.is_locked and not room.classroom.moving
    finally:
        room.close()
    assert room.faults() == "" and capfd.readouterr() == ("", "") and not caplog.records
    assert {path.name for path in Path().iterdir()} == {".sheepwidgets", "planted"}
