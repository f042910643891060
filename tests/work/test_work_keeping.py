"""Work survives a restart, and is never lost."""

import json
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.class_data.snapshot import KeptResults
from sheepwidgets.course.positions import position
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.questions.predict.snapshot import KeptGuesses
from sheepwidgets.screens.table.snapshot import KeptMoves, replay
from sheepwidgets.work import store
from sheepwidgets.work.file import read_record, to_text
from tests.screens.table.page import settle
from tests.work.classroom import (
    answer,
    cell,
    click,
    commit,
    file_of,
    hand_in,
    kept,
    keys,
    move,
    name_in,
    new_kernel,
    new_pupil,
    press,
    reopened,
    restarted,
    run_all,
    said,
    work_in,
)
from tests.work.slots import all_slots, slot_of

pytestmark = pytest.mark.usefixtures("folder")


def entries(page):
    return [slot.screen.snapshot() for slot in page.book._pages.added.slots]


def test_nothing_is_written_until_the_pupil_does_something(folder):
    page = run_all()
    click(page.seven, "notation", "percent")
    bots_first = page.book.add(sw.play("pig", [sw.bot("pig", seed=1), "Pupil 1"]))
    assert settle(bots_first._screen) > 0
    assert list(folder.iterdir()) == []
    answer(page.seven, "1/6")
    assert [path.parent.parent.name for path in folder.rglob("*.json")] == [".sheepwidgets"]


def test_only_a_change_is_written(monkeypatch):
    page, writes = run_all(), []
    press(page.book, "name", "Pupil 1")
    answer(page.seven, "1/2")
    monkeypatch.setattr(store, "write_text", lambda *given: writes.append(given))
    answer(page.seven, "1/2")
    click(page.table, "pace", "fast")
    restarted()
    assert writes == []


def test_everything_is_back_after_a_restart():
    before = run_all()
    work_in(before)
    press(before.book, "name", "Élève A")
    after = restarted()
    assert entries(after) == entries(before)
    assert entries(after)[:6] == [
        KeptAnswers(("5/6",), 1),
        KeptAnswers(("1",)),
        KeptAnswers(("=Il y a <b>six</b> façons",)),
        KeptGuesses((Fraction(1, 4), Fraction(1, 6)), is_revealed=True),
        KeptGuesses(hands=(0, 0, 0, 0, 1, 2, 0, 0, 0, 0, 0), by_hands=True),
        KeptResults({"Team 1": (5, 0, 10)}),
    ]
    for name in ("seven", "choice", "why", "hands", "data", "table", "book"):
        assert said(getattr(after, name)) == said(getattr(before, name))
    assert after.guess._screen.committed == Fraction(1, 6)
    assert name_in(after.book) == "Élève A"
    assert "Il y a" in str(after.why._frame)


def test_a_look_at_the_answer_by_show_of_hands_is_on_record():
    page = run_all()
    press(page.book, "name", "Pupil 1")
    click(page.hands, "raise", 0)
    commit(page.hands)
    assert restarted().hands._screen.committed == [1] + [0] * 10
    for act, value in [("again", ""), ("mode", "alone"), ("pick", 5)]:
        click(page.hands, act, value)
    commit(page.hands)
    assert entries(restarted())[4] == KeptGuesses((Fraction(5),), (), True, first_hands=(1,) + (0,) * 10)


@pytest.mark.parametrize("game", ["pig", "volle-wolle", "wooly-bully", "dogs-life"])
def test_a_restart_buys_no_fresh_roll(game):
    tables = []
    for _ in range(2):
        new_kernel()
        tables.append(sw.Workbook("Play").go_on("Pupil 1").add(sw.play(game, ["Team A", "Team B"])))
        if len(tables) == 1:
            tables[0].play(tables[0].match.legal_moves()[0])
    first, second = (table.match for table in tables)
    assert first.history == second.history
    for _ in range(8):
        for match in (first, second):
            match.play(match.legal_moves()[0])
    assert first.history == second.history


def test_nor_does_undo_and_a_restart():
    before = run_all()
    start = before.table.match.history
    before.table.match.play("bid 20")
    click(before.table, "undo", before.table._screen.live.decisions)
    after = restarted().table.match
    assert (after.history, after.seed) == (start, before.table.match.seed)


def test_undo_may_go_back_beyond_the_start():
    def table():
        new_kernel()
        return (
            sw.Workbook("Pig")
            .go_on("Pupil 1")
            .add(sw.play(position("pig", 2, ["0: roll", "chance: die 4"], seed=3)))
        )

    before = table()
    before.match.undo()
    assert table().match.history == before.match.history == []


def test_a_new_game_is_not_kept():
    page = run_all()
    move(page.table, "bid 20")
    first = page.table.match.history
    click(page.table, "new", page.table._screen.live.decisions)
    click(page.table, "leave_game", page.table._screen.live.decisions)
    move(page.table, "bid 15")
    assert page.table.match.history != first == restarted().table.match.history


def test_the_teacher_replays_a_pupil_s_own_deal():
    pupil, teacher = run_all(), sw.Workbook("Other")
    move(pupil.table, "bid 20")
    teacher.add(sw.play("volle-wolle"))
    (slot,) = all_slots(teacher)
    start = slot.screen.kept_game().start
    assert start.history != pupil.table.match.history[:3]
    assert replay(start, entries(pupil)[6])[0].history == pupil.table.match.history


def test_a_cell_run_again_keeps_the_work_and_the_older_widget_lets_go():
    book = sw.Workbook("Again")

    def run():
        with cell("first"):
            return book.add(sw.Exercise("A seven?", sw.dice("2d6").total == 7))

    older = run().answer("1/2")
    with cell("second"):
        book.add(sw.Exercise("Why?", None))
    answer(run(), "1/3")
    answer(older, "1/4")
    assert "is not kept" in said(older)
    assert list(kept(book).entries.values()) == [KeptAnswers(("1/2", "1/3"), 1)]
    assert [(slot.label, slot.screen.text) for slot in all_slots(book)] == [
        ("1", "A seven?"),
        ("2", "Why?"),
    ]


def test_a_table_made_again_on_a_named_match_is_the_same_slot():
    book, match = sw.Workbook("Pig"), sw.Match("pig", seed=1)
    table = book.add(sw.play(match))
    table.play("roll")
    book.add(table)
    book.add(sw.play(match)).play(match.legal_moves()[0])
    assert len(keys(book)) == len(kept(book).entries) == 1
    new_kernel()
    again = sw.Match("pig", seed=1)
    sw.Workbook("Pig").go_on().add(sw.play(again))
    assert again.history == match.history


def test_new_pupil_leaves_nothing_in_any_widget():
    older = run_all()
    work_in(older)
    page = run_all()
    start, seed = page.table._screen.first_game.start.history, page.table.match.seed
    click(page.table, "new", page.table._screen.live.decisions)
    click(page.table, "leave_game", page.table._screen.live.decisions)
    hand_in(page.book, "Pupil 1")
    token, drawn = kept(page.book).token, page.seven._frame["scene"][1].get("key")
    new_pupil(page.book)
    assert entries(page) == entries(reopened()) == [None] * 7
    assert page.table.match.history == start and page.table.match.seed != seed
    assert page.table.match.position.children == []
    assert "Il y a" not in str([older.why._frame, page.why._frame])
    assert page.seven._frame["scene"][1]["key"] != drawn
    click(page.data, "undo")
    assert (page.data.data.values, name_in(page.book)) == ([], "")
    answer(page.seven, "1/6")
    assert kept(page.book).token != token


def test_the_teacher_s_own_data_comes_back_for_a_new_pupil():
    book = sw.Workbook("Data")
    data = book.add(sw.ClassData([7, 8], sw.dice("2d6").total))
    click(data, "remove")
    assert list(kept(book).entries.values()) == [KeptResults()]
    new_pupil(book)
    assert data.data.values == [7, 8]


def test_entries_of_parts_that_are_not_shown_stay():
    page = run_all()
    work_in(page)
    new_kernel()
    book = sw.Workbook("Two dice")
    answer(book.go_on().add(sw.Exercise("Another", None)), "Because")
    assert len(read_record(hand_in(book, "Pupil 1")["text"], "x").entries) == 8
    assert entries(restarted()) == entries(page)


@pytest.mark.parametrize(
    "content",
    [b'{"format": "sheepwidgets work", "ver', b'{"format": "sheepwidgets work", "version": 3}'],
)
def test_a_chosen_file_that_cannot_be_used_is_set_aside(content):
    path = Path("mine.json")
    for _ in range(2):
        path.write_bytes(content)
        page = restarted(file=path)
        assert "will be set aside" in said(page.book) and path.read_bytes() == content
        answer(page.seven, "1/6")
        assert "is set aside as" in said(page.book) and len(kept(page.book).entries) == 1
    assert [aside.read_bytes() for aside in path.parent.glob("*set-aside*")] == [content] * 2


@pytest.mark.parametrize(
    ("place", "entry"),
    [
        (0, KeptResults()),
        (1, KeptAnswers(("3",))),
        (3, KeptGuesses((Fraction(2),))),
        (3, KeptGuesses(is_revealed=True)),
        (4, KeptGuesses((Fraction(1, 2),))),
        (4, KeptGuesses(hands=(1, 2))),
        (5, KeptResults({"A": (11,)})),
        (6, KeptMoves(("0: bid 99",))),
        (6, KeptMoves(("7: bid 20",))),
        (6, KeptMoves(before=())),
        (6, KeptMoves(undone=4)),
    ],
)
def test_an_entry_that_does_not_fit_is_set_aside(place, entry):
    book = run_all().book
    press(book, "name", "Pupil 1")
    key = keys(book)[place]
    file_of(book).write_text(to_text(replace(kept(book), entries={key: entry})))
    page = restarted()
    assert "no longer fits" in said(list(vars(page).values())[1 + place])
    assert entries(page) == [None] * 7
    work_in(page)
    assert kept(book).entries[f"{key}~set-aside-1"] == entry != kept(book).entries[key]
    assert len(read_record(hand_in(page.book, "Pupil 1")["text"], "x").entries) == 7


def test_one_pupil_s_two_kernels_merge_by_entry():
    one = run_all()
    answer(one.seven, "1/2")
    press(one.book, "name", "Pupil 1")
    other = restarted()
    answer(other.why, "Because")
    other.table.play("bid 20")
    answer(other.seven, "1/3")
    click(one.data, "tally", 0)
    one.table.play()
    last = restarted()
    assert entries(last) == entries(one)
    assert entries(last)[0].attempts == ("1/2", "1/3") and sum(map(bool, entries(last))) == 4
    assert name_in(last.book) == name_in(other.book) == "Pupil 1"


def test_where_nothing_can_be_written_work_goes_on_and_is_handed_in(folder):
    blocker = folder / ".sheepwidgets"
    blocker.touch()  # stops even an administrator, which a folder's permissions do not
    page = run_all()
    answer(page.seven, "1/6")
    assert "cannot be saved" in said(page.book) and "cannot be saved" in said(page.seven)
    assert len(read_record(hand_in(page.book, "Pupil 1")["text"], "x").entries) == 1
    page = run_all()
    blocker.unlink()
    answer(page.why, "Because")
    assert "cannot be saved" not in said(page.book) and len(kept(page.book).entries) == 2


def test_a_kept_file_that_cannot_be_used_is_named_and_left_alone():
    page = run_all()
    answer(page.seven, "1/2")
    (path := file_of(page.book)).write_bytes(b"\0")
    page = reopened()
    answer(page.seven, "1/6")
    assert "is left as it is" in said(page.book) and path.read_bytes() == b"\0"


def test_a_file_deleted_meanwhile_is_written_again_in_full():
    page = run_all()
    answer(page.seven, "1/6")
    file_of(page.book).unlink()
    answer(page.why, "Because")
    assert len(kept(page.book).entries) == 2


def test_a_chosen_file_that_holds_something_else_is_left_alone(folder):
    answer(run_all(file="mine.json").seven, "1/6")
    assert entries(restarted(file=Path("mine.json")))[0] == KeptAnswers(("1/6",))
    Path("notes.json").write_text(json.dumps({"cells": []}))
    for file, cause in [
        ("mine.json", "another workbook"),
        ("notes.json", "not a file of"),
        (".", "a folder"),
    ]:
        with pytest.raises(sw.BadFile, match=cause):
            sw.Workbook("Other", file=file)
    assert sorted(path.name for path in folder.iterdir()) == ["mine.json", "notes.json"]


def test_settings_and_the_teacher_have_their_own_files_and_languages_share():
    def path(lang="en", **settings):
        return sw.Workbook(lang, lang=lang, id="lesson-2", **settings)._desk.drawer.first

    assert path() == path("fr")
    assert len({path(), path(teacher=True), path(dice="3d6"), path(dice="2d6")}) == 4


def test_marking_a_class_leaves_the_page_and_its_file_alone():
    page = run_all()
    work_in(page)
    before, record, trials = entries(page), kept(page.book), page.guess._screen.trials.done
    for slot, entry in zip(all_slots(page.book), before, strict=True):
        assert slot.screen.snapshot() is None
        slot.screen.restore(entry)
        assert slot.screen.snapshot() == entry
        slot.screen.restore(None)
    assert (entries(page), kept(page.book), page.guess._screen.trials.done) == (before, record, trials)


def test_a_choice_reads_alike_in_both_languages():
    english = slot_of(sw.Exercise("Which?", {"red": False, "blue": True}), "q", "1")
    french = slot_of(sw.Exercise("Laquelle ?", {"rouge": False, "bleue": True}, lang="fr"), "q", "1")
    english.screen.receive({"act": "pick", "value": "1"})
    french.screen.restore(english.screen.snapshot())
    assert french.screen.work.attempts == ("bleue",) and french.screen.progress.is_solved
