import re

import pytest
import segno

import sheepwidgets as sw
from sheepwidgets.room.door.teachers import doors
from sheepwidgets.scene.page import FixedPage
from tests.room.phones import Seated, quiet_room


class Projected(FixedPage):
    is_begun = False

    def about(self):
        return {"begun": self.is_begun}


@pytest.fixture
def room(tmp_path):
    with quiet_room(tmp_path) as room:
        room.addresses = ["http://192.0.2.5:8642", "http://198.51.100.7:8642"]
        room.projected = Projected({})
        room.teacher, room.projector = (
            Seated(FixedPage({"door": door})) for door in doors(room, room.projected)
        )
        yield room


def dark_squares(phone):
    (path,) = phone.having("door", "shape-rendering")
    runs = re.findall(r"M(\d+) (\d+)h(\d+)", path["d"])
    return {(int(x) + step, int(y)) for x, y, length in runs for step in range(int(length))}


def squares_of(link):
    rows = segno.make_qr(link, error="m").matrix_iter(border=4)
    return {(x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark}


def is_folded(phone):
    return not phone.having("door", "shape-rendering")


def test_choosing_another_address_changes_both_qr_codes(room):
    assert dark_squares(room.projector) == squares_of(f"http://192.0.2.5:8642/{room.code}")
    room.teacher.send("door", "address", "http://198.51.100.7:8642")
    room.teacher.send("door", "address", "http://elsewhere.example")
    room.settle()
    for phone in room.teacher, room.projector:
        assert dark_squares(phone) == squares_of(f"http://198.51.100.7:8642/{room.code}")


def test_when_nobody_comes_the_teacher_is_told_what_to_try(room):
    assert "hotspot" not in room.teacher.text()
    room.settle()
    for remedy in "198.51.100.7:8642", "firewall", "hotspot", "sheepwidgets room", "sheepwidgets site":
        assert remedy in room.teacher.text()


def test_the_projector_has_no_name_no_token_and_no_power(room):
    pupil = room.join("Pupil 1")
    room.teacher.send("door", "move", pupil.id)
    for act, value in ("lock", "on"), ("remove", pupil.id), ("stay", pupil.id):
        room.projector.send("door", act, value)
    room.settle()
    assert not room.is_locked
    assert "1 here" in room.projector.text()
    for secret in pupil.name, room.moving[pupil.id], room.register.teachers_token:
        assert secret not in "".join(room.projector.heard)


@pytest.mark.parametrize("cause", ["locked", "begun", "no more newcomers"])
def test_the_door_folds_to_a_line_that_keeps_the_address_and_the_code(room, cause):
    room.settle()
    assert not is_folded(room.projector)
    if cause == "locked":
        room.teacher.send("door", "lock", "on")
    elif cause == "begun":
        room.projected.is_begun = True
        room.projected.changed()
    else:
        room.join("Pupil 1")
    room.settle()
    assert is_folded(room.projector)
    assert "192.0.2.5:8642" in room.projector.text()
    assert room.code in room.projector.text()
    room.teacher.send("door", "fold", "off")
    room.join("Pupil 2")
    room.settle()
    assert not is_folded(room.projector)


def test_a_removed_pupil_can_be_let_back_in(room):
    pupil = room.join("Pupil 1")
    room.teacher.send("door", "remove", pupil.id)
    assert not room.pupils
    room.teacher.send("door", "choose", pupil.id)
    assert "Let back in" in room.teacher.text()
    room.teacher.send("door", "move", pupil.id)
    assert room.moving[pupil.id] in room.teacher.text()


def test_where_no_widget_runs_the_picture_says_how_to_reach_the_teachers_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SHEEPWIDGETS_STATIC", "1")
    with sw.Room("pig", host="127.0.0.1") as room:
        picture = room._repr_mimebundle_()["image/svg+xml"]
    assert "print(room.teachers_link)" in picture
    assert room.code not in picture
