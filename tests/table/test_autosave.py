import pytest

import sheepwidgets as sw
from tests.core.playing import events
from tests.table.page import send


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json"


@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
@pytest.mark.parametrize("listed", [False, True])
def test_the_same_call_goes_on(game, listed, file):
    def call():
        return sw.play(game, ["Team A", sw.bot(game)] if listed else 2, file=file)

    table = call().play()
    send(table._table, "move", table.match.legal_moves(0)[0])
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
    old._position.comment = "Bold"
    old.save(file)
    with pytest.raises(sw.BadFile, match="not the same moves"):
        sw.play(other, file=file)
    sw.play(further, file=file)
    assert events(sw.load(file)) == events(further) and "# Bold" in sw.load(file).text()


def test_a_new_game_takes_a_new_name(file):
    table = sw.play("volle-wolle", file=file).play("bid 20")
    before = file.read_bytes()
    send(table._table, "really_new", table._table.decisions)
    assert file.read_bytes() == before and sw.load(file.with_stem("game-2")).seed == table.match.seed


@pytest.mark.parametrize("content", [b"notes", b"\0\1"])
def test_a_file_changed_meanwhile_is_left(content, file):
    table = sw.play("volle-wolle", file=file)
    file.write_bytes(content)
    table.play("bid 20")
    assert file.read_bytes() == content and table._table.notice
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
    assert "0: bid 20" in events(table.match) and table._table.notice.kind == "error"
