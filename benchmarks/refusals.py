"""Input past each limit, as large or as awkward as the other limits allow."""

import io
import json
import zipfile
from collections.abc import Callable
from functools import partial, reduce
from itertools import starmap
from operator import add
from pathlib import Path

import openpyxl
from openpyxl.utils import get_column_letter

import sheepwidgets as sw
from benchmarks import sizes

Attempt = Callable[[], object]
TWO = sw.dice("2d6")


def probability() -> dict[str, Attempt]:
    return {
        "dice": lambda: sw.dice("1001d6"),
        "dice text": lambda: sw.dice("d6 + " * 200_000 + "d6"),
        "sides": lambda: sw.dice("d" + "9" * 100_000),
        "draws": lambda: sw.draw({"wolf": 5000}, 1001),
        "bag as counts": lambda: sw.draw({"wolf": 10**9 + 1}, 1),
        "bag as a list": lambda: sw.draw(range(10**7), 1),
        "digits": lambda: sw.E(TWO.total**10**6),
        "nesting": lambda: reduce(add, [1] * 1000, TWO.total),
        "terms": lambda: reduce(lambda total, _: total + total, range(50), TWO.total),
        "cases": lambda: sw.E(sw.dice("20d6").map(max)),
        "trials": lambda: sw.Simulation(TWO.total).run(2_000_001),
    }


def teaching() -> dict[str, Attempt]:
    many = sw.dice("8d6")
    exercise = sw.Exercise("Why?", None)
    return {
        "variables of an odds table": lambda: sw.OddsTable(*[TWO.total] * 7),
        "stages of a tree": lambda: sw.Tree(*[TWO.total] * 21),
        "values of a two-way table": lambda: sw.TwoWayTable(many.total.map(str), many.highest),
        "options": lambda: sw.Exercise("Which?", {str(n): n == 0 for n in range(13)}),
        "tree to fill in": lambda: sw.Exercise("Fill in.", many, ask="tree"),
        "grid to fill in": lambda: sw.Exercise("Fill in.", sw.dice("2d20").total, ask="grid"),
        "pupils": lambda: sw.worksheets([exercise], pupils=501),
        "questions": lambda: sw.worksheets([exercise] * 41),
        "pupil's name": lambda: sw.Workbook("Two dice").hand_in("work.json", name="a" * 61),
        "title": lambda: sw.Workbook("a" * 201),
        "games of a tournament": lambda: sw.tournament("pig", [sw.bot("pig")] * 2, games=10**7 + 1),
        "name": lambda: sw.Match("pig", ["a" * 101, "b"]),
        "seed": lambda: sw.Match("pig", seed=10**100_000),
    }


def _reading(path: Path, content: str | bytes, read: Callable[[Path], object]) -> Attempt:
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return lambda: read(path)


def game_files(folder: Path) -> dict[str, Attempt]:
    saved = json.loads(sw.Match("pig").as_text())
    misses = ["0: roll", "chance: die 1", "1: roll", "chance: die 1"]
    games = {
        "bytes of a saved game": " " * 4_000_001,
        "events": json.dumps({**saved, "events": ["0: roll"] * 300_000}),
        "nesting of a saved game": "[" * 4_000_000,
        "comment": json.dumps(
            {**saved, "events": misses * 25_000, "comments": [{"line": 0, "after": 0, "text": "a" * 2001}]}
        ),
    }
    pieces = {
        "bytes of a piece file": ("volle-wolle", "deck", "#" * 500_001),
        "nesting of lists in a piece file": ("volle-wolle", "deck", "a = " + "[" * 499_000),
        "nesting of keys in a piece file": ("volle-wolle", "deck", "a." * 240_000 + "a = 1"),
        "sheep": ("volle-wolle", "deck", sizes.deck(7000)),
        "tiles": ("wooly-bully", "tiles", sizes.tiles(9999)),
        "squares": ("dogs-life", "town", sizes.town(300)),
    }
    attempts = {name: _reading(folder / name, text, sw.load) for name, text in games.items()}
    for name, (game, option, text) in pieces.items():
        attempts[name] = _reading(folder / name, text, partial(_with_pieces, game, option))
    return attempts


def _with_pieces(game: str, option: str, path: Path) -> sw.Match:
    return sw.Match(game, options={option: path})


def _spreadsheet(table: str) -> bytes:
    def cell(place: str, text: str) -> str:
        if text.isdigit():
            return f'<c r="{place}"><v>{text}</v></c>'
        return f'<c r="{place}" t="inlineStr"><is><t>{text}</t></is></c>'

    def row(number: int, line: str) -> str:
        cells = (cell(f"{get_column_letter(n)}{number}", text) for n, text in enumerate(line.split(","), 1))
        return f'<row r="{number}">{"".join(cells)}</row>'

    openpyxl.Workbook().save(blank := io.BytesIO())
    cells = "".join(starmap(row, enumerate(table.splitlines(), 1)))
    with (
        zipfile.ZipFile(blank) as old,
        zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            text = old.read(name).decode().replace("<sheetData/>", "<sheetData></sheetData>")
            new.writestr(name, text.replace("<sheetData>", f"<sheetData>{cells}"))
    return data.getvalue()


def class_files(folder: Path) -> dict[str, Attempt]:
    tables: dict[str, str | bytes] = {
        "bytes of class data": "7" * 5_000_001,
        "cells in one column": "7\n" * 2_400_000,
        "cells in one row": "7," * 2_400_000,
        "cells of a spreadsheet": _spreadsheet(sizes.class_file(30, 20_000)),
        "rows of a spreadsheet": _spreadsheet("7\n" * 50_001),
        "bytes of a spreadsheet, unpacked": _spreadsheet("a" * 100_000_000),
        "cells of a ragged sheet": "7," * 20_000 + "7\n" * 20_000,
        "results in a spreadsheet": _spreadsheet(sizes.class_file(30, 3200)),
        "groups in a spreadsheet": _spreadsheet(
            "Group,Result\n" + "".join(f"G{n},7\n" for n in range(33_000))
        ),
        "results": sizes.class_file(30, 1700),
        "results in many cells": sizes.class_file(30, 8000),
        "results as dice": "Die 1,Die 2\n" + "3,4\n" * 83_000,
        "results as counts": "value,count\n7,999999999",
        "groups": sizes.class_file(5000, 3),
    }
    return {
        name: _reading(folder / name, table, lambda path: sw.read_class_data(path, TWO.total))
        for name, table in tables.items()
    }


def handed_in(folder: Path) -> dict[str, Attempt]:
    book = sw.Workbook("Two dice", file=folder / "work.json")
    book.add(sw.Exercise("Why?", None))

    def collect(path: Path) -> None:
        if problems := book.collect(path).problems:
            raise ValueError(problems[0])

    def zipped(files: int, size: int) -> bytes:
        with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for number in range(files):
                archive.writestr(f"{number}.json", " " * size)
        return data.getvalue()

    piles: dict[str, str | bytes] = {
        "bytes of a work.json": " " * 1_000_001,
        "nesting of a work.json": "[" * 1_000_000,
        "files in a.zip": zipped(5000, 1),
        "bytes in a.zip": zipped(101, 1_000_001),
    }
    return {name: _reading(folder / name, pile, collect) for name, pile in piles.items()}


def past_each_limit(folder: Path) -> dict[str, Attempt]:
    return probability() | teaching() | game_files(folder) | class_files(folder) | handed_in(folder)
