import re
from itertools import combinations

import sheepwidgets as sw
from sheepwidgets.charts.chain_diagram import diagram_of
from sheepwidgets.charts.chain_diagram.layout import Box, place_states, route
from sheepwidgets.scene import to_data
from sheepwidgets.words import Voice

RUIN = sw.chain(2, lambda n: None if n in (0, 4) else sw.spinner({n + 1: 2, n - 1: 3}))


def test_a_chain_shows_its_states_in_order_and_its_chances():
    svg = RUIN._repr_mimebundle_()["image/svg+xml"]
    texts = [(float(x), text) for x, text in re.findall(r'<text[^>]* x="([-\d.]+)"[^>]*>([^<]*)', svg)]
    assert [text for _, text in sorted(texts) if text.isdigit()] == list("01234")
    assert sorted(text for _, text in texts if "/" in text) == ["2/5"] * 3 + ["3/5"] * 3


def test_only_the_walked_arrows_are_lit():
    data = str(to_data(diagram_of(RUIN, path=(2, 3, 2, 3)), Voice("en")))
    assert data.count("'fill': '#e07b00'") == 2


def test_a_large_chain_says_how_large():
    assert "106 états et 600 flèches" in sw.chain(
        0, lambda n: None if n >= 100 else sw.dice("d6").total + n
    ).svg(lang="fr")
    assert "More than 500 states" in sw.chain(0, lambda n: n + 1).svg()


def test_nothing_overlaps_in_craps():
    arrows = [(0, to) for to in range(1, 9)] + [(point, to) for point in range(1, 7) for to in (point, 7, 8)]
    boxes = [Box(spot, 20) for spot in place_states(9, arrows, [0], 110)]
    routes = route(boxes, dict.fromkeys(arrows, 40))
    assert not any(a.meets(b) for a, b in combinations([*boxes, *(box for _, box in routes.values())], 2))
    assert not any(
        box.holds(dot, -4) for curve, _ in routes.values() for dot in curve.dots() for box in boxes
    )
