"""The outcome grid, against cases listed by brute force."""

import json
import random
import re
from fractions import Fraction
from itertools import permutations, product
from xml.etree import ElementTree

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.grid.groups import Grouping, fold
from sheepwidgets.charts.grid.screen import GridScreen
from sheepwidgets.charts.grid.working import Count, Ratio
from sheepwidgets.charts.working import event_of
from sheepwidgets.probability import Event, weighted
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.widgets.outcome_grid import OutcomeGrid
from sheepwidgets.words import Voice
from tests.probability.kinds import KINDS
from tests.screens.table.page import elements, offered, send, text

THREE_DICE = list(product(range(1, 9), range(1, 11), range(1, 13)))


def chart(question, given=None, lang="en"):
    return GridScreen(question, Preferences(lang, "fraction"), given)


def said(grid):
    return text(grid.frame()["scene"])


def drawn(grid):
    """How many cells or cards are painted lit, plain and ruled out, apart from the key."""
    parts = elements(grid.frame()["scene"])
    cases = next(part for part in parts if part[1].get("key", "").startswith("cases-"))
    return tuple(
        sum(part[1].get("d", "z").count("z") for part in elements(cases) if part[1].get("class") == state)
        for state in ("lit", "plain", "out")
    )


def position(game, moves):
    match, choose = sw.Match(game, 2, seed=1), random.Random(1).choice
    for _ in range(moves):
        match.apply(f"{match.to_move}: {choose(list(match.legal_moves()))}")
    return match.odds(0)


def test_three_dice_show_275_cases_among_960_in_layers():
    grid = chart(sw.dice("d8 + d10 + d12").total >= 20)
    by_layer = [sum(sum(roll) >= 20 for roll in THREE_DICE if roll[0] == face) for face in range(1, 9)]
    assert drawn(grid) == (275, 685, 0)
    assert f"{' + '.join(map(str, by_layer))} = 275" in said(grid)
    assert "275/960 = 55/192" in said(grid)


def test_an_opened_layer_explains_each_of_its_cases():
    grid = chart(sw.dice("d8 + d10 + d12").total >= 20)
    send(grid, "layer", 3)
    assert offered(grid, "data-tip") == {
        f"({a}, {b}, {c}) → total = {a + b + c}: {'' if a + b + c >= 20 else 'not '}favourable"
        for a, b, c in THREE_DICE
        if a == 4
    }
    send(grid, "layer", -1)
    assert sum(drawn(grid)) == 960


def test_each_cell_holds_its_own_total():
    written = {}
    for tag, attributes, *inside in elements(chart(sw.dice("d4 + d8").total >= 9).frame()["scene"]):
        if tag == "text" and "font-size" not in attributes and int(attributes.get("x", "0").split()[0]) > 0:
            for x, digit in zip(attributes["x"].split(), inside[0], strict=True):
                cell = int(attributes["y"]) // 30 + 1, int(x) // 30 + 1
                written[cell] = written.get(cell, "") + digit
    cells = list(product(range(1, 5), range(1, 9)))
    assert [written[cell] for cell in cells] == [str(sum(cell)) for cell in cells]


def test_a_condition_dims_what_it_rules_out():
    roll = sw.dice("d8 + d10 + d12")
    grid = chart(roll.total >= 20, roll[2] == 12)
    lit = sum(sum(faces) >= 20 for faces in THREE_DICE if faces[2] == 12)
    assert drawn(grid) == (lit, 80 - lit, 880)
    assert "leaves 80 of the 960" in said(grid)
    assert f"{lit}/80" in said(grid)


@pytest.mark.parametrize("replace", [False, True])
@pytest.mark.parametrize("draws", [2, 3])
def test_an_item_is_drawn_twice_only_if_it_is_put_back(replace, draws):
    hand = sw.draw(list("aaabbc"), draws, replace=replace)
    hands = list(product("aaabbc", repeat=draws) if replace else permutations("aaabbc", draws))
    lit = sum(each[0] == each[-1] and "b" in each for each in hands)
    assert drawn(chart((hand[0] == hand[-1]) & (hand.count("b") > 0))) == (lit, len(hands) - lit, 0)


def test_only_the_dice_that_are_read_are_laid_out():
    roll = sw.dice("50d6")
    assert drawn(chart(roll[7] > 4)) == (2, 4, 0)
    assert drawn(chart(roll[7] > 4, roll[9] < roll[7])) == (9, 6, 21)


def test_a_dog_has_13_cards_and_a_fight_is_13_by_13_sorted_by_paws():
    odds = position("dogs-life", 0)
    assert sum(drawn(chart(odds["dog 0 trash bone"]))) == 13
    fight = chart(odds["fight 0 1 win"])
    ours, theirs = ([face.compared for face in axis.faces] for axis in fight.cases.axes)
    assert (ours, theirs) == (sorted(ours), sorted(theirs))
    wins = sum(a > b for a, b in product(ours, theirs))
    assert drawn(fight) == (wins, 169 - wins, 0)


def test_the_reader_picks_the_value_of_a_variable():
    grid = chart(sw.dice("2d6"))
    assert drawn(grid) == (6, 30, 0)
    send(grid, "value", 2)
    assert drawn(grid) == (3, 33, 0)
    assert "“Total = 4” holds in 3 of the 36" in said(grid)


@pytest.mark.parametrize(("act", "value"), [("value", 11), ("value", "x"), ("layer", 0)])
def test_a_choice_that_is_not_offered_is_refused(act, value):
    grid = chart(sw.dice("2d6"))
    send(grid, act, value)
    assert (grid.notice.kind, grid.lit) == ("error", 7)


def test_groups_count_what_the_condition_leaves():
    roll = sw.dice("5d6")
    rolls = list(product(range(1, 7), repeat=5))
    groups = chart(roll.highest >= 5, roll.total < 12).cases.groups
    assert [(group.first, group.cases, group.kept) for group in groups] == [
        ((top,), sum(max(r) == top for r in rolls), sum(max(r) == top and sum(r) < 12 for r in rolls))
        for top in range(1, 7)
    ]


def test_groups_leave_out_the_draws_that_are_not_read():
    hand = sw.draw({"wolf": 4, "other": 64}, 9)
    groups = chart((hand[0] == "wolf") | (hand[5] == "wolf")).cases.groups
    assert [group.cases for group in groups] == [64 * 63, 64 * 4, 4 * 64, 4 * 3]


def test_ranges_lose_no_case_and_never_mix_lit_with_unlit():
    grid = chart(sw.dice("100d6").total >= 373)
    ranges = fold(grid.cases.groups, True)
    assert sum(group.cases for group in ranges) == 6**100
    assert all((g.first[0] >= 373) == (g.last[0] >= 373) == g.value for g in ranges)
    assert len(ranges) <= 48


def test_weighted_outcomes_are_grouped():
    grid = chart(weighted({0: 5, 1: 2, 2: 1}, name="cards") >= 1)
    assert isinstance(grid.cases, Grouping)
    assert "1/4 + 1/8 = 3/8" in said(grid)
    assert "equally likely" not in said(grid)


def test_unequal_outcomes_have_areas_in_proportion_to_their_probabilities():
    rain = sw.chance(0.2, "rain")
    late = rain.then({True: sw.chance(0.6), False: sw.chance(0.1)}).named("late")
    grid = chart(rain, late)
    tiles = [
        each for each in ElementTree.fromstring(grid.picture()).iter() if each.get("stroke-width") == "0.8"
    ]
    sizes = [float(tile.get("width")) * float(tile.get("height")) for tile in tiles]
    assert [size / sum(sizes) for size in sizes] == pytest.approx([0.12, 0.08, 0.08, 0.72])
    assert "(0.2 × 0.6) / 0.2 = 0.6" in said(grid)


def test_a_biased_coin_is_not_drawn_as_equal_cases():
    grid = chart(sw.coin(2, p=0.6).count("heads") == 1)
    assert "0.36" in said(grid)
    assert "equally likely" not in said(grid)


@pytest.mark.parametrize("kind", KINDS)
def test_each_value_of_each_kind_is_lit_with_its_probability(kind):
    _, variable, given = kind()
    grid = chart(variable, given)
    for value in grid.values[0], grid.values[-1]:
        grid.lit = value
        assert Fraction(grid.counts[value], grid.counts.total()) == sw.P(
            event_of(variable, value), given=given
        )
        assert "×10¹" not in said(grid)


def awkward_questions():
    two, many = sw.dice("2d6"), sw.dice("200d6")
    yield 6 / (two[0] - two[1]), two[0] != two[1]
    yield two.map(frozenset), None
    yield many, None
    yield many.total % 2 == 0, many[0] == 1
    yield sw.dice("3d10"), None
    yield sw.dice("d1000"), None
    yield sw.draw(["<b>", "b"], 0).count("b"), None
    yield sw.draw(["heads", "tails"], 3, replace=True), None
    yield sw.draw({"a": 10**8, "b": 3}, 1), None
    yield sw.dice("d6").total > sw.dice("d6").total + weighted({0: 2, 1: 1}, name="luck"), None


@pytest.mark.parametrize("source", ["awkward", "dogs-life", "wooly-bully", "volle-wolle"])
def test_every_question_gets_its_exact_probability_in_a_light_frame(source):
    heaviest = 75_000 if source == "volle-wolle" else 60_000  # Its pile is 57 drawn cards.
    asked = awkward_questions()
    if source != "awkward":
        kinds = {re.sub(r"-?\d+(?!$)|(?<=van ).*", "", key): q for key, q in position(source, 4).items()}
        asked = ((question, None) for question in kinds.values())
    for number, (question, given) in enumerate(asked):
        grid = chart(question, given, ("en", "fr")[number % 2])
        exact = sw.distribution(grid.question, given=given)
        assert Fraction(grid.counts[grid.lit], grid.counts.total()) == exact.get(grid.lit, 0)
        assert isinstance(grid.question, Event) or exact[grid.lit] == max(exact.values())
        assert len(json.dumps(grid.frame(), separators=(",", ":"))) < heaviest, question
        assert ElementTree.fromstring(grid.picture()).tag.endswith("svg")


@pytest.mark.parametrize(
    ("words", "voice", "expected"),
    [
        (Count(12_320), Voice("fr"), "12\u202f320"),
        (Count(6**100), Voice(), "≈6.533×10⁷⁷"),
        (Count(10**20 - 1), Voice(), "≈1.000×10²⁰"),
        (Ratio(2, 13), Voice(), "2/13"),
        (Ratio(275, 960), Voice("en", "percent"), "275/960 ≈ 28.6%"),
        (Ratio(9, 36), Voice("fr", "decimal"), "9/36 = 0,250"),
        (Ratio(1, 7776), Voice("en", "decimal"), "1/7776 < 0.001"),
    ],
)
def test_numbers_are_readable_and_rounding_is_marked(words, voice, expected):
    assert voice.say(words).replace("\xa0", " ") == expected


def test_the_widget_states_its_figure_and_refuses_what_it_cannot_show():
    roll = sw.dice("2d6")
    assert repr(OutcomeGrid(roll.total == 7)) == "<OutcomeGrid: P(total = 7): 6/36 = 1/6>"
    with pytest.raises(TypeError, match="OutcomeGrid takes an event or a variable"):
        OutcomeGrid("2d6")
    with pytest.raises(ValueError, match="impossible"):
        OutcomeGrid(roll.total, given=roll.total > 12)
