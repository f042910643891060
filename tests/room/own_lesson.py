"""A teacher's notebook in which each secret is a word that is found nowhere else."""

import json

from sheepwidgets.course.notebook import as_notebook

NOTES = "Aardvark"
HINT, SOLUTION, ANSWER = "Bobolink", "Capybara", "37/97"
WRITTEN_SOLUTION, CHOICE_SOLUTION, EXACT = "Dugong", "Echidna", "23/89"

_GUESS = """blue = sw.draw({"blue": 23, "green": 66})[0] == "blue"
lesson.add(sw.Predict("How likely is blue?", blue), id="guess")"""
_RED = f"""red = sw.draw(dict(red=37, white=60))[0] == "red"
lesson.add(sw.Exercise("How likely is red?", red, hint="{HINT}", solution="{SOLUTION}", id="red"))"""
_WHICH = f"""bags = dict(Left=False, Middle=False, Right=True)
lesson.add(sw.Exercise("Which bag?", bags, solution="{CHOICE_SOLUTION}", id="which"))"""
CELLS = [
    ("markdown", "# Bags"),
    ("code", 'import sheepwidgets as sw\nlesson = sw.Workbook("Bags", id="bags", teacher=True)\nlesson'),
    ("markdown", "## Guess"),
    ("markdown", f"{NOTES}: ask for guesses before any talk."),
    ("code", _GUESS),
    ("markdown", "## Count"),
    ("code", _RED),
    ("code", _WHICH),
    ("code", f'lesson.add(sw.Exercise("Say why.", None, solution="{WRITTEN_SOLUTION}", id="why"))'),
    ("markdown", "## Roll"),
    ("code", 'lesson.add(sw.ClassData(None, sw.dice("d6")[0]), id="rolls")'),
    ("code", 'sw.Simulation(sw.dice("d6")[0] >= 5)'),
    ("markdown", f"## {NOTES}'s key"),
    ("code", "lesson.key()"),
]


def write_lesson(folder):
    notebook = json.loads(as_notebook(CELLS))
    for cell in notebook["cells"]:
        if NOTES in cell["source"] or "key()" in cell["source"]:
            cell["metadata"]["tags"] = ["teacher"]
    (path := folder / "bags.ipynb").write_text(json.dumps(notebook), "utf-8")
    return path
