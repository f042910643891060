"""Accents in the names of our files, on a computer whose locale has none."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import sheepwidgets as sw
from tests.work.classroom import answer

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
PUPIL = r"""
import sheepwidgets as sw
book = sw.Workbook("Deux d\xe9s")
book.add(sw.Exercise("A six?", sw.dice("d6").total == 6))
book.go_on("\xc9l\xe8ve A")
assert book.done == [1]
book.hand_in("in")
assert book.hand_in("\xe9l\xe8ve.json").exists()
from sheepwidgets.widgets.room import _folder
_folder("d\xe9s", "5e \xe9").mkdir()
assert book.collect("in").pupils == ["\xc9l\xe8ve A"]
"""


@pytest.mark.parametrize("is_first_version", [False, True])
def test_work_kept_under_a_usual_locale_is_found_and_handed_in(folder, is_first_version):
    Path("in").mkdir()
    book = sw.Workbook("Deux dés")
    answer(book.add(sw.Exercise("A six?", sw.dice("d6").total == 6)), "1/6")
    token = json.loads(book.hand_in("first.json", name="Élève A").read_bytes())["token"]
    if is_first_version:
        [kept] = Path(".sheepwidgets").glob("deux-dés-*/*.json")
        kept.rename(kept.parent.with_suffix(".json"))
    root = str(Path(sw.__file__).parents[1])
    subprocess.run([sys.executable, "-c", PUPIL], env=os.environ | ASCII | {"PYTHONPATH": root}, check=True)
    assert json.loads(Path("in", "Deux-dés-Élève-A.json").read_bytes())["token"] == token
