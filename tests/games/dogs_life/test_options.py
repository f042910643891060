"""The options, and mistakes in piece files."""

import pytest

import sheepwidgets as sw
from sheepwidgets.games.dogs_life.state import BONE
from tests.games.dogs_life.stories import scene, tell
from tests.games.replay import house_file

HOUSE = house_file("dogs_life").text


def test_bones_and_rounds_end_the_game():
    assert tell(scene({"mouth": (BONE,)}, options={"bones": 1}), "0: bury").phase == "over"
    match = scene(options={"rounds": 1}, turn=2)
    tell(match, "2: end", "chance: die 1", "2: van i6")
    assert match.winners() == [0, 1, 2]


@pytest.mark.parametrize("options", [{"bones": 0}, {"bones": "4"}, {"rounds": 0}])
def test_bad_options_are_named(options):
    with pytest.raises((ValueError, TypeError), match=next(iter(options))):
        sw.Match("dogs-life", options=options)


def test_a_file_may_hold_one_table_and_needs_a_dog_for_each_player(tmp_path):
    town, dogs = tmp_path / "town.toml", tmp_path / "dogs.toml"
    town.write_text(HOUSE[: HOUSE.index("[dogs.boxer]")])
    dogs.write_text(HOUSE[HOUSE.index("[dogs.terrier]") :])
    view = sw.Match("dogs-life", 2, options={"town": town, "dogs": dogs}).view()
    assert {dog.breed.name for dog in view.dogs} == {"terrier", "labrador"}
    with pytest.raises(sw.BadFile, match="3 players need 3 dogs"):
        sw.Match("dogs-life", 3, options={"dogs": dogs})


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"# # R # # D', '"# . R # # D', "square b1: it is a dead end"),
        ('"# # R # # D', '"# x R # # D', "square b1: expected one of"),
        ('"# # R # # D', '"# R # # D', "map row 2: it has 17 squares"),
        ('"# # R # # D', '"D # R # # D', "the den on a1: it is on the map"),
        ('doorsteps = ["f2"]', 'doorsteps = ["g1"]', "the den on f1: its doorstep"),
        ("number = 2 }", "number = 1 }", "the address on m3: the address on e3"),
        ("fight = 3, ", "", "dog boxer, card 1: fight is missing"),
        ('= "food 2"', '= "food 9"', "dog boxer, card 1, restaurant"),
    ],
)
def test_a_mistake_is_named_with_its_place(tmp_path, old, new, message):
    (path := tmp_path / "mine.toml").write_text(HOUSE.replace(old, new, 1))
    with pytest.raises(sw.BadFile, match=message):
        sw.Match("dogs-life", options={"town": path, "dogs": path})


def test_an_unreachable_den_is_named(tmp_path):
    (path := tmp_path / "split.toml").write_text("""[town]
        map = ["P . . # . . D", "# . . # . . #"]
        buildings = [
          { kind = "pound", square = "a1", doorsteps = ["b1"] },
          { kind = "den", square = "g1", doorsteps = ["f1"] },
        ]""")
    with pytest.raises(sw.BadFile, match="the den on g1: no street leads there"):
        sw.Match("dogs-life", options={"town": path})
