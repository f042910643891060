import re

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.chart import as_question
from sheepwidgets.charts.naming import name_of
from sheepwidgets.charts.objects import picture_of
from sheepwidgets.scene import Art, to_data, to_svg
from sheepwidgets.words import Voice

LATE, SIX = sw.chance(0.3, "late"), sw.dice("d6").total == 6


def drawn(spinner, outcome):
    picture = picture_of(spinner.node.experiment, outcome)
    return to_svg([(to_data(picture, Voice("en")), 300)], Art(), "")


@pytest.mark.parametrize(("outcome", "angle"), [("Rouge", 45), ("blue", 135), (0, 270)])
def test_the_needle_stops_in_the_middle_of_its_sector(outcome, angle):
    svg = drawn(sw.spinner({"Rouge": 90, "blue": 90, 0: 180}), outcome)
    assert f'<g transform="rotate({angle}.0)"' in svg
    assert re.findall(r'<path d="M0 0L[^>]*fill="(#\w+)"', svg)[:2] == ["#d32f2f", "#1f66c9"]


def test_a_list_keeps_its_equal_sectors():
    assert drawn(sw.spinner(["red", "red", "blue"]), "red").count('fill="#d32f2f"') == 2


@pytest.mark.parametrize(
    ("question", "english", "french"),
    [
        (sw.cards(5).ranks.count(14), "count of aces", "nombre d’as"),
        (sw.cards(5).ranks.count(13), "count of kings", "nombre de rois"),
        (LATE.repeated(3).count(True), "count of “late”", "nombre de « late »"),
        (SIX.repeated(3).count(False), "number of failures", "nombre d’échecs"),
        (sw.spinner([1, 2]) >= 2, "spinner result ≥ 2", "résultat de la roue ≥ 2"),
        (
            (sw.spinner([1, 2]) == 1) & (sw.spinner([1, 2]) == 2),
            "spinner 1 = 1 and spinner 2 = 2",
            "roue 1 = 1 et roue 2 = 2",
        ),
    ],
)
def test_names(question, english, french):
    said = [Voice(lang).say(name_of(question)).replace("\xa0", " ") for lang in ("en", "fr")]
    assert said == [english, french]


@pytest.mark.parametrize(
    ("subject", "name"),
    [
        (sw.coin(3), "count of heads"),
        (sw.cards(), "the card"),
        (sw.cards(5), "pattern of the ranks"),
        (sw.cards(5).suits, "pattern of the suits"),
        (sw.dice("4d6").sorted[-3:], "total of the 3 highest"),
        (sw.chain(1, lambda n: sw.spinner([0, 2]) if n == 1 else None), "last state"),
        (sw.chain(1, lambda n: sw.spinner([0, 1]) if n else None), "number of steps"),
        (sw.chain(1, lambda n: sw.spinner([0, 1])), "state after 10 steps"),
    ],
    ids=repr,
)
def test_a_bare_experiment_is_read_in_its_usual_way(subject, name):
    assert Voice("en").say(name_of(as_question(subject, "Simulation"))) == name


def test_the_opposite_of_one_word_has_brackets_only_inside_a_longer_event():
    ill, late = sw.chance(0.02, "ill"), sw.chance(0.5, "late")
    assert "P(not ill) =" in repr(sw.Tree(~ill))
    assert "P(not (ill) and late) =" in repr(sw.Tree(~ill & late))
