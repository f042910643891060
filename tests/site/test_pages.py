"""What a link's HTML holds, and what its Python makes of a tap that came before it."""

import json

import pytest

from sheepwidgets.course.notebook import as_notebook
from sheepwidgets.course.reading import Reading, look_of, outputs
from sheepwidgets.site import pages
from sheepwidgets.site.notebooks import prepared
from sheepwidgets.site.prose import NeedsJupyter, as_html

BOOK = 'import sheepwidgets as sw\nbook = sw.Workbook("Dice")\nbook'


def test_a_page_holds_what_every_pupil_sees_and_a_slider_leads_to_jupyter(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SHEEPWIDGETS_CACHE", str(tmp_path))
    cells = [
        ("code", BOOK),
        ("markdown", "## One & two\n\nIt costs $version.<!-- aside -->"),
        ("code", 'book.add(sw.Exercise("</script> How many?", 98765, solution="Count them."))'),
        ("code", 'import random\nbook.say(f"Yours is {random.random()}.")'),
        ("code", 'book.say(open("rolls.csv").read())'),
    ]
    slider = [("code", BOOK), ("code", "import ipywidgets\nipywidgets.IntSlider()")]
    notebooks = [
        prepared(f"class/{name}.ipynb", as_notebook(each).encode(), is_ours=False)
        for name, each in (("dice", cells), ("slider", slider))
    ]
    made = pages.own_pages(notebooks, {"class/rolls.csv": b"We rolled **7**."}, "reader")
    assert list(made) == ["class/dice.ipynb"]
    assert "class/slider.ipynb opens in JupyterLite" in capsys.readouterr().out

    html, plan = made["class/dice.ipynb"][1].decode().split('<script id="sw-plan" type="application/json">')
    blocks = json.loads(plan.partition("</script>")[0])["blocks"]
    assert 'data-title="One &amp; two"' in html and "It costs $version.</p>" in html
    assert "We rolled <strong>7</strong>." in html and "Yours is" not in html
    assert list(blocks) == ["0-0", "2-0", "3-0"] and blocks["3-0"] == {}
    drawn = json.dumps(blocks)
    assert "How many?" in drawn and "98765" not in drawn and "Count them." not in drawn


def test_prose_has_formulas_and_links_that_work_from_its_page():
    html = as_html("$\\frac16$ [next](../b/é.ipynb) ![A die](<a die.png>)", "class/a/x.ipynb", "../../../")
    assert "<mfrac>" in html
    assert 'href="../../../class/b/%C3%A9/"' in html
    assert 'src="../../../lite/files/class/a/a%20die.png"' in html


@pytest.mark.parametrize("text", ["<script>1</script>", "a <b onclick='1'>b</b>", "![](attachment:a.png)"])
def test_other_html_is_left_to_jupyter(text):
    with pytest.raises(NeedsJupyter):
        as_html(text, "class/x.ipynb", "../../")


@pytest.mark.parametrize(("seed", "moves"), [(1, 1), (2, 0)])
def test_an_early_tap_counts_only_on_the_deal_that_was_drawn(seed, moves, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code = 'import sheepwidgets as sw\nsw.play("volle-wolle", 2, seed={})'
    drawn = next(outputs("game", [code.format(1)]))["0-0"]
    plan = {"name": "game", "cells": [code.format(seed), "1 / 0"], "blocks": {"0-0": {}}}
    sent = []
    reading = Reading(json.dumps(plan), sent.append)  # The second cell is never needed.
    tap = {"to": "0-0", "id": "tap", "act": "move", "value": "bid 20", "look": look_of(drawn)}
    reading.receive(json.dumps(tap))
    assert json.loads(sent[-1])["answers"] == "tap"
    assert sum(event.who == 0 for event in reading.blocks()["0-0"].match.history) == moves


def test_early_taps_on_the_set_up_start_one_game_and_do_not_reach_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cells = ['import sheepwidgets as sw\nsw.play("volle-wolle", 2, set_up=True)']
    look = look_of(next(outputs("game", cells))["0-0"])
    reading = Reading(json.dumps({"name": "game", "cells": cells, "blocks": {"0-0": {}}}), len)
    for act, value in ("bots", "3"), ("start", "{}"), ("start", "{}"), ("bots", "1"):
        reading.receive(json.dumps({"to": "0-0", "id": act, "act": act, "value": value, "look": look}))
    table = reading.blocks()["0-0"]
    assert (table.match.players, table.guest, table.notice) == (4, None, None)
