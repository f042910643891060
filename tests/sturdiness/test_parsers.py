"""Each parser, given changed or cut input, ends in a result or in our own error."""

import io
import json
import tomllib
import zipfile
from functools import cache
from importlib.resources import files
from pathlib import Path
from random import Random

import openpyxl
import pytest
from hypothesis import given

import sheepwidgets as sw
from sheepwidgets.core.registry import find_game
from sheepwidgets.core.runs import checked_events
from sheepwidgets.questions.typed import read_number
from tests.browser import gallery
from tests.sturdiness.spoiling import LUCK, examples, read_or_refused, spoil, spoil_bytes, spoil_data
from tests.work import classroom

GAMES = [*gallery.GAMES, "pig", gallery.HighOrLow, gallery.PickYourTotals]
PIECES = [("volle-wolle", "deck"), ("wooly-bully", "tiles"), ("dogs-life", "town"), ("dogs-life", "dogs")]
TESTS = Path(__file__).parents[1]
TWO = sw.dice("2d6")
TABLES = [
    "Owls,Foxes\n7,9\n12,2\n5,",
    "valeur;effectif\n2;1\n7;6\n12;2\nTotal;9",
    "Owls\t7\t9\t12\nFoxes\t2\t5\t8",
    'group,die 1,die 2,total\n"Team 1",3,4,7\nTeam 2,6,6,12',
    "sep=;\nroll;result\n1;7,0\n2;11,0",
    "7 9 12 2",
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("spoiled")


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode(errors="replace")


def written(path, content):
    path.write_bytes(as_bytes(content))
    return path


def zipped(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), as_bytes(content), zipfile.ZIP_DEFLATED)
    return data.getvalue()


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {as_toml(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_toml, value)) + "]"
    return "1979-05-27" if value is None else json.dumps(value, ensure_ascii=False)


def play_on(match, moves, luck):
    while not match.is_over and moves:
        match.play(luck.choice(match.legal_moves()))
        moves -= 1
    return match


@cache
def positions_by_kind(game):
    """So that a rare kind of event is spoiled as often as a common one."""
    match = sw.Match(game, find_game(game).player_counts[0], seed=1)
    kinds = {}
    for position in play_on(match, 300, Random(1)).position.path()[1:]:
        kinds.setdefault(position.event.what.split()[0], []).append(position)
    return sw.Match(game, match.players, chance="manual").setup, list(kinds.values())


def test_the_check_tells_our_errors_from_those_of_python():
    with read_or_refused():
        sw.dice("two dice")
    for leak in (lambda: int("two"), lambda: read_number(7)):
        with pytest.raises((ValueError, TypeError)), read_or_refused():
            leak()


@pytest.mark.parametrize("game", GAMES)
@examples(10)
@given(LUCK)
def test_moves_and_events(game, luck):
    setup, kinds = positions_by_kind(game)
    for kind in kinds * 3:
        before, (who, what) = luck.choice(kind).parent, luck.choice(kind).event
        match = sw.Match.at(setup, before)
        with read_or_refused():
            checked_events(before, who, spoil(f"{what}; {what}", luck))
        with read_or_refused():
            match.apply(luck.choice([f"{who}: {spoil(what, luck)}", spoil(f"{who}: {what}", luck)]))
        allowed = {*before.outcomes(), *(move for n in range(match.players) for move in before.moves(n))}
        assert match.position is before or match.position.event.what in allowed


@examples(30)
@given(LUCK)
def test_dice_text(luck):
    for text in "2d6", "d8 + d10 + d12", "3D4+2d20":
        with read_or_refused():
            assert sw.dice(spoil(text, luck)).sides


@cache
def tasks():
    asked = [(TWO.total == 7, None), (TWO.total == 7, "count"), (TWO.total, None), (None, None)]
    asked += [({"seven": True, "two": False}, None), (gallery.HAND, "tree"), (sw.dice("2d3").total, "grid")]
    asked += [((TWO[0] == 6, TWO.total >= 10), ask) for ask in ("venn", "table")]
    return [sw.Exercise("Find it.", question, ask=ask)._screen.task for question, ask in asked]


@examples(20)
@given(LUCK)
def test_typed_answers_are_always_marked(luck):
    for task in tasks():
        typed = spoil(luck.choice(["1/6", "16,7 %", "0.167", "1 000/6 000", "7", "-3.5"]), luck)
        if hasattr(task, "cells"):
            typed = task.attempt_of({cell.name: luck.choice([typed, "1"]) for cell in task.cells})
        for text in typed, spoil(typed, luck):
            assert task.mark(text).correct in (True, False, None)


@pytest.mark.parametrize(
    "saved", sorted((TESTS / "core/saved").glob("*-*-*.json")), ids=lambda path: path.stem
)
@examples(25)
@given(luck=LUCK)
def test_saved_games(folder, saved, luck):
    text = saved.read_text("utf-8")
    for spoiled in spoil(text, luck), json.dumps(spoil_data(json.loads(text), luck)):
        with read_or_refused():
            match = sw.load(written(folder / "game.json", spoiled))
            match.save(folder / "again.json")
            assert sw.load(folder / "again.json").history == match.history


def test_a_saved_game_with_a_huge_number_is_refused_in_our_words(folder):
    with pytest.raises(sw.BadFile, match="a number with thousands of digits"):
        sw.load(written(folder / "game.json", '{"seed": ' + "9" * 5000 + "}"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("chips = " + "9" * 5000, "a number has thousands of digits"),
        ("a." * 17 + "a = 1", "nested too deeply"),
        ("[" + "\"a\" . 'b'." * 9 + "c]", "nested too deeply"),
        ("a." * 16 + "a = '" + "a." * 99 + "' # " + "a." * 99, "'a' is not known"),
    ],
    ids=["number", "key", "heading", "dots that are allowed"],
)
def test_a_piece_file_with_a_huge_number_or_a_deep_key_is_refused_in_our_words(folder, text, cause):
    with pytest.raises(sw.BadFile, match=cause):
        sw.Match("volle-wolle", options={"deck": written(folder / "pieces.toml", text)})


@cache
def house(game):
    text = (files(f"sheepwidgets.games.{game.replace('-', '_')}") / "house.toml").read_text("utf-8")
    return "\n".join(line for line in text.splitlines() if not line.startswith("#")), tomllib.loads(text)


@pytest.mark.parametrize(("game", "option"), PIECES)
@examples(12)
@given(luck=LUCK)
def test_piece_files_are_refused_or_can_be_played_with(folder, game, option, luck):
    text, data = house(game)
    data = {option: data[option]} if option in data else data
    changed = "\n".join(f"{key} = {as_toml(value)}" for key, value in spoil_data(data, luck).items())
    for spoiled in spoil(text, luck), changed:
        match = None
        with read_or_refused():
            match = sw.Match(game, seed=1, options={option: written(folder / "pieces.toml", spoiled)})
        assert match is None or play_on(match, 10, luck).history


@examples(20)
@given(LUCK)
def test_class_data_as_text(folder, luck):
    for table in TABLES:
        text, variable = (
            spoil(table, luck),
            luck.choice([TWO.total, TWO.total >= 7, TWO.total / 2, TWO, None]),
        )
        data = text.encode(luck.choice(["utf-8", "utf-16", "cp1252"]), errors="replace")
        for source in text + "\n", written(folder / "class.csv", data):
            with read_or_refused():
                assert sw.read_class_data(source, variable).to_csv()


@pytest.mark.parametrize(
    "text", ["7\n" * 250_001, "7," * 250_000, "7," * 2000 + "7\n" * 2000], ids=["column", "row", "ragged"]
)
def test_class_data_with_too_many_cells(text):
    with pytest.raises(sw.BadFile, match="more than 250.?000 cells"):
        sw.read_class_data(text, TWO.total)


@cache
def spreadsheet():
    book = openpyxl.Workbook()
    for row in ["Owls", "Foxes"], [7, 9], [12, 2.0]:
        book.active.append(row)
    book.save(data := io.BytesIO())
    with zipfile.ZipFile(data) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist() if "docProps" not in name}


@examples(15)
@given(LUCK)
def test_class_data_as_a_spreadsheet(folder, luck):
    parts = spreadsheet()
    name = luck.choice(["xl/worksheets/sheet1.xml", luck.choice(list(parts))])
    for data in spoil_bytes(zipped(parts), luck), zipped({**parts, name: spoil(parts[name], luck)}):
        with read_or_refused():
            assert sw.read_class_data(written(folder / "class.xlsx", data), TWO.total).to_csv()


@pytest.fixture(scope="module")
def book(folder):
    yield classroom.restarted(file=folder / "work.json").book
    classroom.new_kernel()


def test_a_pupils_name_that_is_too_long_is_refused_and_not_cut(tmp_path):
    book, path = sw.Workbook("Names", file=tmp_path / "kept.json"), tmp_path / "work.json"
    with pytest.raises(ValueError, match="at most 60 characters"):
        book.hand_in(path, name="a" * 61)
    assert not path.exists()
    assert json.loads(book.hand_in(path, name="a" * 60).read_text("utf-8"))["name"] == "a" * 60


@examples(12)
@given(LUCK)
def test_handed_in_work_is_marked_or_listed_as_a_problem(folder, book, luck):
    text = (TESTS / "work/version-1.json").read_text("utf-8")
    saved = json.loads(text)
    key = luck.choice(list(saved["entries"]))
    entry = {**saved, "entries": {key: spoil_data(saved["entries"][key], luck)}}
    spoiled = [spoil(text, luck), json.dumps(spoil_data(saved, luck)), json.dumps(entry)]
    sources = [written(folder / f"{n}.json", each) for n, each in enumerate(spoiled)]
    inner = zipped({"a.json": text})
    pile = luck.choice([spoil_bytes(inner, luck), zipped({"a.zip": spoil_bytes(inner, luck)})])
    for source in *sources, written(folder / "pile.zip", pile):
        grid = book.collect(source)
        assert "fault" not in grid._frame
        assert grid.to_csv()
        grid.close()
