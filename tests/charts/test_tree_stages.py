"""The exam's tree, and the trees of every other kind of experiment."""

from fractions import Fraction

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.tree.folding import ends, everyone
from sheepwidgets.charts.tree.screen import TreeScreen
from sheepwidgets.charts.tree.working import remaining
from sheepwidgets.scene.screen import Preferences
from tests.charts.test_tree import by_paths, chart, lines, working
from tests.probability.kinds import KINDS
from tests.screens.table.page import elements, send, text

ILL = sw.chance(0.02, "ill")
POSITIVE = ILL.then({True: sw.chance(0.99), False: sw.chance(0.03)}).named("positive")


def paths(tree):
    return [text(part) for part in elements(tree.frame()["scene"]) if part[0] == "li"]


def given(subject, condition):
    return TreeScreen(subject, Preferences("en", "fraction"), condition)


@pytest.mark.parametrize("subject", [(ILL, POSITIVE), POSITIVE])
def test_the_exams_tree_has_its_names_and_its_decimals(subject):
    tree = chart(subject)
    assert paths(tree) == [
        "ill; 0.02 → positive; 0.99: 0.0198 (✓ yes)",
        "ill; 0.02 → not positive; 0.01: 0.0002 (no)",
        "not ill; 0.98 → positive; 0.03: 0.0294 (✓ yes)",
        "not ill; 0.98 → not positive; 0.97: 0.9506 (no)",
    ]
    assert "0.0198 + 0.0294 = 0.0492" in working(tree)
    send(tree, "notation", "fraction")
    assert paths(tree)[0].startswith("ill; 1/50 → positive; 99/100")


@pytest.mark.parametrize("subject", [ILL, (ILL, POSITIVE)])
def test_a_condition_rules_paths_out(subject):
    tree = given(subject, POSITIVE)
    assert [path.split("(")[1] for path in paths(tree)] == ["✓ yes)", "ruled out)", "no)", "ruled out)"]


def test_turning_keeps_each_paths_probability():
    tree = chart(POSITIVE)
    send(tree, "turn", "")
    assert paths(tree)[0] == "positive; 0.0492 → ill; ≈ 0.402: 0.0198 (✓ yes)"
    assert tree.root.branches[0].then.branches[0].chance == Fraction(198, 492)


def test_counts_say_when_they_are_not_whole():
    tree = given(ILL, POSITIVE)
    send(tree, "counts", "")
    assert [path.split(": ")[1].split()[0] for path in paths(tree)] == ["19.8", "0.2", "29.4", "950.6"]
    assert all(said in working(tree) for said in ("49.2", "not whole", "10,000"))
    coins = chart(sw.coin(3))
    send(coins, "counts", "")
    assert "whole" not in working(coins)


def test_each_stage_is_written_as_it_was_typed():
    urn = sw.spinner(["B", "A"])
    ball = urn.then({"B": sw.draw({"red": 2, "blue": 4}), "A": sw.draw({"red": 3})})
    assert [path.split(":")[0] for path in paths(chart(ball == "red"))] == [
        "B; 1/2 → red; 2/6",
        "B; 1/2 → blue; 4/6",
        "A; 1/2 → red; 3/3",
    ]
    mixed = (sw.dice("d6").total == 6).then({True: sw.chance(0.3), False: sw.chance(Fraction(1, 4))})
    assert [path.split(" (")[0] for path in paths(chart(mixed))][::2] == [
        "yes; 1/6 → yes; 0.3: 0.05",
        "no; 5/6 → yes; 1/4: 5/24",
    ]


def test_birthdays_ask_only_whether_each_is_new():
    tree = chart(sw.dice("23d365").distinct < 23)
    assert lines(tree.root.branches[0].then) == [("a repeat", 1, 365), ("new", 364, 365)][::-1]


def small_questions():
    hand, roll, deal = sw.cards(5, deck=32), sw.dice("4d3"), sw.cards(4)
    walk = sw.chain(sw.spinner([0, 1]), lambda n: None if n >= 3 else sw.spinner({n + 1: 2, n + 2: 1}))
    inner = sw.chance(0.5).then({True: sw.chance(0.1), False: sw.chance(0.2)})
    return [
        *(hand.ranks.pattern, hand.suits.distinct, roll.pattern, roll[1:].distinct),
        *(roll.sorted[-3:].total, roll[::2].total - roll[1:].highest, roll.sorted[1] == roll[0]),
        *(
            deal[:2].ranks.count(14) > deal[2:].ranks.count(14),
            deal[1:3].suits.distinct + deal.suits.count("hearts"),
        ),
        *(walk.end, walk.steps, walk.after(1) + sw.dice("d4").total, sw.chance(0.3).wait() <= 4),
        *(ILL.then({True: inner, False: False}), ILL & POSITIVE, sw.spinner([1, 2]) + sw.spinner([1, 2, 3])),
    ]


@pytest.mark.parametrize("question", small_questions(), ids=repr)
def test_the_leaves_add_up_to_the_distribution(question):
    tree = chart(question)
    assert not tree.plan.is_summary
    assert by_paths(tree.root) == dict(sw.distribution(question))


@pytest.mark.parametrize("kind", KINDS)
def test_the_paths_in_sight_give_the_answer_with_and_without_a_condition(kind):
    event, variable, condition = kind()
    for question, known in ((event, None), (variable, None), (event, condition), (variable, condition)):
        tree = given(question, known)
        for _ in range(2 if tree.plan.turn else 1):
            last = ends(tree.twigs())
            kept = [twig.chance * remaining(twig) for twig in last]
            means = [tree.asked.figure(tree.asked.law_after(twig)) for twig in last]
            assert sum(p * mean for p, mean in zip(kept, means, strict=True)) / sum(kept) == sw.E(
                question, given=known
            )
            assert all(twig.chance for twig in everyone(tree.twigs()))
            assert len(paths(tree)) == len(last)
            send(tree, "turn", "")


def test_a_picks_paths_are_counts_of_its_rows():
    rows = {("bus", "late"): 6, ("bus", "early"): 9, ("bike", "early"): 15}
    tree = chart(sw.pick(rows, fields=("way", "time")))
    assert paths(tree)[0].startswith("bus; 15/30 → late; 6/15: 6/30")


def test_fractions_stay_as_they_were_typed():
    red = sw.chance(1 / 3, "red")
    tile = red.then({True: sw.chance(Fraction(1, 2)), False: sw.chance(Fraction(1, 6))}).named("tile")
    tree = chart((red, tile))
    assert paths(tree)[2].startswith("not red; 2/3 → tile; 1/6: 2/18")
    send(tree, "counts", "")
    assert "≈ 111.1" in paths(tree)[2]


def test_a_wait_unfolds_a_trial_at_a_time():
    soon = (sw.dice("d6").total == 6).wait() <= 3
    root = sw.Tree(soon)._screen.root
    assert lines(root) == lines(root.branches[1].then) == [("success", 1, 6), ("failure", 5, 6)]
    assert by_paths(root)[True] == 1 - Fraction(5, 6) ** 3
