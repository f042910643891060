"""The list from which the service worker keeps a site. The worker itself is in tests/browser/test_site.py."""

import json
import re

from sheepwidgets.site import offline

PLACES = {
    "pyodide": "pyodide/",
    "starts": {"page": {"library": "library.bin", "archives": ["game.bin"]}},
    "onDemand": {"numpy": "numpy.bin", "lesson": "lesson.bin", "prompt_toolkit": "prompt.bin"},
}
SITE = {
    "play/volle-wolle-en/index.html": b"a game",
    "reader-1.js": b"",
    "lite/reader-1/page.js": b"",
    "lite/build/lab.js": b"",
    "lite/python/pyodide/pyodide.js": b"",
    "lite/files/class/small.csv": b"7",
    "lite/files/class/large.csv": bytes(2_000_001),
}


def build_of(site):
    return json.loads(offline.files(site, PLACES)["build.json"])


def kept_for(page):
    needs = build_of(SITE)["needs"]
    return {name.rpartition("/")[2] for pages in needs if re.match(pages, page) for name in needs[pages]}


def test_a_page_keeps_what_it_may_ask_for_and_no_more():
    every = {"reader-1.js", "page.js", "pyodide.js", "library.bin", "game.bin", "lesson.bin"}
    assert kept_for("play/volle-wolle-en/") == every
    assert kept_for("play/dogs-life-fr/") == kept_for("lecons/lecon-03/") == every | {"numpy.bin"}
    assert kept_for("class/dice/") == every | {"numpy.bin", "small.csv"}


def test_a_changed_file_makes_another_build_in_which_the_rest_can_stay():
    before, after = build_of(SITE), build_of(SITE | {"lite/files/class/small.csv": b"8"})
    assert before["id"] != after["id"]
    changed = {name for name, digest in before["files"].items() if after["files"][name] != digest}
    assert changed == {"lite/files/class/small.csv"}
    assert "lite/build/lab.js" not in before["files"]
