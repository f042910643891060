"""`sheepwidgets site`, short of a whole build: that is in tests/browser/test_site.py."""

import json
import posixpath
import re
from hashlib import sha256
from itertools import product
from pathlib import Path

import pytest

from sheepwidgets import command
from sheepwidgets.course.contents import NUMBERS, notebook_name, title_and_idea
from sheepwidgets.course.notebook import as_notebook
from sheepwidgets.site import build, bytecode, downloads, lite, python
from sheepwidgets.site.choice import Asked, Choice, choose
from sheepwidgets.site.errors import CannotBuild
from sheepwidgets.site.folder import RECORD, write_site
from sheepwidgets.site.notebooks import prepared
from tests.browser.site import hosting

REPOSITORY = Path(__file__).parents[2]
NOTEBOOK = as_notebook([("markdown", "# Dice")])


@pytest.fixture(autouse=True)
def offline(tmp_path, monkeypatch):
    """An empty cache, and no way to a registry."""
    monkeypatch.setenv("SHEEPWIDGETS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in "NPM_CONFIG_REGISTRY", "npm_config_registry":
        monkeypatch.delenv(name, raising=False)


def folder_of(place, files):
    for name, content in files.items():
        (place / name).parent.mkdir(parents=True, exist_ok=True)
        (place / name).write_text(content, "utf-8")
    return place


def listing(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*")} - {RECORD}


def test_a_folder_that_is_not_ours_is_left_as_it_is(tmp_path):
    folder = folder_of(tmp_path / "mine", {"marks.csv": "12"})
    with pytest.raises(SystemExit, match="mine is not empty.*left as it is"):
        command.main(["site", str(folder)])
    with pytest.raises(SystemExit, match="marks.csv is a file"):
        command.main(["site", str(folder / "marks.csv")])
    assert [file.name for file in folder.iterdir()] == ["marks.csv"]


def test_a_rebuild_replaces_and_deletes_only_what_we_wrote(tmp_path):
    site = folder_of(tmp_path / "site", {".git/HEAD": "main"})
    write_site(site, {"index.html": b"1", "old/a/b.js": b"1", "shared/ours.js": b"1"})
    folder_of(site, {"CNAME": "school", "shared/theirs.pdf": "notes"})
    write_site(site, {"index.html": b"2"})
    assert listing(site) == {".git", ".git/HEAD", "index.html", "CNAME", "shared", "shared/theirs.pdf"}
    with pytest.raises(CannotBuild, match="CNAME, which is yours"):
        write_site(site, {"index.html": b"3", "CNAME": b"ours"})
    assert ((site / "CNAME").read_text(), (site / "index.html").read_text()) == ("school", "2")


def test_a_damaged_record_deletes_nothing_outside_the_site(tmp_path):
    folder_of(tmp_path, {"marks.csv": "12", f"site/{RECORD}": json.dumps({"files": ["../marks.csv"]})})
    write_site(tmp_path / "site", {"index.html": b""})
    assert (tmp_path / "marks.csv").is_file()


@pytest.mark.parametrize("text", ["", "{", "[]", '{"cells": 3}', '{"cells": [{"cell_type": "code"}]}'])
def test_a_bad_notebook_is_named_and_nothing_is_written(tmp_path, text):
    mine = folder_of(tmp_path / "mine", {"good.ipynb": NOTEBOOK, "week 2/bad.ipynb": text})
    with pytest.raises(SystemExit, match="week 2/bad.ipynb is not a notebook"):
        command.main(["site", str(tmp_path / "site"), "--notebooks", str(mine)])
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("files", "message"),
    [({}, "not a folder"), ({"a.txt": ""}, "holds no notebook"), ({"50%.ipynb": NOTEBOOK}, "'%'.*50%.ipynb")],
)
def test_a_folder_of_notebooks_that_cannot_serve_says_why(tmp_path, files, message):
    with pytest.raises(CannotBuild, match=message):
        choose(folder_of(tmp_path / "mine", files), tmp_path / "site", Asked())


def test_a_notebook_loses_its_outputs_and_takes_the_browser_s_kernel():
    cell = {"cell_type": "code", "source": ["lesson", ".key()"], "outputs": [{"text": "the answer"}]}
    data = json.dumps({"cells": [cell], "metadata": {"widgets": "the answer", "kernelspec": {"name": "x"}}})
    notebook = prepared("class/é a.ipynb", data.encode(), is_ours=False)
    content = json.loads(notebook.content)
    assert b"the answer" not in notebook.content
    assert (content["cells"][0]["source"], content["metadata"]["kernelspec"]["name"]) == (
        "lesson.key()",
        "python",
    )
    assert (notebook.title, notebook.link) == ("é a", "class/%C3%A9%20a/")


def test_our_notebooks_know_their_language_find_their_files_and_ask_for_no_key_press():
    notebooks, data = build._contents(command.shipped_files(), Choice(), Asked())
    for notebook in notebooks:
        is_french = notebook.path.startswith("lecons/") or notebook.path.endswith("-fr.ipynb")
        assert notebook.lang == ("fr" if is_french else "en"), notebook.path
        assert notebook.title != Path(notebook.path).stem
        text = "\n".join(cell["source"] for cell in json.loads(notebook.content)["cells"])
        assert not re.search(r"(Shift|Maj) ?\+|Run All", text), notebook.path
        assert set(re.findall(r'"([./]*seeds/[\w./-]+\.json)"', text)) <= data.keys(), notebook.path
    assert {"lessons/lesson-10/", "learn/dogs-life-fr/", "play/volle-wolle-en/"} <= {
        n.link for n in notebooks
    }


@pytest.mark.parametrize("asked", [False, True])
def test_our_teachers_copies_are_there_only_if_asked_and_nothing_ever_links_to_them(asked):
    notebooks, _ = build._contents(command.shipped_files(), Choice(), Asked(teacher_copies=asked))
    copies = [each for each in notebooks if b"teacher=True" in each.content]
    assert len(copies) == 2 * len(NUMBERS) * asked
    assert not re.search(rb"teacher/|professeur/", build._front_page(notebooks)["index.html"])
    public = {each.path: each for each in notebooks if each not in copies}
    for path, notebook in public.items():
        for link in re.findall(r"\]\(([^)]+\.ipynb)\)", notebook.content.decode()):
            assert posixpath.normpath(posixpath.join(posixpath.dirname(path), link)) in public
    for path in "lessons/index.ipynb", "lecons/index.ipynb":
        rows = re.findall(r"(?m)^\|.*", json.loads(public[path].content)["cells"][0]["source"])
        assert [row.count("|") for row in rows] == [4] * (len(NUMBERS) + 2)


def test_each_of_our_lessons_has_its_own_title():
    notebooks, _ = build._contents(command.shipped_files(), Choice(), Asked(teacher_copies=True))
    titles = {each.path: each.title for each in notebooks}
    assert titles["lessons/lesson-03.ipynb"] == "Why are some totals easier than others?"
    assert titles["welcome.ipynb"] == "Welcome to sheepwidgets"
    for number, lang, copy in product(NUMBERS, ("en", "fr"), (False, True)):
        assert titles[notebook_name(number, lang, for_teacher=copy)] == title_and_idea(number, lang)[0]


@pytest.mark.parametrize(
    ("cells", "title"),
    [
        (
            [("code", "lesson = sw.lesson(3, dice='3d6')\nlesson.show('title')"), ("markdown", "## Play")],
            title_and_idea(3, "en")[0],
        ),
        ([("code", "lesson = sw.lesson(3, lang='de')\nlesson.show('title')")], "week 2"),
        ([("code", 'book = sw.Workbook("Doubles")'), ("markdown", "## Predict")], "Doubles"),
        ([("markdown", "# Two *dice*"), ("code", 'book = sw.Workbook("Doubles")')], "Two dice"),
        ([("markdown", "## Two dice")], "Two dice"),
        ([("markdown", "Roll the dice.\n\n## Questions")], "week 2"),
    ],
)
def test_a_section_s_heading_is_no_title(cells, title):
    assert prepared("class/week 2.ipynb", as_notebook(cells).encode(), is_ours=False).title == title


def test_without_the_extra_it_says_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "installed_version", lambda name: "0.1")
    with pytest.raises(SystemExit, match="-m pip install jupyterlite-core==0.8.8"):
        command.main(["site", str(tmp_path / "site")])


def test_pyodide_comes_without_npm_from_the_user_s_registry_once_and_only_with_its_hash(
    tmp_path, monkeypatch
):
    with pytest.raises(SystemExit, match="Install Node.js.*NPM_CONFIG_REGISTRY.*--pyodide"):
        command.main(["site", str(tmp_path / "site")])
    (tmp_path / "registry").mkdir()
    with hosting(tmp_path / "registry") as registry:
        (tmp_path / ".npmrc").write_text(f"registry = {registry.url}\n")
        with pytest.raises(CannotBuild, match="could not be downloaded.*404"):
            downloads.pyodide()
        folder_of(registry.folder, {f"pyodide/-/pyodide-{downloads.PYODIDE}.tgz": "Python"})
        with pytest.raises(CannotBuild, match="wrong hash"):
            downloads.pyodide()
        with pytest.raises(CannotBuild, match=".npmrc is not pyodide"):
            downloads.pyodide(tmp_path / ".npmrc")
        monkeypatch.setattr(downloads, "PYODIDE_HASH", sha256(b"Python").hexdigest())
        kept = downloads.pyodide()
    assert downloads.pyodide() == downloads.pyodide(kept) == kept
    assert kept.read_text() == "Python"


def test_without_the_network_pip_s_reason_is_passed_on():
    with pytest.raises(CannotBuild, match="(?s)needs the network.*pip said.*No matching distribution"):
        downloads.wheels()


def test_without_node_the_sources_stay_and_the_user_is_told(capsys):
    assert bytecode.compiled({}, {"a.py": b"pass"}) == {}
    assert "works all the same" in capsys.readouterr().out
    assert bytecode.with_bytecode({"a.py": b"a", "b.py": b"b"}, {"game/a.py": b"A"}) == {
        "a.pyc": b"A",
        "b.py": b"b",
    }


def test_a_module_is_downloaded_by_the_first_kind_of_page_that_imports_it():
    sources = "a/__init__.py", "a/rare.py", "a/b/__init__.py", "c.py"
    files = dict.fromkeys([*sources, "a/art/die.svg", "a/b/en.toml", "METADATA"], b"")
    compiled = dict.fromkeys(["game/a/__init__.py", "lesson/a/b/__init__.py", "jupyter/c.py"], b"")
    assert {use: list(part) for use, part in bytecode.by_first_use(files, compiled).items()} == {
        "game": ["a/__init__.py", "a/art/die.svg", "METADATA"],
        "lesson": ["a/b/__init__.py", "a/b/en.toml"],
        "rest": ["a/rare.py", "c.py"],
    }
    assert bytecode.by_first_use(files, {})["game"] == files


def test_the_browser_gets_the_package_and_the_versions_that_are_tested_here():
    assert {
        "sheepwidgets/widgets/static/widget.js",
        "sheepwidgets/course/fr.toml",
    } <= python.own_package().keys()
    tested = (REPOSITORY / "constraints.txt").read_text("utf-8").split()
    pins = re.findall(
        r"^(?:anywidget|ipycanvas|ipywidgets)==\S+", downloads.WHEELS.read_text("utf-8"), re.MULTILINE
    )
    assert len(pins) == 3
    assert {*pins, f"jupyterlite-core=={lite.VERSION}"} <= set(tested)
