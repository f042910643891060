from collections import Counter
from itertools import combinations

import pytest

import sheepwidgets as sw
from sheepwidgets.games.wooly_bully.game import WoolyBully
from sheepwidgets.games.wooly_bully.tiles import pictures
from tests.games.replay import house_file

HOUSE = house_file("wooly_bully").text


def shapes(tiles, swap):
    """The set, whatever the names, the turns and the face that is up."""
    return Counter(
        (tile.kind, *sorted(min(pictures(face.translate(swap))) for face in (tile.a, tile.b)))
        for tile in tiles
    )


@pytest.mark.parametrize(("name", "size"), [("house", 68), ("short", 36)])
def test_any_two_colours_can_trade_places(name, size):
    tiles = WoolyBully(2, tiles=name).tiles.values()
    assert len(tiles) == size
    for one, other in combinations("KBRY", 2):
        third, fourth = (letter for letter in "KBRY" if letter not in (one, other))
        swap = str.maketrans(one + other + third + fourth, other + one + fourth + third)
        assert shapes(tiles, swap) == shapes(tiles, {})


def test_the_short_set_is_part_of_the_house_set():
    assert WoolyBully(2, tiles="short").tiles.items() < WoolyBully(2).tiles.items()


def test_a_saved_game_carries_its_tile_file(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(HOUSE.replace('t1 = { a = "KKKK"', 't99 = { a = "vvvv"'))
    sw.Match("wooly-bully", seed=1, options={"tiles": path}).save(tmp_path / "game.json")
    path.unlink()
    last = sw.load(tmp_path / "game.json").view().unseen[-1]
    assert (last.name, last.a) == ("t99", "VVVV")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"FBBR"', '"FBB"', "tile t1, face b: a face is four letters"),
        ('"FBBR"', "4", "tile t1, face b: a face is four letters"),
        ('"FBBR"', '"FBBG"', "tile t1, face b: .G. is not an edge"),
        ('"FBBR"', '"FBBV"', "tile t1, face b: .*both village and forest"),
        (', b = "FBBR"', "", "tile t1: b is missing"),
        ('b = "FBBR"', 'c = "FBBR"', "tile t1: .c. is not known"),
        ("t1 =", "fern =", "tile .fern.: a name is t and a number"),
        ("t61 =", "t1 =", "tile t1: it is listed twice"),
        ("t2 =", "t1 =", "tile t1: it is listed twice"),
        ('"FBBR"', "FBBR", "tile t1: .*not valid TOML"),
        ('t61 = { a = "FFFF"', 't61 = { a = "FFFK"', "tile t61, face a: a wolf is all forest"),
        ('t65 = { a = "FFFF", b = "KKKK"', 't65 = { a = "FFFF", b = "KKKB"', "tile t65, face b: the back"),
        ("[wolves]", "[foxes]", "foxes. is not known"),
        ("V", "K", "no tile has a village edge"),
        (HOUSE, "[ordinary]", "1 to 200 tiles, not 0"),
        (HOUSE, "ordinary = 3", "expected the heading"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_in_a_tile_file_is_named(tmp_path, old, new, message):
    (path := tmp_path / "mine.toml").write_text(HOUSE.replace(old, new))
    with pytest.raises(sw.BadFile, match=f"mine.toml.*{message}"):
        sw.Match("wooly-bully", options={"tiles": path})


def test_an_unknown_set_lists_the_built_in_ones():
    with pytest.raises(sw.BadFile, match="'house', 'short'"):
        sw.Match("wooly-bully", options={"tiles": "long"})
