"""A tutorial in a workbook."""

import subprocess
import sys

import pytest

import sheepwidgets as sw
from sheepwidgets.screens.tutorial.snapshot import KeptSteps
from sheepwidgets.work.joining import joined_entry


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def opened(steps=(1, 2, 3), **options):
    book = sw.Workbook("Learn")
    return book, book.add(sw.tutorial("volle-wolle", steps=steps), **options)


def test_steps_outlive_a_restart_and_belong_to_one_pupil():
    book, tutorial = opened()
    book.go_on("Pupil 1")
    tutorial.play().play().play()
    book.new_pupil()
    assert (tutorial.ticked, tutorial.step) == ([], 1)
    code = (
        "import sheepwidgets as sw; book = sw.Workbook('Learn');"
        "t = book.add(sw.tutorial('volle-wolle', steps=[1, 2, 3]));"
        "book.go_on('Pupil 1'); print(t.ticked, t.step)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[1, 2] 3"


def test_the_grid_shows_each_pupils_steps(tmp_path):
    book, tutorial = opened()
    (folder := tmp_path / "in").mkdir()
    for name, plays in ("Pupil 1", 5), ("Pupil 2", 1), ("Pupil 3", 0):
        book.new_pupil().go_on(name)
        for _ in range(plays):
            tutorial.play()
        book.hand_in(folder)
    grid = book.collect(folder)
    assert list(grid.to_pandas()["Tutorial steps done"]) == [3, 1, 0] and not grid.problems
    for act, shown in ("look", "1/3"), ("cell", "✓ Done:"), ("question", "Pupil 2"):
        grid._receive(None, {"act": act, "value": "0", "revision": grid._screen.revision}, [])
        assert shown in str(grid._frame) and not grid._screen.notice and "fault" not in grid._frame


def test_ticks_beside_the_notebook_are_not_the_pupils():
    alone = sw.tutorial("volle-wolle", steps=[1])
    alone._receive(None, {"act": "show", "value": "", "revision": alone._screen.revision}, [])
    assert opened()[1].ticked == [] and sw.tutorial("volle-wolle").ticked == [1]


def test_with_an_id_steps_can_be_taken_out_and_put_back():
    book, tutorial = opened(id="learn")
    book.go_on("Pupil 1")
    tutorial.play()
    assert opened([2, 3], id="learn")[1].play().ticked == [2]
    assert opened(id="learn")[1].ticked == [1, 2]
    assert joined_entry(KeptSteps(("b",)), KeptSteps(("a",))) == KeptSteps(("a", "b"))


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_the_last_steps_game_is_kept_for_its_pupil(game):
    def sit_down():
        tutorial._receive(None, {"act": "play", "value": "", "revision": tutorial._screen.revision}, [])
        return tutorial._screen.guest

    book = sw.Workbook("Learn")
    tutorial = book.add(sw.tutorial(game, steps=[sw.tutorial(game)._screen.of]))
    book.go_on("Pupil 1")
    table = sit_down()
    table.live.play_at_once(None, None)
    table.live.play_at_once(table.match.legal_moves()[0], None)
    played = table.match.history
    file = book.hand_in(".")
    book.new_pupil()
    assert len(sit_down().match.history) < len(played)
    book.new_pupil().go_on(file)
    assert sit_down().match.history == played
    tutorial._receive(None, {"act": "leave", "value": ""}, [])
    assert sit_down().match.history == played
    assert [event.what for event in played][-1] in tutorial._screen.snapshot().events[-1]
