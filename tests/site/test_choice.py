"""What a site takes from a teacher's folder."""

import csv
import io
import json
from html import escape

import pytest

import sheepwidgets as sw
from sheepwidgets import command
from sheepwidgets.course.notebook import as_notebook
from sheepwidgets.site.archives import to_zip
from sheepwidgets.site.choice import Asked, choose
from sheepwidgets.site.errors import CannotBuild
from sheepwidgets.site.folder import RECORD
from sheepwidgets.site.private import Reason, by_content, by_name, by_source
from sheepwidgets.site.reading import Source, cells_of
from sheepwidgets.site.report import Report


def notebook(code="", prose="# Dice"):
    return as_notebook([("markdown", prose), ("code", code)]).encode()


@pytest.fixture
def chosen(tmp_path):
    def chosen(files, **asked):
        for name, data in files.items():
            (tmp_path / "mine" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "mine" / name).write_bytes(data)
        return choose(tmp_path / "mine", tmp_path / "mine/new", Asked(**asked))

    return chosen


@pytest.fixture(params=["en", "fr"])
def made(request, tmp_path, monkeypatch):
    """What the product writes today: handed-in work, the grid's CSV, a key, and the pupils' sheets."""
    monkeypatch.chdir(tmp_path)
    book = sw.Workbook("Dice", lang=request.param)
    question = book.add(sw.Exercise("A six?", sw.dice("d6").total == 6, lang=request.param))
    work = book.hand_in("work.json", name="Élève A")
    sheets = sw.worksheets([question], pupils=2)
    return work.read_text("utf-8"), book.collect(work).to_csv(), sheets.key_html, sheets.html


def saved_again(text):
    yield from (text.encode(encoding, "replace") for encoding in ("utf-8-sig", "utf-16", "cp1252"))
    yield to_zip({"a/b.zip": to_zip({"c.dat": text.encode()})})


def as_spreadsheet(text):
    rows = csv.reader(io.StringIO(text), delimiter=";" if ";" in text else ",")
    cells = "".join(f"<si><t>{escape(cell)}</t></si>" for row in rows for cell in row)
    return to_zip({"xl/sharedStrings.xml": f"<sst>{cells}</sst>".encode("ascii", "xmlcharrefreplace")})


def test_work_marks_and_keys_stay_out_under_any_name_even_if_a_notebook_reads_them(made, chosen):
    work, marks, key, sheets = made
    private = {
        Reason.WORK: [*saved_again(work), json.dumps(json.loads(work), sort_keys=True, indent=4).encode()],
        Reason.MARKS: [*saved_again(marks), as_spreadsheet(marks), f"Class 4B\n\n{marks}".encode()],
        Reason.ANSWERS: [
            *saved_again(key),
            *(repr(sw.lesson(1, lang=lang).key()).encode() for lang in ("en", "fr")),
            notebook("import sheepwidgets as sw\nsw.lesson(3, teacher=True)"),
        ],
    }
    reasons = {f"{why.name}-{n}.txt": why for why, copies in private.items() for n in range(len(copies))}
    files = dict(zip(reasons, [data for copies in private.values() for data in copies], strict=True))
    files["sheets.html"] = sheets.encode()
    choice = chosen(files | {"a.ipynb": notebook(repr(list(files)))})
    assert (set(choice.files), choice.left_out) == ({"a.ipynb", "sheets.html"}, reasons)


def test_of_our_own_notebooks_just_the_teachers_copies_are_private_even_without_their_first_line():
    for name, file in command.shipped_files():
        if name.endswith(".ipynb"):
            source = Source.of(cells_of(file.read_bytes().replace(b"teacher=True", b""), name))
            is_teachers = "/teacher/" in name or "/professeur/" in name
            assert by_source(source) == (Reason.ANSWERS if is_teachers else None), name
            assert bool(by_name(name)) == is_teachers, name


@pytest.mark.parametrize(
    ("code", "prose", "reason"),
    [
        ("sw.lesson(3,\n    teacher = True)", "", Reason.ANSWERS),
        ("grid = book.collect()", "", Reason.ANSWERS),
        ("lesson.key()", "", Reason.ANSWERS),
        ("sw.worksheets([question])", "", Reason.ANSWERS),
        ("", "# Dés (corrigé)", Reason.NAMED_ANSWERS),
        ("", "# Dice\n## Answer key", Reason.NAMED_ANSWERS),
        ("sw.lesson(3, teacher=False)  # book.collect()", "# Dice\n## Answers\nWrite yours here.", None),
        ("teacher = 'me'\ngc.collect()\ncounts.keys()", "Give the file to your teacher.", None),
    ],
)
def test_a_teacher_s_notebook_is_known_by_what_it_holds(code, prose, reason):
    assert by_source(Source(code, prose)) == reason


def test_what_was_written_by_hand_is_known_by_its_name():
    private = [
        "Dice_Answers.ipynb",
        "diceKey.pdf",
        "Corrigé 3.ipynb",
        "prof/a.ipynb",
        "Handed in/Pupil 1.ipynb",
    ]
    assert all(map(by_name, private))
    assert not any(map(by_name, ["key-ideas.ipynb", "monkey.ipynb", "profit.csv", "remarks.txt", "hand.png"]))


FOLDER = [
    "rolls.csv",
    "owls.csv",
    "4B.xlsx",
    "data/a.csv",
    "data/b.csv",
    "data/scan.pdf",
    "data/marks.csv",
    "img/le dé.png",
]


@pytest.mark.parametrize(
    ("code", "prose", "used"),
    [
        ("# open('rolls.csv')", "My file is 4B.xlsx.", []),
        ('%pip install sheepwidgets\nx = ___ +\nsw.ClassData("./rolls.csv", total)', "", ["rolls.csv"]),
        ('open(Path("data") / "a.csv")', "", ["data/a.csv"]),
        ('open(os.path.join("data", "marks.csv"))', "", ["data/marks.csv"]),
        ('open(f"data/{name}.csv")', "", ["data/a.csv", "data/b.csv"]),
        ('open("data/" + name + ".csv")', "", ["data/a.csv", "data/b.csv"]),
        ('Path("data").glob("*.csv")', "", ["data/a.csv", "data/b.csv"]),
        ('folder = "data"\nopen(f"{folder}/{name}.csv")', "", ["data/a.csv", "data/b.csv"]),
        ('glob("data/*")', "", ["data/a.csv", "data/b.csv"]),
        ('os.listdir("data")', "", ["data/a.csv", "data/b.csv"]),
        ('glob("*.csv")', "", ["owls.csv", "rolls.csv"]),
        ('[open(f"{group}.csv") for group in ("owls", "foxes")]', "", ["owls.csv"]),
        ('print(f"{a}", f"{a}/{b}", f"{a}.{b}", "*", ".", "data")', "", []),
        ("", "![A die](img/le%20d%C3%A9.png) Open `rolls.csv`.", ["img/le dé.png", "rolls.csv"]),
        ("", '<img src="img/le dé.png"> [Mine](data/marks.csv)', ["img/le dé.png"]),
    ],
)
def test_only_the_files_that_a_notebook_uses_are_published(chosen, code, prose, used):
    choice = chosen(dict.fromkeys(FOLDER, b"7") | {"a.ipynb": notebook(code, prose)})
    assert sorted(choice.files) == ["a.ipynb", *used]
    assert choice.left_out.keys() == set(FOLDER) - set(used)


def test_a_module_is_published_with_what_it_uses_and_a_teacher_s_notebook_brings_nothing(chosen):
    files = {
        "week/a.ipynb": notebook(
            "import os, bots as b\nfrom tools.dice import roll\nsys.path.append('../lib')\nimport far"
        ),
        "lib/far.py": b"",
        "week/bots.py": b"open('../rolls.csv')",
        "week/tools/__init__.py": b"",
        "week/tools/dice.py": b"from . import luck",
        "week/tools/luck.py": b"",
        "rolls.csv": b"7",
    }
    others = {"b.ipynb": notebook("book.collect()\nopen('4B.csv')"), "4B.csv": b"12", "week/other.py": b""}
    assert chosen(files | others).files.keys() == files.keys()


def test_kept_work_checkpoints_and_sites_are_never_published(chosen):
    hidden = [
        ".sheepwidgets/w.json",
        ".ipynb_checkpoints/a.ipynb",
        "a-checkpoint.ipynb",
        "new/x",
        f"old/{RECORD}",
    ]
    choice = chosen(dict.fromkeys(["a.ipynb", *hidden], notebook()), paths=["."], teacher_copies=True)
    assert set(choice.files) == {"a.ipynb"}
    assert list(choice.left_out.values()) == [Reason.HIDDEN] * 5


def test_an_archive_that_cannot_be_checked_stays_out():
    nested = b"7"
    for _ in range(4):
        nested = to_zip({"a.zip": nested})
    assert by_content(nested) == by_content(to_zip({"a": b"7"})[:40]) == Reason.SEALED


def test_a_flag_publishes_what_it_names_and_no_more(chosen):
    work = b'{"format": "sheepwidgets work"}'
    files = {"a.ipynb": notebook(), "b.ipynb": notebook("book.collect()"), "x/1.json": work, "x/map.pdf": b""}
    files["x/marks.pdf"] = b""
    assert set(chosen(files).files) == {"a.ipynb"}
    choice = chosen(files, teacher_copies=True)
    assert (set(choice.files), choice.private) == ({"a.ipynb", "b.ipynb"}, {"b.ipynb"})
    assert set(chosen(files, paths=["x"]).files) == {"a.ipynb", "x/map.pdf"}
    assert set(chosen(files, paths=["x/1.json"]).files) == {"a.ipynb", "x/1.json"}
    with pytest.raises(CannotBuild, match="--publish y: .*no such file"):
        chosen(files, paths=["y"])


def test_the_report_says_what_is_public_what_is_not_and_why(chosen):
    work = {f"4B/{n}.json": b'{"format": "sheepwidgets work"}' for n in range(30)}
    choice = chosen(work | {"a.ipynb": notebook(), "50%.pdf": b""})
    said = "\n".join(Report([], choice, ["class/marks.csv"]).lines())
    assert "to read:\n    a.ipynb\n" in said
    assert "Pupils' work:\n    30 files in 4B/\n" in said
    assert "Used by no published notebook:\n    50%.pdf\n" in said
    assert "Removed from the earlier site:\n    class/marks.csv\n" in said
