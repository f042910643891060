"""A room from end to end, in each engine at a phone's size: every game to its score, and a live lesson."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from selenium.webdriver import Keys

import sheepwidgets as sw
from sheepwidgets.screens.table.settings import PACES
from tests.browser.phone_window import ENGINES, WIDTH, ChromiumWindow, phone_window
from tests.room.own_lesson import ANSWER, CHOICE_SOLUTION, NOTES, SOLUTION, write_lesson
from tests.room.phones import Connected
from tests.room.taps import buttons, moves, state_of
from tests.room.wifi import wifi_to

FEW_TILES = "[ordinary]\n" + "".join(f't{n} = {{ a = "KKKK", b = "VVVV" }}\n' for n in range(1, 7))
SHORT = {"volle-wolle": {"rounds": 1}, "dogs-life": {"rounds": 1}, "wooly-bully": {"tiles": "few.toml"}}
TABLE, GRID = "[data-block=table]", "[data-block=grid]"
MOVES = f"{TABLE} >> .board [data-move]"
# Not every tap sends a move: the page ignores the second of two quick ones on one spot.
WATCH_MOVES = """const { send } = WebSocket.prototype;
WebSocket.prototype.send = function (text) {
    const { act, id } = JSON.parse(text);
    if (act === "move") window.answered = new Promise((done) => {
        this.addEventListener("message", ({ data }) => JSON.parse(data).answers === id && done());
    });
    send.call(this, text);
}"""


@pytest.fixture(scope="module", params=ENGINES)
def window(request, lab):
    with phone_window(request.param, lab.browser) as opened:
        yield opened


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def enter(room, **hello):
    return closing(Connected(room.url.rpartition("/")[0], **hello))


def teachers(room):
    return enter(room, token=room.teachers_link.partition("#")[2])


def join(window, url, name):
    window.open(url)
    window.click("[name=name]")
    window.type(name + Keys.ENTER)


def sees(window, text, where="main"):
    window.until(
        "all(arguments[0]).some((one) => one.textContent.includes(arguments[1]))", f"{where} >> .scene", text
    )


def play_on(phone):
    while state_of(phone) != "over":
        if phone.frames["table"]["wait"] is not None:
            phone.send("table", "advance")
        elif state_of(phone) == "yours":
            phone.send(*moves(phone)[0])
        else:
            phone.hear(phone.socket.recv())


def take_turns(window):
    """Gives the number of tries at a move."""
    window.run(WATCH_MOVES)
    for taps in range(60):
        table = window.until(
            "all(arguments[0])[0]?.dataset.state", f"{TABLE} >> [data-state=yours], [data-state=over]"
        )
        assert window.run("return document.body.scrollWidth") <= WIDTH
        if table == "over":
            return taps
        if window.count(f"{TABLE} >> [data-piece][data-first]"):
            for control in "[data-piece][data-first]", "[data-place=next]", "[data-place=lay]":
                window.click(f"{TABLE} >> {control}")
        elif window.run("return all(arguments[0]).some((one) => one.checkVisibility())", MOVES):
            window.click(MOVES)
        else:
            window.click(f"{TABLE} >> .board details:has([data-move]) summary")
        window.run("return window.answered")
    raise AssertionError("The game does not end.")


@pytest.mark.parametrize("game", SHORT)
def test_a_game_is_played_to_its_end_against_another_phone(window, game, tmp_path, monkeypatch):
    monkeypatch.setitem(PACES, "normal", 0.01)
    (tmp_path / "few.toml").write_text(FEW_TILES, "utf-8")
    with (
        ThreadPoolExecutor(1) as aside,
        closing(sw.Room(game, 2, seed=1, options=SHORT[game], host="127.0.0.1", port=0)) as room,
        teachers(room) as teacher,
        enter(room, code=room.code, name="Pupil 2") as other,
    ):
        other.send("lobby", "sit", "1")
        join(window, room.url, "Élève 1")
        window.click("main >> [data-act=sit]")
        teacher.until(lambda: len(buttons(teacher, "free")) == 2)
        teacher.send("lobby", "start")
        other.until(lambda: "table" in other.frames)
        rival = aside.submit(play_on, other)

        assert take_turns(window) > 0
        rival.result()
        sees(window, "Pupil 2", TABLE)
        assert window.errors == []
        window.open("about:blank")


def test_a_lesson_goes_on_through_a_reload_and_a_dropped_connection(window, lab, tmp_path):
    with (
        closing(sw.Room(sw.lesson(write_lesson(tmp_path)), host="127.0.0.1", port=0)) as room,
        wifi_to(room.url) as wifi,
        closing(lab.browser.new_context(viewport={"width": 1280, "height": 720})) as laptop,
    ):
        teacher, projector = ChromiumWindow(laptop.new_page()), ChromiumWindow(laptop.new_page())
        teacher.open(room.teachers_link)
        projector.open(room.projectors_link)
        sees(projector, room.code)
        join(window, wifi.url, "Élève 1")
        sees(teacher, "Élève 1", GRID)
        window.click("[data-block=foot] >> [data-act=turn][data-value='1']")
        window.click("[data-block=part-which] >> [data-act=pick][data-value='2']")
        sees(window, CHOICE_SOLUTION)

        window.open(wifi.url)
        sees(window, CHOICE_SOLUTION)
        window.click("[data-block=part-red] >> input")
        wifi.fail()
        window.until("all('#status')[0].textContent")
        window.type(ANSWER + Keys.ENTER)
        wifi.come_back()
        sees(window, SOLUTION)
        teacher.until("all(arguments[0]).length === 2", f"{GRID} >> tbody [data-cell-state=right]")

        teacher.page.locator("[data-block=controls] [data-act=pause]").click()
        window.until("!all('#pause')[0].hidden")
        shown = projector.run("return all('main >> .scene').map((one) => one.textContent).join()")
        assert SOLUTION not in shown and NOTES not in shown
        assert window.errors == teacher.errors == projector.errors == []
        window.open("about:blank")
