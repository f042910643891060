"""Exercises on stages, cards, data and chains. Each expected number is worked out here by hand."""

from math import comb

import pytest

import sheepwidgets as sw
from sheepwidgets.work.ids import asked_of
from tests.probability.kinds import KINDS
from tests.work.classroom import click, new_kernel, rows, said


def screening(found=0.99):
    ill = sw.chance(0.02, "ill")
    return ill, ill.then({True: sw.chance(found), False: sw.chance(0.03)}).named("positive")


ILL, POSITIVE = screening()
HAND, DIE = sw.cards(5), sw.dice("d6").total
TWO_ACES = HAND.ranks.count(14) == 2
LOTTO = sw.draw(range(1, 50), 6).count(set(range(1, 7)))
BAG = sw.draw({"red": 3, "blue": 4}, 2)
MACHINE = sw.spinner({"A": 5, "B": 3, "C": 2})
FAULTY = MACHINE.then({"A": sw.chance(0.01), "B": sw.chance(0.02), "C": sw.chance(0.05)})


@pytest.mark.parametrize(
    ("typed", "question", "options", "expected"),
    [
        ("0.02*0.99/0.0492", ILL, {"given": POSITIVE}, True),
        ("0,02×0,99/0,0492", ILL, {"given": POSITIVE, "lang": "fr"}, True),
        ("0.40", ILL, {"given": POSITIVE}, True),
        ("0.99", ILL, {"given": POSITIVE}, "condition_reversed"),
        ("0.99/1.02", ILL, {"given": POSITIVE}, "base_rate_forgotten"),
        ("1/8", MACHINE == "A", {"given": FAULTY}, "base_rate_forgotten"),
        ("0.0198", POSITIVE, {}, "one_path_only"),
        ("1/7", BAG[0] == BAG[1], {}, "one_path_only"),
        ("0.52^50", sw.coin(50, p=0.52).count("heads") == 50, {}, True),
        ("C(100,50)*0.52^50*0.48^50", sw.coin(100, p=0.52).count("heads") == 50, {}, True),
        ("0.52^50*0.48^50", sw.coin(100, p=0.52).count("heads") == 50, {}, "arrangements_forgotten"),
        ("1/3", sw.coin(2).count("heads") == 1, {}, "order_not_counted"),
        ("0.493", sw.dice("23d365").distinct < 23, {}, "complement"),
        ("1-A(365,23)/365^23", sw.dice("23d365").distinct < 23, {}, True),
        ("0.040", TWO_ACES, {}, True),
        ("C(4,2)*C(48,3)", TWO_ACES, {"ask": "count"}, True),
        (str(comb(4, 2) * comb(48, 3) * 120), TWO_ACES, {"ask": "count"}, "order_counted"),
        ("1/C(49,6)", LOTTO == 6, {}, True),
        ("1/(49*48*47*46*45*44)", LOTTO == 6, {}, "order_counted"),
        ("6!", LOTTO == 6, {"ask": "count"}, True),
        ("1", LOTTO == 6, {"ask": "count"}, "order_not_counted"),
        ("C(49,6)", LOTTO >= 0, {"ask": "hands"}, True),
        ("V(X) = 35/12", DIE, {"ask": "variance"}, True),
        ("91/6", DIE, {"ask": "variance"}, "mean_of_squares"),
        ("1.71", DIE, {"ask": "variance"}, "standard_deviation"),
        ("2/3", DIE, {"ask": "variance", "given": DIE > 3}, True),
        ("30", (DIE == 6).wait(), {"ask": "variance"}, True),
        ("1.0", sw.spinner({-1.01: 1, 1.01: 1}), {"ask": "variance"}, True),
    ],
)
def test_an_answer_is_right_or_its_slip_is_named(typed, question, options, expected):
    checked = sw.check_answer(typed, question, **options)
    assert (checked.slip or checked.correct) == expected


@pytest.mark.parametrize("typed", ["0", "0.0", "0.000000", "0%", "impossible", "1-1", "0.25-0.25", "0e-9"])
def test_a_tiny_probability_is_not_zero(typed):
    assert not sw.check_answer(typed, LOTTO == 6)
    assert not sw.check_answer(typed, sw.coin(200, p=0.52).count("heads") == 200)


def test_two_hands_are_each_counted_without_order():
    deal = sw.cards(4)
    event = (deal[:2].ranks.count(14) == 2) & (deal[2:].ranks.count(13) == 1)
    assert sw.check_answer(str(comb(4, 2) * 4 * 46), event, ask="count")


def test_unequal_cases_are_not_counted():
    with pytest.raises(ValueError, match="not equally likely"):
        sw.Exercise("How many?", POSITIVE, ask="count")


def pupils():
    pupil = sw.pick({("bus", "late"): 6, ("bus", "early"): 10, ("bike", "early"): 14}, fields=("way", "time"))
    return pupil["way"] == "bus", pupil["time"] == "late"


def two_cards():
    hand = sw.cards(2)
    return hand.ranks.count(14) == 2, hand.suits.count("hearts") == 0


@pytest.mark.parametrize(
    ("question", "options", "boxes"),
    [
        ((ILL, POSITIVE), {"ask": "tree"}, "0.02 0.99 0.01 0.98 0.03 0.97 0.0198 0.0002 0.0294 0.9506"),
        ((ILL, POSITIVE), {"ask": "venn"}, "0.0002 0.0198 0.0294 0.9506"),
        (pupils(), {"ask": "table"}, "6 10 16 0 14 14 6 24"),
        (two_cards(), {"ask": "venn"}, "3 3 738 582"),
        (sw.coin(3).count("heads"), {"ask": "distribution"}, "1/8 3/8 3/8 1/8"),
        (sw.coin(3).count("heads"), {"ask": "distribution"}, "0.13 0.38 0.38 0.11"),
        (DIE, {"ask": "distribution", "given": DIE > 4}, "1/2 1/2"),
        (sw.chance(0.5).wait(), {"ask": "distribution"}, "1/2 1/4 1/8 1/16 1/32 1/32"),
    ],
)
def test_a_diagram_is_filled_in(question, options, boxes):
    screen = sw.Exercise("Fill it in.", question, **options).answer(boxes.split())._screen
    assert screen.progress.is_solved


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_is_marked_shown_and_printed(kind):
    event, variable, given = kind()
    asked = [
        (event, {"given": given}, sw.P(event, given=given)),
        (variable, {"ask": "variance"}, sw.variance(variable)),
    ]
    exercises = []
    for question, options, answer in asked:
        exercise = sw.Exercise("How much?", question, lang="fr", **options)
        assert not exercise.answer("1/977")._screen.progress.is_solved
        assert exercise.answer(f"{float(answer):.5e}")._screen.progress.is_solved
        assert "<svg" in exercise.svg()
        click(exercise, "cases")
        assert exercise._screen.notice is None
        exercises.append(exercise)
    table = sw.Exercise("Fill it in.", (event, given), ask="table", lang="fr")
    assert table.answer([table._screen.voice().say(c.written) for c in table._screen.task.cells])
    assert table._screen.progress.is_solved
    assert "How much?" in sw.worksheets([*exercises, table], pupils=1, lang="fr")._screen.sheets.html


def test_an_id_follows_the_mathematics():
    def ruin(start, up):
        return sw.chain(start, lambda n: None if n in (0, 4) else sw.spinner({n + 1: up, n - 1: 3})).end == 4

    def ids():
        asked = [
            *((screening(found), "tree") for found in (0.99, 0.9)),
            *((screening(found)[1], "tree") for found in (0.99, 0.9)),
            *((screening(found), "table") for found in (0.99, 0.9)),
            *((ruin(*rule), None) for rule in ((2, 2), (1, 2), (2, 1))),
            *((sw.coin(3, p).count("heads"), "distribution") for p in (0.5, 0.6)),
            *((sw.dice("4d6").sorted[cut].total, "variance") for cut in (slice(3), slice(1, 4))),
            *((DIE, ask) for ask in ("mean", "variance", "distribution")),
            *((LOTTO == 6, ask) for ask in ("count", "hands")),
        ]
        return [asked_of(sw.Exercise("Same words.", question, ask=ask)._screen).id for question, ask in asked]

    first = ids()
    assert first == ids()
    assert len(set(first)) == len(first)


def test_work_is_kept_handed_in_and_marked(tmp_path, monkeypatch):
    def notebook():
        new_kernel()
        book, (ill, positive) = sw.Workbook("Screening"), screening()
        heads = sw.coin(2).count("heads")
        asked = [((ill, positive), "tree"), (heads, "distribution"), (heads, "variance")]
        return book, [book.add(sw.Exercise(f"The {ask}?", question, ask=ask)) for question, ask in asked]

    monkeypatch.chdir(tmp_path)
    book, (tree, table, spread) = notebook()
    tree.answer(["0.02", "0.99", "0.01", "0.98", "0.03", "0.97", "0.0198", "0.0002", "0.0294", "0.9506"])
    table.answer(["1/3"] * 3)
    spread.answer("3/2").answer("1/2")
    file = book.hand_in("work.json", name="Pupil 1")
    grid = notebook()[0].collect(file)
    new_kernel()
    assert (rows(grid)[0]["Right"], grid.problems) == ("2", [])
    assert "gave the mean of the squares" in said(grid)
    assert "gave each value the same probability" in said(grid)
