"""The strong player, and the hints and verdicts that follow it."""

from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean

import pytest

import sheepwidgets as sw
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.registry import part_of
from sheepwidgets.core.runs import in_a_row
from sheepwidgets.games import dogs_life
from sheepwidgets.games.dogs_life.dangers import Race
from sheepwidgets.games.dogs_life.errands import Errands, Load, errands_of, steps_to
from sheepwidgets.games.dogs_life.game import DogsLife
from sheepwidgets.games.dogs_life.state import BONE
from sheepwidgets.games.dogs_life.strong import advise
from sheepwidgets.games.dogs_life.walks import walks
from sheepwidgets.present.presenter import presenter_of
from tests.games.dogs_life.stories import paper, scene

STRONG, STEADY = sw.bot("dogs-life", "strong"), sw.bot("dogs-life", "steady")


def choice(player, match):
    return player(match.view(match.to_move), match.legal_moves())


def strong_game(players, seed, **options):
    """The match, before each decision."""
    match = sw.Match("dogs-life", players, seed=seed, options=options)
    while not match.is_over:
        yield match
        match.play(choice(STRONG, match))


def walk(player, match):
    """Its moves until a card or the die is due."""
    moves = []
    while match.to_move == 0:
        moves.append(choice(player, match))
        match.play(moves[-1])
    return moves


@pytest.mark.parametrize("players", range(2, 7))
def test_it_plays_to_a_win_at_every_player_count(players):
    *_, match = islice(strong_game(players, players, bones=1), 1000)
    assert max(match.scores()) == 1


def test_its_moves_do_not_depend_on_what_it_has_worked_out_before():
    seen = [
        (match.view(match.to_move), match.legal_moves(), choice(STRONG, match))
        for match in islice(strong_game(2, 3, bones=2), 25)
    ]
    errands_of.cache_clear()
    assert all(STRONG(view, moves) == move for view, moves, move in reversed(seen))


def test_a_rivals_address_changes_nothing():
    one, other = (scene("i5", {"square": "j4", "mouth": (paper(address),)}) for address in (4, 11))
    assert walk(STRONG, one) == walk(STRONG, other)


def test_it_keeps_to_its_plan_of_the_far_house_first():
    match = scene({"square": "i7", "mouth": (paper(5), paper(6)), "bladder": 0}, empty_cans=("g7", "d7"))
    assert walk(STRONG, match) == ["go h7", "go g7", "go f7", "go e7", "go d7", "go d6", "deliver"]


def test_it_takes_a_second_newspaper_before_it_sets_out():
    match = scene({"square": "i7", "mouth": (paper(1),)})
    assert choice(STRONG, match) == "fetch"
    assert choice(STEADY, match) != "fetch"


def test_it_drops_a_newspaper_for_the_winning_bone():
    match = scene({"square": "f3", "mouth": (paper(8), BONE), "buried": 2}, ground=(("f3", (BONE,)),))
    assert choice(STEADY, match) != "drop paper 8"
    assert walk(STRONG, match)[:6] == ["drop paper 8", "pick bone", "go f2", "go f1", "bury", "bury"]


def test_it_attacks_a_weak_rival_that_carries_the_winning_bones():
    match = scene("l4", {"square": "l3", "mouth": (BONE, BONE), "buried": 2})
    assert choice(STRONG, match) == "attack 1"


def test_the_van_goes_for_the_leader():
    for leader in (1, 2):
        rivals = [{"square": square, "mouth": (BONE,)} for square in ("i5", "k7")]
        rivals[leader - 1]["buried"] = 2
        match = scene("f1", *rivals, phase="van", die=2, points=0)
        assert choice(STRONG, match).split()[-1] == rivals[leader - 1]["square"]


def test_with_a_sure_bone_and_one_house_the_points_are_those_of_the_walk():
    town = scene().view().town
    to_house, to_den = steps_to(town, "e3"), steps_to(town, "f1")
    assert (to_house["i7"], to_den["e3"]) == (8, 3)
    assert Errands(town, "f1", 1.0, 1).points("i7", Load((1,), 0, 1)) == 8 + 1 + 3 + 1


def test_the_points_to_win_agree_with_errands_played_out():
    town, random = scene().view().town, Random(1)
    errands = Errands(town, "f1", 9 / 13, 2)

    def points():
        here, load, spent = "f1", Load((), 0, 2), 0
        while load.missing:
            _, action, goal = min(errands.choices(here, load))
            here, spent = goal, spent + steps_to(town, goal)[here] + 1
            if action == "fetch":
                load = load.with_paper(random.randint(1, 12))
            elif action == "bury":
                load = load.buried(1)
            else:
                load = load.without_paper(town.buildings[goal].number)
                load = load.with_bone() if random.random() < 9 / 13 else load
        return spent

    assert mean(points() for _ in range(1500)) == pytest.approx(
        errands.points("f1", Load((), 0, 2)), rel=0.03
    )


def test_a_fight_is_priced_with_the_odds_of_the_table():
    match = scene({"square": "l4", "drawn": (1, 5)}, {"square": "l3", "drawn": (4,)})
    race = Race(match.view(0))
    assert race.own.beats(race.rivals[1]) == float(sw.P(match.odds()["fight 0 1 win"]))


def test_it_plays_on_where_deliveries_bring_no_bone(tmp_path):
    house = (Path(dogs_life.__file__).parent / "house.toml").read_text(encoding="utf-8")
    file = tmp_path / "dogs.toml"
    file.write_text(house.replace('delivery = "bone"', 'delivery = "nothing"'), encoding="utf-8")
    *_, match = islice(strong_game(2, 1, bones=1, dogs=str(file)), 1000)
    assert max(match.scores()) == 1


def test_hints_and_verdicts_follow_it():
    reasons = set()
    for match in strong_game(2, 4, bones=1):
        view, moves, game = match.view(match.to_move), match.legal_moves(), DogsLife(2, bones=1)
        advice, hint = advise(view, moves), presenter_of(game).hint(view, moves)
        planned = walks(view)[advice.stop or advice.goal].moves if "go " in advice.move else [advice.move]
        assert (planned[0], hint.move) == (advice.move, in_a_row(planned))
        verdict = part_of(game, "judge")(game).verdict(view, view.turn, moves, advice.move, Luck(0))
        assert (verdict.best, verdict.cost) == (advice.move, 0)
        if advice.stop:
            steps = steps_to(view.town, advice.goal)
            assert steps[advice.stop] < steps[view.dogs[view.turn].square]
        reasons.add(advice.why)
    assert reasons >= {"to_beg", "to_bury", "van_safe"}
