"""Notebooks where no kernel runs: on GitHub, which shows the stored outputs, and exported by nbconvert."""

import json
import re
import shlex
import subprocess
import sys
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import nbformat
from bs4 import BeautifulSoup
from nbconvert import HTMLExporter

from sheepwidgets.course.notebook import as_notebook
from tests.screens.stepper.twins import GAMES, twins

REPOSITORY = Path(__file__).parents[1]
WIDGET = re.compile(r"application/vnd\.jupyter\.widget")
PICTURE = re.compile(r'src="data:image/svg\+xml;base64,([^"]+)"')
AN_OBJECT = re.compile(r"<(?!details)")
"""How the text of a table, a chart or any other object begins. A folded answer is prose."""


def test_every_shipped_table_and_chart_is_a_picture():
    exporter = HTMLExporter(template_name="basic", exclude_input=True, exclude_markdown=True)
    files = [file for file in (REPOSITORY / "notebooks").rglob("*.ipynb") if file.parent.name[0] != "."]
    pictures = 0
    for file in files:
        stored = file.read_text("utf-8")
        assert not WIDGET.search(stored), file
        notebook = nbformat.reads(stored, as_version=4)
        code = [cell for cell in notebook.cells if cell.cell_type == "code"]
        assert all(cell.execution_count for cell in code), file
        shown = [output.data for cell in code for output in cell.outputs if "data" in output]
        for data in shown:
            # A player aid is a page of HTML.
            is_drawn = "image/svg+xml" in data or re.search("<svg|<img", data.get("text/html", ""))
            assert is_drawn or not AN_OBJECT.match(data["text/plain"]), (file, data["text/plain"])
        drawn = [data["image/svg+xml"] for data in shown if "image/svg+xml" in data]
        exported = {
            b64decode(each).decode() for each in PICTURE.findall(exporter.from_notebook_node(notebook)[0])
        }
        assert set(drawn) <= exported, file
        assert all(len(ElementTree.fromstring(svg)[-1]) for svg in drawn), file
        pictures += len(drawn)
    assert pictures > 500


def test_the_manuals_command_exports_pictures_and_no_secret(tmp_path):
    """Each cell has a twin that differs only in what is hidden, and the two must be exported alike."""
    pairs = []
    for game in GAMES:
        matches, seat = twins(game)
        for number, match in enumerate(matches):
            match.save(tmp_path / f"{game}-{number}.json")
        seats = [f"'Team {seat}'" if each == seat else f"sw.bot('{game}')" for each in range(3)]
        loaded = [f"sw.load('{game}-{number}.json')" for number in range(2)]
        pairs += [
            loaded,
            [f"sw.play({match}, [{', '.join(seats)}])" for match in loaded],
            [f"s = sw.Stepper({match}, seat={seat})\ns.position = 1000\ns" for match in loaded],
        ]
    for asked in ("Exercise('How likely?', {}, hint='Planted {}')", "Predict('How likely?', {})"):
        pairs.append([f"sw.{asked}".format(f"sw.dice('2d6').total >= {least}", least) for least in (5, 9)])
    sources = ["import sheepwidgets as sw", *(source for pair in pairs for source in pair)]
    (tmp_path / "work.ipynb").write_text(as_notebook(("code", source) for source in sources), "utf-8")

    manual = (REPOSITORY / "docs" / "sharing.md").read_text("utf-8")
    command = shlex.split(re.search("^python -m (nbconvert .*--execute.*)$", manual, re.MULTILINE)[1])
    subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, check=True, timeout=200)

    html = (tmp_path / "work.html").read_text("utf-8")
    assert not WIDGET.search(html)
    assert "Planted" not in html
    assert "sw.dice" not in BeautifulSoup(html, "html.parser").text
    outputs = [str(each) for each in BeautifulSoup(html, "html.parser").select(".jp-OutputArea-output")]
    assert [len(PICTURE.findall(output)) for output in outputs] == [1] * 2 * len(pairs)
    for pair, one, other in zip(pairs, outputs[::2], outputs[1::2], strict=True):
        assert one == other, json.dumps(pair)
