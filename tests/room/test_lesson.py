"""A live lesson, at pages with no socket."""

import csv
import json
from contextlib import contextmanager
from fractions import Fraction
from threading import Event

import pytest

import sheepwidgets as sw
from sheepwidgets.course.notebook import as_notebook
from sheepwidgets.gradebook.answers import AnswerColumn
from sheepwidgets.room.lesson.activity import LiveLesson
from sheepwidgets.widgets.workbook import outline_of
from tests.room.phones import Seated, quiet_room

NOTEBOOK = [
    ("markdown", "# Sevens\n\n<!-- HIDDEN remark -->"),
    ("code", 'import sheepwidgets as sw\nbook = sw.Workbook("Sevens")\ntotal = sw.dice("2d6").total\nbook'),
    ("markdown", "## First\n\nRoll **two** dice."),
    ("markdown", "For the teacher: HIDDEN note"),
    ("code", 'book.add(sw.Exercise("A seven?", total == 7, solution="EARNED by six cases", id="seven"))'),
    ("markdown", "<details><summary>The solution</summary>UNFOLDED</details>"),
    (
        "markdown",
        "More.\n\n<details><summary>For the teacher</summary>HIDDEN</details>\n\n## Second\n\nGo on.",
    ),
    ("code", 'book.add(sw.Exercise("Tickets?", 13983816, solution="HIDDEN", id="tickets"))'),
    ("code", 'book.add(sw.play("pig"), id="game")'),
    ("code", "sw.OddsTable(total)"),
    ("code", "book.key()"),
    ("code", 'sw.Room(book, host="127.0.0.1", port=0)'),
]


class Taught:
    def __init__(self, room, book):
        self.room, self.lesson = room, LiveLesson(outline_of(book), room)
        self.teacher = Seated(self.lesson.teachers_page())
        self.projector = Seated(self.lesson.projectors_page())

    def join(self, name):
        known = [pupil for pupil in self.room.pupils.values() if pupil.name == name]
        return Seated(self.lesson.page_of(known[0] if known else self.room.join(name)))

    def order(self, act, value):
        self.teacher.send("controls", act, value)
        self.room.settle()

    def cells(self):
        self.room.settle()
        return [
            cell["data-cell-state"]
            for cell in self.teacher.having("grid", "data-cell-state")
            if "title" in cell
        ]


@contextmanager
def teaching(book, folder):
    with quiet_room(folder / "room") as room:
        yield Taught(room, book)


def own_lesson(folder, cells):
    (folder / "own.ipynb").write_text(as_notebook(cells), "utf-8")
    return sw.lesson(folder / "own.ipynb")


@pytest.fixture
def book(tmp_path):
    return own_lesson(tmp_path, NOTEBOOK)


@pytest.fixture
def taught(book, tmp_path):
    with teaching(book, tmp_path) as taught:
        yield taught


def _markdown_of(section):
    prose = [piece for block in section.blocks.values() if isinstance(block, list) for piece in block]
    return [piece for piece in prose if isinstance(piece, str)]


def answer(phone, name, typed):
    return phone.send(f"part-{name}", "answer", json.dumps({"typed": typed}))


def test_a_pupil_has_one_section_at_a_time_and_sees_their_progress(taught):
    phone = taught.join("Pupil 1")
    assert "Roll" in phone.text() and "0 of 2 done" in phone.text() and "Tickets" not in phone.text()
    assert list(phone.feed.page.screens.made) == ["seven"]
    answer(phone, "seven", "1/6")
    assert "1 of 2 done" in phone.text("top")
    phone.send("foot", "turn", "1")
    assert "Tickets" in phone.text() and "part-seven" not in phone.blocks


def test_no_key_note_or_unearned_solution_is_sent(taught):
    solver, other = taught.join("Pupil 1"), taught.join("Pupil 2")
    answer(solver, "seven", "1/6")
    for typed in ("1/2", "1/3", "1/4", "1/6"):
        answer(taught.projector, "seven", typed)
    taught.room.settle()
    assert "1 of 2 answered" in taught.projector.text()
    taught.order("hold", "on")
    taught.order("turn", "1")
    assert "EARNED" in "".join(solver.heard) and "UNFOLDED" in "".join(solver.heard)
    for phone in (other, taught.projector):
        assert "Tickets" in phone.text()
        for secret in ("HIDDEN", "EARNED", "UNFOLDED", "13983816", "Pupil 1"):
            assert secret not in "".join(phone.heard)


def test_work_is_on_disk_before_its_answer_is_sent(taught, tmp_path):
    phone, on_disk = taught.join("Pupil 1"), []
    [file], hear = (tmp_path / "room" / "work").iterdir(), phone.hear
    phone.hear = lambda text: (hear(text), '"answers"' in text and on_disk.append(file.read_text("utf-8")))
    answer(phone, "seven", "1/11")
    assert json.loads(on_disk[0])["entries"]["seven"]["attempts"] == ["1/11"]


def test_work_place_and_pause_come_back_with_the_room(book, tmp_path):
    with teaching(book, tmp_path) as first:
        phone = first.join("Pupil 1")
        answer(phone, "seven", "1/6")
        phone.send("top", "turn", "1")
        phone.send("part-game", "move", phone.having("part-game", "data-move")[0]["data-move"])
        played = phone.feed.page.screens.made["game"].snapshot()
        first.order("pause", "on")
    with teaching(sw.lesson(tmp_path / "own.ipynb"), tmp_path) as again:
        assert again.cells() == ["right", "untried", "move"]
        phone = again.join("Pupil 1")
        assert "paused" in phone.about
        again.order("pause", "off")
        assert "1 of 2 done" in phone.text("top")
        assert phone.feed.page.screens.made["game"].snapshot() == played


def test_a_pause_holds_before_the_phone_has_heard_of_it(taught):
    phone = taught.join("Pupil 1")
    taught.teacher.send("controls", "pause", "on")
    answer(phone, "seven", "1/6")
    assert taught.cells() == ["untried"] * 3
    assert "paused" in phone.about


def test_a_game_that_a_pause_stopped_goes_on_after_it(taught):
    phone = taught.join("Pupil 1")
    phone.send("top", "turn", "1")
    while phone.frames["part-game"]["wait"] is None:
        phone.send("part-game", "move", phone.having("part-game", "data-move")[-1]["data-move"])
    taught.order("pause", "on")
    stopped = phone.frames["part-game"]["revision"]
    phone.send("part-game", "advance")
    assert phone.frames["part-game"]["revision"] == stopped
    taught.order("pause", "off")
    taught.room.settle(lambda: phone.frames["part-game"]["revision"] > stopped)


def test_a_bot_thinks_aside_and_its_fault_is_shown(tmp_path):
    may_answer = Event()

    def slow(view, moves):
        assert may_answer.wait(20)
        return moves[-1]

    book = sw.Workbook("Bots", file=tmp_path / "teacher.json")
    book.add(sw.play("pig", [slow, "You"]), id="slow")
    book.add(sw.play("pig", [lambda view, moves: 1 / 0, "You"]), id="broken")
    with teaching(book, tmp_path) as taught:
        phone = taught.join("Pupil 1")
        match = phone.feed.page.screens.made["slow"].match
        phone.send("part-slow", "advance")
        phone.send("part-broken", "advance")
        taught.room.settle(lambda: "ZeroDivisionError" in phone.text("part-broken"))
        assert not match.history
        may_answer.set()
        taught.room.settle(lambda: match.history)
        assert match.history[0].who == 0


def test_a_held_class_follows_the_teacher_and_stays_there_when_let_go(taught):
    phone = taught.join("Pupil 1")
    taught.order("turn", "1")
    assert phone.about["place"] == "0"
    taught.order("hold", "on")
    phone.send("top", "turn", "0")
    answer(phone, "seven", "1/6")
    assert phone.about["place"] == taught.join("Pupil 2").about["place"] == "1"
    assert set(taught.cells()) == {"untried"}
    taught.order("hold", "off")
    assert phone.about["place"] == "1"
    phone.send("top", "turn", "0")
    assert phone.about["place"] == "0"


def test_a_phone_gets_no_saved_game(taught):
    phone = taught.join("Pupil 1")
    phone.send("top", "turn", "1")
    for act in ("save", "save it"):
        assert "download" not in phone.send("part-game", act)


def test_the_grid_marks_only_what_changed_and_names_each_questions_slip(taught, monkeypatch):
    phones = [taught.join(f"Pupil {n}") for n in (1, 2, 3)]
    for phone in phones[:2]:
        answer(phone, "seven", "1/11")
    phones[2].send("part-seven", "draft answer", json.dumps({"typed": "1/"}))
    assert taught.cells()[::3] == ["stuck", "stuck", "untried"]
    read, marked = AnswerColumn.read, []
    monkeypatch.setattr(
        AnswerColumn, "read", lambda column, entry: marked.append(entry) or read(column, entry)
    )
    phones[0].send("top", "turn", "1")
    answer(phones[0], "tickets", "49")
    assert taught.cells()[:2] == ["stuck", "stuck"]
    assert len(marked) == 1
    assert "2 pupils" in taught.teacher.text("grid") and "answered “49”" in taught.teacher.text("grid")
    taught.teacher.send("grid", "cell", "3")
    answer(phones[1], "seven", "6/36")
    assert taught.cells()[3] == "late"
    assert "6/36" in taught.teacher.text("grid")


def test_the_files_and_the_spreadsheet_are_those_of_handed_in_work(taught, book, monkeypatch):
    answer(taught.join("Pupil 1"), "seven", "1/6")
    taught.join("=Pupil 2").send("part-seven", "draft answer", json.dumps({"typed": "1/2"}))
    collected = book.collect(taught.lesson.handed_in())
    assert (len(collected.pupils), collected.problems) == (2, [])
    live = taught.teacher.send("grid", "csv")["download"]["text"].removeprefix("\ufeff")
    timeless = [
        [[c for c in row if not c.endswith("+00:00")] for row in csv.reader(text.splitlines())]
        for text in (live, collected.to_csv())
    ]
    assert timeless[0] == timeless[1]


def test_pupil_and_teacher_hear_that_work_could_not_be_saved(taught, tmp_path):
    phone = taught.join("Pupil 1")
    (tmp_path / "room" / "work").rename(tmp_path / "moved")
    (tmp_path / "room" / "work").touch()
    answer(phone, "seven", "1/6")
    assert taught.cells()[0] == "right"
    assert "could not save" in phone.text() and "could not be saved" in taught.teacher.text("controls")


def test_what_is_no_screen_is_shown_or_named(tmp_path):
    (tmp_path / "a die.png").write_bytes(b"die")
    cells = [
        *NOTEBOOK[:2],
        ("markdown", "![Here](a%20die.png) ![](lost.png)"),
        ("code", 'print("<b>printed</b>")\nsw.P(total == 7)'),
        ("code", 'sw.tournament("pig", [sw.bot("pig"), sw.bot("pig")], games=2)'),
        ("code", "import ipywidgets as w\nw.HBox([sw.OutcomeGrid(total), w.IntSlider()])"),
        ("code", 'book.add(sw.Exercise("Never shown?", 3));'),
        ("code", 'display(book.add(sw.Exercise("Shown?", 4)), sw.Room(book, host="127.0.0.1", port=0))'),
    ]
    with teaching(own_lesson(tmp_path, cells), tmp_path) as taught:
        phone = taught.join("Pupil 1")
        for shown in ("<b>printed</b>", "IntSlider", "lost.png", "Never shown?", "Shown?"):
            assert shown in phone.text()
        assert '"mfrac"' in "".join(phone.heard) and "data:image/svg+xml" in "".join(phone.heard)
        assert "data:image/png;base64,ZGll" in "".join(phone.heard)
        assert any(name.startswith("part-shown") for name in phone.blocks)
        assert "IntSlider" in taught.teacher.text("controls")


def test_a_plain_workbook_has_pages_and_none_of_the_teachers_answers(tmp_path):
    book = sw.Workbook("Plain", file=tmp_path / "teacher.json")
    for n in range(1, 8):
        book.add(sw.Exercise(f"What is {n}/8?", Fraction(n, 8))).answer(f"{n}/8")
    with teaching(book, tmp_path) as taught:
        phone = taught.join("Pupil 1")
        assert "0 of 7 done" in phone.text("top")
        phone.send("top", "turn", "1")
        phone.send(phone.blocks[1], "answer", json.dumps({"typed": "6/8"}))
        assert taught.cells() == ["untried"] * 5 + ["right", "untried"]


@pytest.mark.parametrize(("number", "lang"), [(n, ("en", "fr")[n % 2]) for n in range(1, 13)])
def test_each_of_our_lessons_is_whole_on_its_pages(number, lang, tmp_path):
    with teaching(sw.lesson(number, lang=lang, teacher=True), tmp_path) as taught:
        phone, read = taught.join("Pupil 1"), ""
        taught.order("hold", "on")
        assert len(taught.lesson.outline.sections) == 6
        assert "<details" not in str([b for s in taught.lesson.outline.sections for b in _markdown_of(s)])
        for place in range(6):
            taught.order("turn", str(place))
            assert set(phone.blocks) <= set(phone.frames)
            read += phone.text() + taught.projector.text()
        for words in (
            "Run All",
            "For the teacher",
            "Pour le professeur",
            "Hand in",
            "Rendre",
            "only a notebook",
            "seul un",
        ):
            assert words not in read


@pytest.mark.parametrize("left", [b"", b'{"version": 1, "ke', bytes(40)], ids=["empty", "cut", "zeros"])
def test_damaged_shares_come_back_from_the_pupils_own_work(tmp_path, left):
    asking = [
        ("code", 'book.add(sw.Predict("A seven?", total == 7), id="guess")'),
        ("code", 'book.add(sw.ClassData(None, total), id="rolls")'),
    ]
    book = own_lesson(tmp_path, [*NOTEBOOK[:2], *asking])
    with teaching(book, tmp_path) as taught:
        phone = taught.join("Pupil 1")
        phone.send("part-guess", "commit", '{"typed": "25%"}')
        phone.send("part-rolls", "type", '{"results": "7 2 12"}')
    shares = {file: file.read_bytes() for file in tmp_path.glob("room/together/*/*.json")}
    assert len(shares) == 2
    for file in shares:
        file.write_bytes(left)
    with teaching(book, tmp_path) as taught:
        taught.join("Pupil 1")
        taught.room.settle()
        assert "1 of 1 has guessed" in taught.projector.text("part-guess")
    for file, whole in shares.items():
        assert (file.read_bytes(), file.with_suffix(".unreadable").read_bytes()) == (whole, left)
