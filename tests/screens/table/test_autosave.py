import pytest

import sheepwidgets as sw
from tests.core.playing import events
from tests.screens.table.page import send


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
@pytest.mark.parametrize("listed", [False, True])
def test_the_same_call_goes_on(game, listed, file):
    def call():
        return sw.play(game, ["Team A", sw.bot(game)] if listed else 2, file=file)

    table = call().play()
    send(table._screen, "move", table.match.legal_moves(0)[0])
    file.write_text(file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    again = call()
    assert events(again.match) == events(table.match) and again.match.seed == table.match.seed


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"game": "pig"}, "game"),
        ({"options": {"rounds": 2}}, "options"),
        ({"players": 3}, "players"),
        ({"players": ["Team A", "Team B"]}, "players"),
        ({"seed": 2}, "seed"),
        ({"chance": "manual"}, "chance"),
    ],
)
def test_a_different_game_is_never_overwritten(change, said, file):
    call = {"game": "volle-wolle", "seed": 1, "file": file}
    sw.play(**call).play("bid 20")
    before = file.read_bytes()
    with pytest.raises(sw.BadFile, match=f"not the same {said}"):
        sw.play(**call | change)
    assert file.read_bytes() == before


def test_a_match_that_is_further_keeps_the_files_comments_and_another_is_refused(file):
    old, further, other = (sw.Match("volle-wolle", seed=1) for _ in range(3))
    for match, moves in (old, ["bid 20"]), (further, ["bid 20", "bid 19"]), (other, ["bid 18"]):
        for move in moves:
            match.play(move)
    old.position.comment = "Bold"
    old.save(file)
    with pytest.raises(sw.BadFile, match="not the same moves"):
        sw.play(other, file=file)
    sw.play(further, file=file)
    assert events(sw.load(file)) == events(further) and "# Bold" in sw.load(file).text()


@pytest.mark.parametrize("seed", [None, 1])
def test_the_same_call_goes_on_with_a_new_game_and_the_old_one_is_put_aside(seed, file):
    table = sw.play("volle-wolle", seed=seed, file=file).play("bid 20")
    before = file.read_bytes()
    for act in "new", "leave_game":
        send(table._screen, act, table._screen.live.decisions)
    table.play("bid 15")
    assert file.with_stem("game-earlier-1").read_bytes() == before
    assert events(sw.play("volle-wolle", seed=seed, file=file).match) == events(table.match)
    with pytest.raises(sw.BadFile, match="not the same game"):
        sw.play("pig", file=file)


def test_the_same_call_goes_on_with_a_game_that_was_opened(file):
    table, other = sw.play("volle-wolle", file=file), sw.Match("pig", 3, seed=2)
    send(table._screen, "open", "pig.json", other.as_text().encode())
    assert sw.play("volle-wolle", file=file).match.game == "pig"


@pytest.mark.parametrize("content", ["Pupil 1,12", "[]", '{"format": "sheepwidgets work"}'])
def test_save_replaces_only_a_saved_game(content, file):
    for game in "pig", "volle-wolle":
        sw.Match(game).save(file)
    file.write_text(content)
    with pytest.raises(sw.BadFile, match="not a saved game"):
        sw.Match("pig").save(file)
    assert file.read_text() == content


@pytest.mark.parametrize("content", [b"notes", b"\0\1"])
def test_a_file_changed_meanwhile_is_left(content, file):
    table = sw.play("volle-wolle", file=file)
    file.write_bytes(content)
    table.play("bid 20")
    assert file.read_bytes() == content and table._screen.notice
    assert events(sw.load(file.with_stem("game-2"))) == events(table.match)


def test_an_unwritable_place(tmp_path):
    file = tmp_path / "folder" / "game.json"
    for place in file, tmp_path / ("a" * 300):
        with pytest.raises(sw.BadFile, match="cannot be written"):
            sw.play("volle-wolle", file=place)
    file.parent.mkdir()
    table = sw.play("volle-wolle", file=file)
    file.parent.rename(tmp_path / "moved")
    table.play("bid 20")
    assert "0: bid 20" in events(table.match) and table._screen.notice.kind == "error"
