"""A phone's page through a bad connection, and the teacher's page in JupyterLab."""

import json

import pytest
from playwright.sync_api import expect

from sheepwidgets.room.server import open_room
from sheepwidgets.room.serving.network import Place
from sheepwidgets.room.serving.plan import Plan
from sheepwidgets.scene import el
from sheepwidgets.scene.controls import act_button
from sheepwidgets.scene.messages import when_fresh
from sheepwidgets.scene.page import FixedPage
from sheepwidgets.scene.screen import Preferences, Screen

# A network that loses what the phone sends, or what it is sent.
LOSSY = """window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        window.line = this;
        this.addEventListener("message", (event) => this.isDeaf && event.stopImmediatePropagation());
    }
    send(text) { this.isMute || super.send(text); }
}"""


class Tally(Screen):
    def __init__(self, done):
        super().__init__(Preferences())
        self.done = done

    def scene(self):
        form = el("form", el("input", name="answer"), data_submit="answer")
        buttons = [act_button(act, "", act) for act in ("tap", "play")]
        return el("section.table", el("output", str(len(self.done))), buttons, form)

    def do_tap(self, message):
        self.done.append(message.act)
        self.revision += 1

    do_play = when_fresh(do_tap)


class Tallies(FixedPage):
    """An activity, and its one page."""

    is_shown, paused = True, None

    def turn(self, is_shown, paused=None):
        self.is_shown, self.paused = is_shown, paused
        self.changed()

    def blocks(self):
        return super().blocks() if self.is_shown else {}

    def about(self):
        return {"paused": self.paused}

    def page_of(self, pupil):
        return self

    def teachers_page(self):
        return FixedPage({})

    projectors_page = teachers_page

    def title(self):
        return "Tallies"

    def remove(self, pupil=None):
        pass

    close = remove


@pytest.fixture
def phone(lab):
    with lab.browser.new_context(viewport={"width": 360, "height": 640}) as context:
        context.add_init_script(LOSSY)
        yield context.new_page()


def test_a_phone_loses_nothing_and_does_nothing_twice(phone, tmp_path):
    done = []
    plan = Plan(lambda classroom: Tallies({"tally": Tally(done)}), "fr")
    server = open_room(tmp_path, Place("127.0.0.1"), plan)
    count, tap = phone.locator("output"), phone.locator("[data-act=tap]")
    try:
        phone.goto(server.classroom.address)
        phone.get_by_label("Code").fill("nope")
        phone.get_by_label("Votre nom").fill("<b>Pupil 1")
        phone.keyboard.press("Enter")
        expect(phone.locator("#refusal")).to_contain_text("code")
        phone.get_by_label("Code").fill(server.classroom.code.lower())
        phone.keyboard.press("Enter")
        expect(phone.locator("footer b")).to_have_text("<b>Pupil 1")

        phone.evaluate("line.isDeaf = true")
        tap.click()
        phone.evaluate("line.isMute = true")
        tap.click()
        phone.locator("[name=answer]").fill("3/8")
        phone.reload()
        expect(count).to_have_text("2")
        expect(phone.locator("[name=answer]")).to_have_value("3/8")

        # The teacher turns the page and pauses it while the phone is away.
        phone.evaluate("line.isMute = true")
        phone.locator("[name=answer]").fill("5/8")
        server.call(lambda: server.activity.turn(is_shown=False, paused="Regardez"))
        expect(phone.locator("#pause")).to_have_text("Regardez")
        server.call(lambda: server.activity.turn(is_shown=False))
        phone.reload()
        expect(phone.locator("footer")).to_be_visible()
        server.call(lambda: server.activity.turn(is_shown=True))
        expect(phone.locator("[name=answer]")).to_have_value("5/8")

        # A move that waits through a restart is played, though the revisions begin again.
        phone.evaluate("line.isMute = true")
        phone.locator("[data-act=play]").click()
        server.close()
        expect(phone.locator("#refusal")).to_contain_text("fermée")
        server = open_room(tmp_path, Place("127.0.0.1"), plan)
        expect(count).to_have_text("3")
        assert done == ["tap", "tap", "play"]

        (pupil,) = server.classroom.pupils.values()
        server.call(lambda: server.classroom.remove(pupil))
        expect(phone.locator("#refusal")).to_be_visible()
        expect(count).to_have_count(0)
        code = server.call(lambda: server.classroom.move(pupil))
        phone.goto(f"{server.classroom.address}/{code}")
        expect(count).to_have_text("3")
    finally:
        server.close()


def test_the_notebook_shows_the_room_live_and_saves_none_of_its_secrets(notebook, phone):
    opening = "import sheepwidgets as sw\nroom = sw.Room('pig', host='127.0.0.1', port=0)\nroom"
    nb = notebook([opening], save_widget_state=True)
    door, url = nb.output(0).locator("[data-block=door]"), nb.run("print(room.url)").strip()
    code = url.rpartition("/")[2]
    expect(door.locator(".code")).to_have_text(code)
    phone.goto(url)
    phone.get_by_label("Your name").fill("Pupil 1")
    phone.keyboard.press("Enter")
    expect(door.locator(".name.here")).to_contain_text("Pupil 1")
    projectors_token = door.locator("a").first.get_attribute("href").partition("#")[2]

    nb.reload()
    door.locator("[data-act=lock]").click()
    expect(door.locator(".way")).to_contain_text(code)
    saved = json.dumps(nb.save())
    assert "Run this cell to open the room" in saved
    assert [secret for secret in ("Pupil 1", code, projectors_token) if secret in saved] == []
    nb.run("room.close()")
    expect(phone.locator("#refusal")).to_contain_text("closed")
