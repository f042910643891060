import re
from fractions import Fraction
from xml.etree import ElementTree

import sheepwidgets as sw
from sheepwidgets.scene import Art, el, to_data, to_svg
from sheepwidgets.words import Probability, Voice


def test_a_scene_becomes_nothing_but_strings():
    scene = el("p.a.b", None, False, 0, ["x", map(str, range(2))], data_x=1.004, hidden=True, title=None)
    attributes = {"class": "a b", "data-x": "1", "hidden": ""}
    assert to_data(scene, Voice()) == ["p", attributes, "0", "x", "0", "1"]


def test_a_rounded_chance_keeps_its_exact_value():
    data = to_data(el("td", Probability(Fraction(1, 3))), Voice(notation="percent"))
    assert data[2] == ["span", {"title": "1/3"}, "33.3%"]


def test_users_text_stays_text_in_a_picture():
    svg = to_svg([(to_data(el("p", "<img/>&\0"), Voice()), 300)], Art(), "</title>")
    assert "<img/>&" in "".join(ElementTree.fromstring(svg).itertext())


def test_art_keeps_its_lettering(tmp_path, monkeypatch):
    (tmp_path / "lettered").mkdir()
    (tmp_path / "lettered/__init__.py").touch()
    (tmp_path / "lettered/art.svg").write_text("<svg><g> <text>3<tspan>7</tspan>0</text> </g></svg>")
    monkeypatch.syspath_prepend(tmp_path)
    assert Art.read("lettered", "art.svg").symbols == (["g", {}, ["text", {}, "3", ["tspan", {}, "7"], "0"]],)


def test_two_pictures_in_one_page_share_no_id_and_each_finds_its_own():
    def ids(seed):
        match = sw.Match("wooly-bully", ['id="x" url(#y)', ""], seed=seed)
        for _ in range(6):
            match.play(match.legal_moves()[0])
        svg = match.svg()
        own = set(re.findall(r' id="([^"]+)"', svg))
        assert own == set(re.findall(r'(?:href="|="url\()#([\w-]+)', svg)) and "url(#y)" in svg
        return own

    assert ids(1) and not ids(1) & ids(2)
