import json
import re
from html import unescape

import pytest

from sheepwidgets.site.front import Page, write_front_page
from sheepwidgets.site.front.games import game_notebooks
from tests.site.front import shipped_pages


def test_every_notebook_but_the_lessons_contents_has_a_link_and_a_code(tmp_path):
    pages = [*shipped_pages(), Page("later.ipynb", "?later", "Later")]
    write_front_page(tmp_path, pages)
    html = (tmp_path / "index.html").read_text("utf-8")
    wanted = {page.link for page in pages if not page.path.endswith("/index.ipynb")} | {
        "?lang=en",
        "?lang=fr",
    }
    for start in ("<a href", "data-link"):
        assert set(map(unescape, re.findall(f'{start}="([^"]*)"', html))) == wanted
    assert "For your class" not in html
    assert ">Why are some totals easier than others?</a>" in html
    assert ">Quelle annonce paraît sûre\xa0?</a>" in html
    assert "Project Nayuki" in (tmp_path / "front/front.js").read_text("utf-8")


def test_a_teachers_titles_stay_text_and_a_blank_one_is_the_files_name(tmp_path):
    write_front_page(
        tmp_path, [Page("class/a.ipynb", '?a"b', '"><i>{n}\ud800'), Page("class/b.ipynb", "?b", " ")]
    )
    html = (tmp_path / "index.html").read_text("utf-8")
    assert '<a href="?a&quot;b">&quot;&gt;&lt;i&gt;{n}?</a>' in html
    assert '<a href="?b">b</a>' in html
    assert "<i>" not in html
    assert "The games" not in html


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_a_games_notebook_opens_its_table_in_its_language(game, lang):
    title, code = json.loads(dict(game_notebooks())[f"play/{game}-{lang}.ipynb"])["cells"]
    *start, last = code["source"].splitlines()
    names = {}
    exec("\n".join(start), names)
    table = eval(last, names)
    assert (table.match.game, table._frame["lang"]) == (game, lang)
    assert title["source"].startswith(f"# {table.match.rules.title}\n")
    table.close()
