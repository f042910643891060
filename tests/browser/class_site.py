"""The site that the tests visit: ours, with a teacher's own notebook and data."""

import nbformat
import openpyxl

from sheepwidgets import command
from sheepwidgets.course.contents import source_of
from sheepwidgets.course.notebook import as_notebook

GAMES = ("volle-wolle", "wooly-bully", "dogs-life")
WHOLE_GAMES = f"""
from hashlib import sha256
games = ""
for game in {GAMES}:
    match, bot = sw.Match(game, 2, seed=7), sw.bot(game, "random", seed=7)
    for _ in range(40):
        if match.legal_moves():
            match.play(bot(match.view(match.to_move), match.legal_moves()))
    games += str(match)
games = sha256(games.encode()).hexdigest()
"""
FILES = """
from pathlib import Path
from sheepwidgets.core.files import write_text
for text in "first", "second":
    write_text(Path("a.txt"), text)
Path("a.txt").unlink()
print(Path("a.txt").exists(), open("dés.csv").read(), sw.read_class_data("dés.xlsx", roll.total).values)
"""
# With luck in it, the output is left for the browser's Python.
BY_LUCK = "import random\nprint(random.random())"
CELLS = [
    ("markdown", "# Les dés & le loup\n\nLancez les dés, puis lisez [la suite](../lecons/index.ipynb)."),
    ("code", '%pip install sheepwidgets\nimport sheepwidgets as sw\nbook = sw.Workbook("Dés")\nbook'),
    ("code", 'roll = sw.dice("2d6")\nbook.add(sw.Exercise("Un double ?", roll[0] == roll[1]))'),
    *(("code", f'sw.play("{game}", 2, seed=1)') for game in GAMES),
    ("code", "sw.Simulation(roll.total, seed=1)"),
    ("code", WHOLE_GAMES + "print(games)" + FILES + BY_LUCK),
    ("code", 'sw.play("volle-wolle", 3)'),
]
SENTENCE = "Beat Clover before the bell."
REWORDED = "How often will two dice stay under"
OWN = "In how many ways can you choose 3 of 7 totals?"
SOLUTION = "The order of choosing does not count."


def edited_lesson_3():
    """As a teacher would: a sentence changed, a question reworded, and another replaced by their own."""
    notebook = nbformat.read(source_of(3, "en"), 4)
    cells = {cell.id: cell for cell in notebook.cells}
    for name, old, new in (
        ("rules", "Play one game.", SENTENCE),
        ("less_than", "What is the probability of a total less than", REWORDED),
    ):
        assert old in cells[name].source
        cells[name].source = cells[name].source.replace(old, new)
    cells["at_most"].source = (
        f'lesson.add(sw.Exercise("{OWN} It is $C_7^3$.", 35, id="choose", solution="{SOLUTION}",'
        ' feedback={210: "You counted the orders."}))'
    )
    return notebook


def build(folder):
    """The teacher's files go in `mine`, and the site in `site`."""
    (folder / "mine").mkdir()
    (folder / "mine/dés.csv").write_bytes("Élève A;7".encode("cp1252"))
    sheets = openpyxl.Workbook()
    for cell in "Result", 7, 9, 4:
        sheets.active.append([cell])
    sheets.save(folder / "mine/dés.xlsx")
    (folder / "mine/les dés.ipynb").write_text(as_notebook(CELLS), "utf-8")
    nbformat.write(edited_lesson_3(), folder / "mine/totals.ipynb")
    assert command.main(["site", str(folder / "site"), "--notebooks", str(folder / "mine")]) == 0
