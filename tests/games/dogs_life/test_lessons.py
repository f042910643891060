import re
from fractions import Fraction
from itertools import pairwise, product
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.core.runs import in_a_row
from sheepwidgets.games.dogs_life.game import DogsLife
from sheepwidgets.games.dogs_life.lessons import LESSONS
from sheepwidgets.games.dogs_life.lessons.steps import WORDS
from sheepwidgets.games.dogs_life.odds import fight_odds
from sheepwidgets.games.dogs_life.state import BONE, Item
from sheepwidgets.games.dogs_life.table.town import WORDS as TABLE
from sheepwidgets.games.dogs_life.walks import walks
from sheepwidgets.screens.tutorial.staging import StagedStep

STEPS = {step.say.key.removesuffix(".say"): step for step in LESSONS.steps}
ASKING = [name for name, step in STEPS.items() if step.move]


def view_after(events):
    match = sw.Match("dogs-life", 2, chance="manual")
    for event in events:
        match.apply(event)
    return match.view(0)


def played(step):
    return (*step.events, *(f"0: {move}" for move in step.move.split("; ")), *step.then)


def before(name):
    return view_after(STEPS[name].events)


def after(name):
    return view_after(played(STEPS[name]))


def test_the_steps_cover_every_rule_of_the_sheet():
    sheet = (Path(__file__).parents[3] / "seeds/rules/dogs-life.md").read_text(encoding="utf-8")
    assert {rule for step in LESSONS.steps for rule in step.rules} == set(re.findall(r"\*\*(D\d+) ", sheet))


def test_the_steps_are_two_stories_and_then_a_short_game():
    for earlier, later in pairwise(STEPS[name] for name in ASKING):
        assert (later.events[: len(played(earlier))] == played(earlier)) != (later is STEPS["drop"])
    assert (LESSONS.steps[-1].move, LESSONS.steps[-1].options) == (None, {"bones": 2})


@pytest.mark.parametrize("name", ASKING)
def test_one_control_plays_the_move_and_no_other_is_accepted(name):
    stage = StagedStep(DogsLife, STEPS[name], 1)
    controls = [move for move in stage.start.moves(0) if not move.startswith("go ")]
    controls += [in_a_row(walk.moves) for walk in walks(before(name)).values()]
    assert len(controls) > 1
    assert [move for move in controls if stage.accepts(stage.way_of(move))] == [STEPS[name].move]


@pytest.mark.parametrize(("lang", "rival"), [("en", "Clover"), ("fr", "Trèfle")])
def test_the_buttons_named_are_the_tables(lang, rival):
    acts = [text for key, text in TABLE.messages(lang).items() if key.startswith("act.")]
    labels = {text.replace("{who}", rival).replace("{n}", "12") for text in acts}
    for name in ASKING:
        words = " ".join(WORDS.messages(lang)[f"{name}.{part}"] for part in ("say", "wrong"))
        named = re.findall(r"(?:“|(?:sur|pour) «\s)(.+?)(?:”|\s»)", words)
        assert set(named) <= labels
        assert bool(named) != STEPS[name].move.startswith(("go ", "van "))


def test_the_figures_of_the_first_bone():
    start = before("walk")
    cans = sorted(walk.cost for at, walk in walks(start).items() if start.town.streets.get(at) == "can")
    assert (start.bones, start.points, len(start.dogs[0].left), after("walk").points) == (4, 7, 13, 5)
    assert cans[0] == 2 < cans[1]
    assert (after("search").dogs[0].mouth, after("search").empty_cans) == ((BONE,), ("e2",))
    assert (after("bury").dogs[0].buried, before("end").points) == (1, 1)


def test_the_van_catches_clover_who_drops_a_bone_and_stays_in():
    assert (before("van").die, before("van").dogs[1].mouth) == (3, (BONE,))
    assert after("van").ground == (("k4", (BONE,)),)
    assert (after("van").dogs[1].impounded, after("van").dogs[1].pound_cards) == (True, 1)


def test_the_figures_of_food_and_newspapers():
    assert (before("hunger").dogs[0].hunger, after("beg").dogs[0].hunger) == (1, 4)
    assert (before("fetch").points, after("fetch").dogs[0].mouth) == (1, (Item("paper", 3),))
    assert before("house").dogs[1].impounded
    assert (before("house").points, after("house").points) == (7, 4)
    cards = before("deliver").dogs[0].breed.cards
    assert [sum(getattr(card, box) == "bone" for card in cards) for box in ("delivery", "trash")] == [8, 3]
    assert (after("deliver").dogs[0].mouth, after("deliver").papers_left) == ((BONE,), 12)


def test_the_figures_of_the_trap_and_the_bone_picked_up():
    trapped = after("piddle")
    assert (trapped.piddles, trapped.dogs[1].square, trapped.turn) == ((("i5", 0),), "i5", 0)
    assert (before("drink").dogs[0].bladder, after("drink").dogs[0].bladder) == (0, 1)
    assert (before("pick").dogs[0].mouth, after("pick").dogs[0].mouth) == ((BONE,), (BONE, BONE))


def test_dropping_makes_room_for_a_second_bone():
    start, end = before("drop"), after("drop")
    assert (start.dogs[0].mouth, start.ground) == ((BONE, Item("paper", 12)), (("h4", (BONE,)),))
    assert (end.dogs[0].mouth, start.points - end.points) == ((BONE, BONE), 2)
    assert [item.kind for item in dict(end.ground)["h4"]] == ["paper"]


def test_a_rivals_piddle_ends_the_turn_and_the_van_stays():
    start, end = before("sniff"), after("sniff")
    assert (start.points, walks(start)["f4"].cost, walks(start)["f4"].sniffs) == (3, 2, True)
    assert (end.turn, end.van, end.piddles) == (1, start.van, (("f4", 1),))


def test_the_learner_starves_and_leaves_the_pound_by_the_third_card():
    start, caught, freed = before("pound"), after("pound"), before("free")
    assert (start.points, start.dogs[0].hunger, start.dogs[0].mouth) == (1, 0, (BONE, BONE))
    assert (caught.dogs[0].impounded, caught.dogs[0].buried, dict(caught.ground)["f1"]) == (True, 1, (BONE,))
    assert len(freed.dogs[0].drawn) - len(start.dogs[0].drawn) == 3
    assert caught.dogs[0].pound_cards == 1
    assert (freed.round - start.round - 1, freed.dogs[0].hunger, after("free").points) == (2, 2, 2)
    restaurants = {each.square for each in freed.town.buildings.values() if each.kind == "restaurant"}
    assert {at: walk.cost for at, walk in walks(freed).items() if at in restaurants and walk.cost <= 5} == {
        "i3": 5
    }


def test_the_figures_of_the_fight():
    you, clover = before("attack").dogs
    leads = [own.fight - other.fight for own, other in product(you.left, clover.left)]
    win = Fraction(sum(lead > 0 for lead in leads), len(leads))
    loss = Fraction(sum(lead < 0 for lead in leads), len(leads))
    assert tuple(fight_odds(you, clover)) == (win, 1 - win - loss, loss)
    assert win == Fraction(2, 3)
    assert loss < Fraction(1, 10)
    fought = after("attack").dogs
    assert [dog.breed.cards[dog.drawn[-1] - 1].fight for dog in fought] == [3, 1]
    assert fought[1].impounded


@pytest.mark.parametrize(("lang", "heading"), [("en", "differ from the box"), ("fr", "diffère de la boîte")])
def test_the_aid_names_the_designer_and_our_rulings(lang, heading):
    page = sw.player_aid("dogs-life", lang=lang)._repr_html_()
    assert "Christophe Boelinger" in page
    assert heading in page
