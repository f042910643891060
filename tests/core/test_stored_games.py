"""The files in saved/ are never to be edited: every later release must open them."""

import json
import os
from pathlib import Path

import pytest

import sheepwidgets as sw

SAVED = Path(__file__).parent / "saved"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("game", ["volle-wolle", "wooly-bully", "dogs-life"])
def test_a_commented_version_1_file_opens_whole(game, encoding, tmp_path):
    text = (SAVED / f"version-1-{game}.json").read_text("utf-8")
    (tmp_path / "game.json").write_text(text, encoding, newline="\r\n")
    match, stored = sw.load(tmp_path / "game.json"), json.loads(text)
    assert json.loads(match.as_text()) == stored and stored["variations"]
    assert bool(stored["pieces"]) == (game == "volle-wolle")
    assert match.is_over and "Équipe B" in match.text() and "# Un début prudent." in match.text()


def test_a_write_that_fails_leaves_the_old_file_and_no_other(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    file = tmp_path / "game.json"
    sw.Match("pig", 3).save(file)
    old = file.read_text()
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(sw.BadFile, match="disk is full"):
        sw.Match("pig").save(file)
    assert list(tmp_path.iterdir()) == [file] and file.read_text() == old
