import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.tree import folding
from sheepwidgets.charts.tree.drawing import address
from sheepwidgets.charts.tree.screen import TreeScreen
from sheepwidgets.games.volle_wolle import bid_odds
from sheepwidgets.games.volle_wolle.decisions import Attempt
from sheepwidgets.probability import evaluate
from sheepwidgets.probability.limits import Budget
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.widgets.tree import Tree
from sheepwidgets.words import Voice
from tests.games.volle_wolle.stories import after_bids
from tests.screens.table.page import elements, send, text

PAIR = sw.draw({"wolf": 2, "sheep": 4}, 2)
HAND = sw.draw({"wolf": 2, "hunter": 1, "sheep": 2, "dog": 1}, 3)
BACK = sw.draw({1: 2, 2: 1, 5: 3}, 3, replace=True)
ROLL, DIE = sw.dice("2d4 + d6"), sw.dice("d4")


def chart(subject, lang="en"):
    return TreeScreen(subject, Preferences(lang, "fraction"))


def working(tree):
    return next(text(part) for part in elements(tree.frame()["scene"]) if part[1].get("class") == "working")


def lines(stage):
    return [(Voice().say(branch.name), branch.ways, branch.out_of) for branch in stage.branches]


def by_paths(stage):
    """The law from the leaves alone, with every fold's own law checked on the way."""
    branches = [next(b for b in stage.branches if b.is_best)] if stage.is_choice else stage.branches
    assert sum(branch.chance for branch in branches) == 1
    law = Counter()
    for branch in branches:
        after = by_paths(branch.then) if branch.then else {next(iter(branch.law)): 1}
        assert after == branch.law
        law.update({value: branch.chance * chance for value, chance in after.items()})
    return dict(law)


def brute_force(question):
    law = Counter()
    experiments = question.node.experiments
    for case in product(*(experiment.outcomes(Budget()).items() for experiment in experiments)):
        chance = Fraction(1)
        for experiment, (_, ways) in zip(experiments, case, strict=True):
            chance *= Fraction(ways, experiment.cases)
        law[evaluate(question, *(outcome for outcome, _ in case))] += chance
    return dict(law)


def after_lesson_nine_roll():
    match = after_bids(22, 14)  # with two chips, the dice must make 20
    match.apply("chance: roll d8=7 d10=3 d12=8")
    return match.odds(0)


@pytest.mark.parametrize(
    "question",
    [
        HAND.count("wolf") >= 1,
        HAND.count({"wolf", "dog"}),
        (HAND[0] == "wolf") | (HAND[2] == "hunter"),
        (HAND[1] != "dog") & (HAND.count("sheep") == 1),
        HAND[0] == HAND[2],
        HAND.map(lambda items: items.index(min(items))),
        BACK.total >= 8,
        BACK.highest - BACK.lowest,
        ROLL.total,
        (ROLL[2] > DIE.total) | (ROLL.lowest == 2),
        ROLL.total >= 1,
    ],
    ids=repr,
)
def test_the_paths_add_up_to_what_brute_force_finds(question):
    assert by_paths(chart(question).root) == brute_force(question)


def test_lesson_five_has_the_textbook_tree():
    tree = chart(PAIR.count("wolf") >= 1)
    assert lines(tree.root) == [("wolf", 2, 6), ("sheep", 4, 6)]
    assert tree.root.branches[0].then is None
    assert lines(tree.root.branches[1].then) == [("wolf", 2, 5), ("sheep", 3, 5)]
    assert "2/6 + 8/30 = 3/5" in working(tree)
    assert "= 5/9" in working(chart(sw.draw({"wolf": 2, "sheep": 4}, 2, replace=True).count("wolf") >= 1))


def test_tiles_that_the_question_cannot_tell_apart_share_a_branch():
    tree = chart(sw.Match("wooly-bully", chance="manual").odds()["wolf within 4"])
    stage = tree.root
    for left in (68, 67, 66, 65):
        assert [line[1:] for line in lines(stage)] == [(4, left), (left - 4, left)]
        stage = stage.branches[1].then
    assert stage is None
    assert "= 179009/814385" in working(tree)


def test_a_dogs_draws_run_on_across_the_shuffle():
    match = sw.Match("dogs-life", 2, chance="manual")
    for event in "dog 0 terrier", "dog 1 boxer", "den 0 f1", "den 1 l1":
        match.apply(f"chance: {event}")
    event = match.odds()["dog 0 out within 2"]
    assert by_paths(chart(event).root) == brute_force(event)
    event = (sw.draw([1, 2], 1)[0] == 1) | (sw.draw([1, 2, 3], 1)[0] == 1)
    assert Voice().say(chart(event).root.branches[1].then.name) == "draw 2"


def test_events_in_turn_are_conditional_and_not_reduced():
    tree = chart([PAIR[0] == "wolf", PAIR[1] == "wolf"])
    assert lines(tree.root) == [("yes", 2, 6), ("no", 4, 6)]
    assert lines(tree.root.branches[0].then) == [("yes", 1, 5), ("no", 4, 5)]
    assert "2/30 + 8/30 = 1/3" in working(tree)


def test_a_bare_experiment_shows_every_outcome():
    chances = [end.chance * 30 for end in folding.ends(chart(PAIR).twigs())]
    assert chances == [2, 8, 8, 12]


def test_a_bids_paths_add_up_to_the_solved_odds():
    odds = bid_odds(14, dice=(4, 6, 8))
    law = by_paths(Attempt("bid 14", (4, 6, 8), 14).first_stage())
    assert (law[3], law[2], law[1]) == odds.by_roll


def test_lesson_eight_adds_up_the_three_rolls():
    """With two chips, a bid of 22 needs 20 from the dice."""
    odds = sw.Match("volle-wolle", 2, seed=1).odds(0)
    tree = chart(odds["bid 22 success"])
    assert [line[1:] for line in lines(tree.root)] == [(275, 960), (685, 960)]
    for chance in (*bid_odds(20).by_roll, bid_odds(20).success):
        assert str(chance) in working(tree)
    assert f"= {bid_odds(20).cards}" in working(chart(odds["bid 22 cards"]))
    assert "29.4%" in working(chart(odds["bid 22 cards"] == 2))


def test_lesson_nine_keeps_the_seven_and_not_the_eight():
    root = chart(after_lesson_nine_roll()["keep d12 success"]).root
    seven, _, eight = root.branches
    assert [branch.is_best for branch in root.branches] == [True, False, False]
    assert 1 - by_paths(seven.then)[0] == Fraction(103, 144)
    assert 1 - by_paths(eight.then)[0] == Fraction(39, 64)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_opening_keeps_the_frame_small_and_the_paths_whole(lang):
    bid = sw.Match("volle-wolle", 2, seed=1).odds(0)["bid 26 cards"]
    for subject in sw.dice("10d20"), sw.dice("30d6").total >= 100, sw.draw(range(68), 4), bid:
        tree = chart(subject, lang)
        first = tree.frame()
        for _ in range(7):
            folded = [end for end in folding.ends(tree.twigs()) if end.is_folded]
            send(tree, "fold", address(max(folded, key=lambda end: len(end.path)).path))
            assert tree.notice is None
            assert len(json.dumps(tree.frame())) < 60_000
            assert subject is bid or sum(end.chance for end in folding.ends(tree.twigs())) == 1
        assert tree.frame() != first
        send(tree, "refold")
        assert tree.frame() == first


def test_every_branch_of_a_wide_stage_can_be_reached():
    tree, seen = chart(sw.dice("d50")), set()
    for _ in range(3):
        seen |= {twig.branch.name for twig in tree.twigs() if not twig.is_folded}
        send(tree, "fold", folding.OTHERS)
    assert seen == set(range(1, 51))


def test_the_widget_has_a_headline_and_a_picture():
    tree = Tree(PAIR.count("wolf") >= 1)
    assert "= 3/5" in repr(tree)
    assert "4/6 × 2/5 = 8/30" in tree.svg()


def test_what_has_no_tree_is_refused():
    with pytest.raises(TypeError, match="Tree takes an event"):
        Tree("2d6")
    with pytest.raises(ValueError, match="Give Tree an experiment"):
        Tree()
    odds = after_lesson_nine_roll()
    with pytest.raises(ValueError, match="alternatives"):
        Tree(odds["keep d8 success"], odds["keep d12 success"])


def test_an_event_with_one_ending_is_worked_out_along_its_paths():
    said = working(sw.Tree(sw.Match("volle-wolle", seed=1).odds(0)["bid 22 cards"] == 2)._screen)
    assert "Multiply along each path" in said and " × " in said
