"""A notebook with one widget of each kind, and what a pupil does in it."""

import csv
import io
import json
from contextlib import contextmanager
from itertools import count
from types import SimpleNamespace
from unittest.mock import patch

import pytest

import sheepwidgets as sw
from sheepwidgets.work.cell_run import CellRun
from sheepwidgets.work.file import read_record
from sheepwidgets.work.places import DESKS
from tests.screens.table.page import elements, send, settle, text

_RUNS = count()


def new_kernel():
    """Workbooks made from now on share nothing but files with those made before."""
    DESKS.clear()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The notebook's folder, empty at first."""
    monkeypatch.chdir(tmp_path)
    seeds = iter(range(10**9, 2 * 10**9))  # different at each run of a cell, and the same at each test run
    for home in ("core.match", "core.live", "screens.table.snapshot"):
        monkeypatch.setattr(f"sheepwidgets.{home}.fresh_seed", lambda: next(seeds))
    yield tmp_path
    new_kernel()


def run_all(seed=None, **options):
    roll = sw.dice("2d6")
    book = sw.Workbook("Two dice", **options)
    return SimpleNamespace(
        book=book,
        seven=book.add(sw.Exercise("A seven?", roll.total == 7)),
        choice=book.add(sw.Exercise("Which?", {"six": False, "seven": True, "eight": False})),
        why=book.add(sw.Exercise("Why?", None)),
        guess=book.add(sw.Predict("A double?", roll[0] == roll[1])),
        hands=book.add(sw.Predict("The likeliest total?", roll.total, hands=True)),
        data=book.add(sw.ClassData(None, roll.total)),
        table=book.add(sw.play("volle-wolle", seed=seed)),
    )


def reopened(**options):
    new_kernel()
    return run_all(**options)


def restarted(**options):
    """By the pupil who was there last."""
    page = reopened(**options)
    if offers(page.book):
        choose(page.book, "Go on")
    return page


def offers(widget):
    """The buttons that ask who is there, by their words."""
    asking = [part for part in parts(widget) if part[1].get("key") == "who"]
    buttons = [part for each in asking for part in elements(each) if part[0] == "button"]
    return {" ".join(text(button).split()): button[1]["data-value"] for button in buttons}


def choose(widget, words):
    click(widget, "host", next(value for name, value in offers(widget).items() if name.startswith(words)))


@contextmanager
def cell(name):
    """What is added inside is added by one more run of this cell."""
    with patch("sheepwidgets.widgets.workbook.running_cell", return_value=CellRun(name, next(_RUNS))):
        yield


def type_in(widget, form="answer", **fields):
    click(widget, f"draft {form}", json.dumps(fields))


def rows(grid):
    return list(csv.DictReader(io.StringIO(grid.to_csv())))


def click(widget, act, value=""):
    return send(widget._screen, act, value)


def answer(exercise, typed):
    click(exercise, "answer", json.dumps({"typed": typed}))


def commit(prediction, typed=""):
    click(prediction, "commit", json.dumps({"typed": typed}))


def move(table, what):
    click(table, "move", what)
    settle(table._screen)


def work_in(page):
    answer(page.seven, "5/6")
    click(page.seven, "hint")
    click(page.choice, "pick", 1)
    answer(page.why, "=Il y a <b>six</b> façons")
    commit(page.guess, "25%")
    click(page.guess, "again")
    commit(page.guess, "1/6")
    for place in (5, 5, 4):
        click(page.hands, "raise", place)
    click(page.data, "type", json.dumps({"group": "Team 1", "results": "7 2 12"}))
    move(page.table, "bid 20")


def parts(widget):
    return list(elements(widget._screen.frame()["scene"]))


def said(widget):
    return " ".join(text(widget._screen.frame()["scene"]).split())


def bar_action(book, name):
    """As the page has it now."""
    acts = [
        part[1].get(key, "")
        for part in parts(book)
        for key in ("data-act", "data-submit", "data-slider", "data-upload")
    ]
    return next(act for act in acts if act.partition(" ")[0] == name)


def press(book, name, value=""):
    return click(book, bar_action(book, name), value)


def hand_in(book, name):
    return press(book, "hand_in", json.dumps({"name": name})).get("download")


def new_pupil(book):
    press(book, "new_pupil")


def name_in(book):
    return next(part[1]["VALUE"] for part in parts(book) if part[0] == "input")


def keys(book):
    return [slot.id for slot in book._pages.added.slots]


def file_of(book):
    return book._keeper.store.path


def kept(book):
    return read_record(file_of(book).read_text("utf-8"), "kept")
