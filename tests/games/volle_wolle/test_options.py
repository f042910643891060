import pytest

import sheepwidgets as sw
from sheepwidgets.core.luck import Luck
from tests.games.replay import house_file
from tests.games.volle_wolle.referee import disguise, pieces
from tests.games.volle_wolle.stories import after_bids, new_match, small_deck


@pytest.mark.parametrize("level", ["random", "steady"])
@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"last_player": "takes_rest", "rounds": 4},
        {"dice": [4, 2, 3], "rounds": 3},
        {"dice": [6, 20, 30], "rounds": 3},
        {"deck": small_deck(1)},
        {"deck": small_deck(0, bone=1)},
        {"deck": small_deck(9, dogs=2, bone=1, chips=12, marked=range(9))},
        {"deck": small_deck(9, dogs=1, marked=range(9)), "last_player": "takes_rest"},
    ],
)
def test_games_end_with_every_piece_and_no_secret_seen(options, players, level):
    match, bot = sw.Match("volle-wolle", players, seed=3, options=options), sw.bot("volle-wolle", level)
    at_first, foreseen = pieces(match.position.state), match.view().rounds
    while not match.is_over:
        state, view = match.position.state, match.view(match.to_move)
        assert match.rules.view(disguise(state, view.seat, Luck(1)), view.seat) == view
        match.play(bot(view, match.legal_moves()))
        assert pieces(match.position.state) == at_first
    assert foreseen - 1 <= match.view().round == match.view().rounds <= foreseen


def test_the_number_of_rounds():
    assert [new_match(players).view().rounds for players in (2, 4, 6)] == [20, 12, 9]
    assert [new_match(rounds=rounds).view().rounds for rounds in (5, 99)] == [5, 20]


def test_the_dice_option_beats_the_deck_and_rolls_come_in_any_order():
    match = after_bids(20, 14, offer="s1 s2 s3", dice=[20, 4, 6], deck=small_deck())
    match.apply("chance: Roll d20 = 9, d4=1 D6=2")
    assert str(match.history[-1]) == "chance: roll d4=1 d6=2 d20=9"


def test_a_seat_rolls_the_same_whatever_the_others_do():
    first_rolls = []
    for bids in (("bid 26", "bid 25"), ("bid 25", "bid 26")):
        match, rolls = sw.Match("volle-wolle", 2, seed=1, options={"dice": [4, 6, 8], "rounds": 1}), {}
        for bid in bids:
            match.play(bid)
        while not match.is_over:
            rolls.setdefault(match.to_move, match.view().faces)
            match.play(match.legal_moves()[0])
        first_rolls.append(rolls)
    assert first_rolls[0] == first_rolls[1] and len(first_rolls[0]) == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"last_player": "box"}, "'rolls' or 'takes_rest'"),
        ({"rounds": 0}, "1 or more"),
        ({"rounds": "5"}, "whole number"),
        ({"dice": [6, 6, 8]}, "three different"),
        ({"dice": [6, 8]}, "three different"),
        ({"dice": "d6"}, "three different"),
        ({"dice": [6, 8, 100]}, "2 to 30"),
        ({"deck": 3}, "path of a file"),
        ({"deck": small_deck(chips=3)}, "at least 4"),
        ({"deck": small_deck(0)}, "no cards"),
    ],
)
def test_a_wrong_option_says_what_is_allowed(options, message):
    with pytest.raises((ValueError, TypeError), match=message):
        new_match(**options)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("level = 12,", "level = 11,", "s11: two sheep have level 11"),
        ('level = 12, kind = "0-0-7"', 'level = 12, kind = "007"', "s12, kind: expected one of"),
        ('level = 12, kind = "0-0-7", points =  0', 'level = 12, kind = "0-0-7", points = 7', "s12, points"),
        ("points =  7, bonus = -3", "points = 7.5, bonus = -3", "s51, points: expected a whole"),
        ("points =  7, bonus = -3", "points = 7", "s51: bonus is missing"),
        ("points =  7, bonus = -3", "point = 7, bonus = -3", "s51: 'point' is not known"),
        ("bone_mark = true ", 'bone_mark = "yes"', "s1, bone_mark: expected true or false"),
        ("level = 12,", "level = 0,", "entry 12 of sheep, level"),
        ("bone = 1 ", "bone = 2 ", "bone: expected a whole number from 0 to 1"),
        ("[8, 10, 12]", "[8, 8, 12]", "different numbers of sides"),
        ("dogs = 8", "dogs 8", "not valid TOML"),
    ],
)
def test_a_mistake_in_a_deck_names_its_place(tmp_path, old, new, message):
    (tmp_path / "mine.toml").write_text(house_file("volle_wolle").text.replace(old, new), "utf-8")
    with pytest.raises(sw.BadFile, match=f"mine.toml.*{message}"):
        new_match(deck=tmp_path / "mine.toml")


def test_a_saved_game_carries_its_deck(tmp_path):
    deck = tmp_path / "mine.toml"
    deck.write_text(small_deck(7, dogs=2).text, "utf-8")
    match = sw.Match("volle-wolle", 2, seed=1, options={"deck": deck, "dice": (6, 8, 20)})
    match.play("bid 20")
    match.save(tmp_path / "game.json")
    deck.unlink()
    loaded = sw.load(tmp_path / "game.json")
    assert loaded.view(0) == match.view(0) and len(loaded.view().pile) == 6
