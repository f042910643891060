import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sheepwidgets as sw
from sheepwidgets.games.pig import Pig
from tests.core.playing import events, play_on
from tests.games.replay import house_file

STORED = Path(__file__).parent / "saved" / "version-1.json"
TEXT = STORED.read_text("utf-8")


def again(match, folder, **given_again):
    match.save(folder / "game.json")
    return sw.load(folder / "game.json", **given_again)


def opened(text):
    return sw.Match.from_text(text, "game.json", None, None)


def test_a_version_1_file_still_opens():
    match = sw.load(STORED)
    assert events(match)[-2:] == ["0: bid 15", "1: bid 16"] and match.to_move == 2
    assert json.loads(match.as_text()) == json.loads(TEXT)


def test_variations_position_names_and_bots_come_back(tmp_path):
    match = sw.Match("volle-wolle", ["Équipe 🐑", "\ud800", sw.bot("volle-wolle", seed=3)], seed=1)
    for seed in range(4):
        play_on(match, 9, seed)
        for _ in range(5):
            match.undo()
    loaded = again(match, tmp_path)
    assert loaded.setup == match.setup and loaded.as_text() == match.as_text()
    assert json.loads(loaded.as_text())["variations"] and loaded.setup.seats[1].name == "?"
    for each in match, loaded:
        each.redo()
    assert events(play_on(loaded)) == events(play_on(match))


def test_a_custom_class_and_bot_are_passed_again(tmp_path):
    class Hog(Pig):
        pass

    def bold(view, moves):
        return "roll"

    match = play_on(sw.Match(Hog, ["Team A", bold], seed=1), 5)
    with pytest.raises(sw.BadFile, match="Pass its class"):
        again(match, tmp_path)
    assert again(match, tmp_path, game=Hog).setup.seats[1].awaits_bot
    assert again(match, tmp_path, game=Hog, players=["Team A", bold]).setup == match.setup


def test_a_custom_deck_travels_in_the_file(tmp_path):
    deck = tmp_path / "deck.toml"
    deck.write_text(house_file("volle_wolle").text.replace("dogs = 8", "dogs = 30"), "utf-8")
    match = sw.Match("volle-wolle", options={"deck": deck}, chance="manual")
    deck.unlink()
    assert again(match, tmp_path).outcomes()["deal dog"] == 30


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_on_windows_opens(encoding, tmp_path):
    (tmp_path / "game.json").write_text(TEXT, encoding, newline="\r\n")
    assert sw.load(tmp_path / "game.json").setup == sw.load(STORED).setup


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"version": 2}, "Upgrade"),
        ({"events": ["0: bid 20"]}, "Event 1"),
        ({"options": {"deck": "deck.toml"}}, "its own pieces"),
        ({"position": {"line": 9, "after": 0}}, "position"),
        ({"seed": "7" * 9999}, "7…"),
    ],
)
def test_a_bad_file_names_the_cause(change, said):
    with pytest.raises(sw.BadFile, match=said):
        opened(json.dumps(json.loads(TEXT) | change))


@given(st.integers(0, len(TEXT.rstrip()) - 1))
def test_a_cut_file_is_refused(length):
    with pytest.raises(sw.BadFile):
        opened(TEXT[:length])


@pytest.mark.parametrize("depth", [500, 950, 1400, 100_000])
@pytest.mark.parametrize("key", ["seed", "rounds", "name", "after"])
def test_a_deeply_nested_file_is_refused(key, depth):
    start = TEXT.index(f'"{key}": ') + len(key) + 4
    end = min(TEXT.index(mark, start) for mark in ",\n")
    with pytest.raises(sw.BadFile):
        opened(TEXT[:start] + "[" * depth + "]" * depth + TEXT[end:])


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("01: bid-é", max_size=9),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["deck", "dice", "x"]), inner)
    ),
    max_leaves=4,
)


@given(JSON)
def test_an_altered_file_opens_or_is_a_bad_file(value):
    saved, refused = json.loads(TEXT), 0
    for holder, key in list(places(saved)):
        old, holder[key] = holder[key], value
        try:
            opened(json.dumps(saved))
        except sw.BadFile:
            refused += 1
        holder[key] = old
    assert refused


def test_a_missing_file_or_folder(tmp_path):
    with pytest.raises(sw.BadFile, match="no file"):
        sw.load(tmp_path / "game.json")
    with pytest.raises(sw.BadFile, match="cannot be written"):
        sw.Match("pig").save(tmp_path / "nowhere" / "game.json")
