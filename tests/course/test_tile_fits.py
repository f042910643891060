"""Lesson 4, against counts made straight from the file of tiles."""

import re
import tomllib
from fractions import Fraction
from importlib.resources import files

import pytest

import sheepwidgets as sw
from sheepwidgets.course.lesson import plan_of
from sheepwidgets.course.tile_fits import opening
from tests.course.asking import asked, task, thirty_different_sheets

FILE = tomllib.loads((files("sheepwidgets.games.wooly_bully") / "house.toml").read_text("utf-8"))
FACES = {name: (tile["a"], tile["b"]) for section in FILE.values() for name, tile in section.items()}
LETTERS = {
    "village": "V",
    "forest": "F",
    "a black sheep": "K",
    "a blue sheep": "B",
    "a red sheep": "R",
    "a yellow sheep": "Y",
}
WOLVES, HUNTERS = set(FILE["wolves"]), set(FILE["hunters"])


@pytest.fixture(scope="module")
def plan():
    return plan_of(4, "en")


def having(letter, bag=FACES):
    return {name for name in bag if letter in "".join(FACES[name])}


def circles(ask):
    """The question's bag and its two sets of tiles, once its words are seen to count them rightly."""
    event = ask.question[0] if ask.ask == "venn" else ask.question
    bag = set(event.node.experiments[0].bag)
    a, b = (
        WOLVES if name == "a wolf" else having(LETTERS[name], bag)
        for name in (ask.figures["first"], ask.figures["second"])
    )
    sets = {"size": bag, "a": a, "b": b, "both": a & b, "either": a | b, "neither": bag - a - b}
    sets |= {"only_a": a - b, "only_b": b - a, "not_a": bag - a}
    assert {name: ask.figures[name] for name in sets} == {name: len(tiles) for name, tiles in sets.items()}
    assert ask.figures["added"] == len(a) + len(b)
    assert ask.figures["p_either"].value == Fraction(len(a | b), len(bag))
    assert ask.figures["p_not_a"].value == Fraction(len(bag - a), len(bag))
    return bag, a, b


def check_key(ask, kind):
    bag, a, b = circles(ask)
    if kind == "venn":
        assert [cell.answer for cell in task(ask).cells] == list(map(len, (a - b, a & b, b - a, bag - a - b)))
    elif kind == "both":
        assert task(ask).answer == len(a & b)
    else:
        favourable = {"not": bag - a, "or": a | b, "apart": a ^ b, "neither": bag - a - b}[kind]
        assert task(ask).answer == Fraction(len(favourable), len(bag))
        assert task(ask).cases.whole == len(bag)


def test_the_figures_count_the_real_tiles(plan):
    village, black = having("V"), having("K")
    assert (len(FACES), len(village), len(black), len(village & black)) == (68, 28, 57, 26)
    sets = {"tiles": FACES, "village": village, "black": black, "no_village": FACES.keys() - village}
    sets |= {"village_only": village - black, "black_only": black - village, "overlap": village & black}
    sets |= {"union": village | black, "outside": FACES.keys() - village - black}
    assert {name: plan.figures[name] for name in sets} == {name: len(tiles) for name, tiles in sets.items()}
    assert plan.figures["sum"] == 85
    assert plan.figures["chance"].value == Fraction(59, 68)


def test_only_the_third_tile_closes_the_black_field():
    match = opening()
    hand = [tile.name for tile in match.view(0).hand]
    moves = [move for move in match.legal_moves() if move.startswith("place")]
    assert (match.to_move, match.view(0).players[0].colour, match.scores()[0]) == (0, "black", 0)
    assert {move.split()[1][:-1] for move in moves if " 0,1 " in move} == {hand[1], hand[2]}
    assert [name in having("V") & having("K") for name in hand] == [True, True, True, False]
    assert not any("V" in face and "K" in face for face in FACES[hand[0]])
    assert hand[3] not in having("K")
    game, state = match.rules, match.position.state
    assert [move for move in moves if game.scores(game.apply(state, 0, move))[0]] == [
        f"place {hand[2]}b 0,1 r2"
    ]


@pytest.mark.parametrize(
    ("key", "kind"),
    [
        ("fill_venn", "venn"),
        ("no_yellow", "not"),
        ("village_or_wolf", "apart"),
        ("red_or_blue", "or"),
        ("find_overlap", "both"),
        ("last_tiles", "or"),
    ],
)
def test_each_key_counts_the_tiles(plan, key, kind):
    check_key(asked(plan, key), kind)


def test_only_wolves_and_hunters_never_share_a_tile(plan):
    overlaps = {
        "village_red": having("V") & having("R"),
        "forest_wolf": having("F") & WOLVES,
        "wolf_hunter": WOLVES & HUNTERS,
        "blue_yellow": having("B") & having("Y"),
    }
    assert [key for key, tiles in overlaps.items() if not tiles] == ["wolf_hunter"]
    assert asked(plan, "when_to_add").question == {key: not tiles for key, tiles in overlaps.items()}


def test_fewer_tiles_fit_the_corner_than_have_both_things(plan):
    ask = asked(plan, "corner_cell")
    fitting = [name for name, faces in FACES.items() if any("KV" in face + face[0] for face in faces)]
    assert ask.figures["fit"] == len(fitting) == 7
    assert [key for key, is_right in ask.question.items() if is_right] == ["fewer"]


def test_the_wrong_sum_of_the_leaving_question_looks_possible_and_is_named(plan):
    ask = asked(plan, "last_tiles")
    bag, a, b = circles(ask)
    assert len(a) + len(b) < len(bag)
    assert sw.check_answer(f"{len(a) + len(b)}/{len(bag)}", ask.question).slip == "overlap_counted_twice"


def test_the_bag_is_shown_with_the_pictures_of_its_tiles():
    picture = sw.lesson(4).show("all_tiles").svg()
    assert all(re.search(rf'href="#[\w-]*face-{back}\b', picture) for _, back in FACES.values())


def test_thirty_sheets_differ_and_their_keys_count_the_tiles(plan):
    for asks in thirty_different_sheets(plan):
        for ask in asks:
            check_key(ask, ask.id.removeprefix("sheet_"))
            assert (ask.figures["both"] == 0) == (ask.id == "sheet_apart")
