"""The format of a pupil's work."""

import json
import shutil
from fractions import Fraction
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.core.files import decode
from sheepwidgets.words import Voice
from sheepwidgets.work.file import MOST_BYTES, read_record, to_text
from tests.work.classroom import name_in, restarted

VERSION_1 = Path(__file__).parent / "version-1.json"
TEXT = VERSION_1.read_text("utf-8")


def test_version_1_still_opens_in_its_workbook(tmp_path):
    """If this fails, work that was kept or handed in before the change is lost. The file must not change."""
    page = restarted(file=shutil.copy(VERSION_1, tmp_path))
    record = read_record(TEXT, "x")
    assert [slot.screen.snapshot() for slot in page.book._pages.added.slots] == [
        record.entries[s.asked.id] for s in page.book._pages.added.slots
    ]
    assert name_in(page.book) == "Élève A"
    assert page.guess._screen.guesses == (Fraction(1, 4), Fraction(1, 6))
    assert page.data.data.groups == {"Team 1": [7, 2, 12]}
    assert str(page.table.match.history[3]) == "0: bid 20"
    assert read_record(to_text(record), "x") == record


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_an_editor_saved_again_opens(encoding):
    again = json.dumps(json.loads(TEXT), indent="\t", sort_keys=True, ensure_ascii=False).replace(
        "\n", "\r\n"
    )
    assert read_record(decode(again.encode(encoding), "x", MOST_BYTES), "x") == read_record(TEXT, "x")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "cut short"),
        (TEXT[:300], "cut short"),
        ("Dear teacher", "not a file of"),
        ("[" * 100_000, "not a file of"),
        ('{"format": "sheepwidgets game", "version": 1}', "not a file of"),
        (TEXT + " " * MOST_BYTES, "over 1 MB"),
        (TEXT.replace('"version": 1', '"version": 3, "more": 1'), r"newer format \(3\). Upgrade"),
        (TEXT.replace('"version": 1', '"version": true'), "'version'"),
        (TEXT.replace('"name": ', '"name": "B", "name": '), "'name'"),
        (TEXT.replace("Élève A", "A" * 61), "'name'"),
        (TEXT.replace("+00:00", ""), "'handed_in'"),
        (TEXT.replace('"en"', '"de"'), "'workbook.lang'"),
        (TEXT.replace('"hints":1', '"hints":1,"right":true'), "right'"),
        (TEXT.replace('"1/4"', '"1/0"'), "guesses'"),
        (TEXT.replace('"1/4"', '"1e999999999"'), "guesses'"),
        (TEXT.replace("[5,0,10]", "[-1]"), "Team 1'"),
    ],
    ids=lambda value: str(len(value)),
)
def test_a_bad_file_is_named_with_its_cause_in_both_languages(text, cause):
    with pytest.raises(sw.BadFile, match=f"^work.json .*{cause}") as raised:
        read_record(text, "work.json")
    french = Voice("fr").say(raised.value.reason)
    assert french.startswith("work.json") and french != str(raised.value)


def test_any_value_in_any_place_opens_or_is_refused():
    def changed(value):
        yield from (None, True, -1, 1.5, 10**50, "\ud800", [[]], {"": {}})
        places = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
        for place in places:
            for other in changed(value[place]):
                copy = value.copy()
                copy[place] = other
                yield copy

    refused = 0
    latest = json.loads(to_text(read_record(TEXT, "x")))
    next(iter(latest["entries"].values()))["drafts"] = {"answer": {"typed": "1"}}
    for saved in [*changed(json.loads(TEXT)), *changed(latest)]:
        try:
            record = read_record(json.dumps(saved), "x")
        except sw.BadFile:
            refused += 1
        else:
            assert read_record(to_text(record).encode().decode(), "x") == record
    assert refused > 400
