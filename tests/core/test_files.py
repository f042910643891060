import pytest

import sheepwidgets as sw
from sheepwidgets.core.files import as_path, decode
from sheepwidgets.words import Voice


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line", ["Léo", "Élève;Dé n°1", "Œufs – 3 €", "Zoé a «\xa0gagné\xa0»"])
def test_french_text_is_the_same_however_it_was_saved(line, encoding):
    assert decode(f"{line}\r\n7\r".encode(encoding), "a.csv", 1000) == f"{line}\n7\n"


def test_a_picture_is_refused_in_the_readers_language():
    with pytest.raises(sw.BadFile, match="not a text file") as refused:
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a.png", 1000)
    assert "fichier" in Voice("fr").say(refused.value.reason)


def test_a_missing_folder_is_not_taken_for_the_name_of_a_file(tmp_path):
    with pytest.raises(sw.BadFile, match="There is no folder"):
        sw.Match("volle-wolle", 2).save(f"{tmp_path}/games/")
    assert not list(tmp_path.iterdir())
    assert as_path(f"{tmp_path}/", "path") == tmp_path
