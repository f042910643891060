"""A lesson's pages with no room: each reader's screens are their own."""

import json
from random import Random

import pytest

import sheepwidgets as sw
from sheepwidgets.widgets.base import screen_of
from sheepwidgets.widgets.workbook import outline_of
from sheepwidgets.work.booklet.outline import Outline
from sheepwidgets.work.booklet.page import Booklet, OwnScreens
from sheepwidgets.work.keeper import Keeper
from sheepwidgets.work.record import Cover
from sheepwidgets.work.store import Store
from tests.room.phones import Seated, elements, words

COVER = Cover("pages", "Pages", "en")
TOTAL = sw.dice("2d6").total


SHOWN = {
    "table": lambda: sw.play("volle-wolle"),
    "tutorial": lambda: sw.tutorial("volle-wolle"),
    "stepper": lambda: sw.Stepper(sw.play("volle-wolle", seed=1).play("bid 20").match),
    "odds": lambda: sw.OddsTable(TOTAL),
    "grid": lambda: sw.OutcomeGrid(TOTAL),
    "tree": lambda: sw.Tree(sw.coin(3)),
    "two ways": lambda: sw.TwoWayTable(TOTAL > 6, TOTAL == 8),
    "simulation": lambda: sw.Simulation(TOTAL),
    "class data": lambda: sw.ClassData(None, TOTAL),
    "predict": lambda: sw.Predict("A seven?", TOTAL == 7),
    "choice": lambda: sw.Exercise("Which?", {"This": True, "That": False, "Neither": False}),
}


def tap(screen, luck):
    controls = [each[1] for each in elements(screen.frame()["scene"])]
    taps = [(each["data-act"], each.get("data-value", "")) for each in controls if "data-act" in each]
    taps += [("move", each["data-move"]) for each in controls if "data-move" in each]
    act, value = luck.choice([*taps, ("advance", ""), ("notation", "decimal")])
    screen.receive({"act": act, "value": value, "revision": screen.revision})


@pytest.mark.parametrize("kind", SHOWN)
def test_acting_on_one_copy_changes_no_other(kind):
    model = screen_of(SHOWN[kind]())
    outline = Outline(COVER, [model])
    [part], luck = outline.parts.values(), Random(1)
    mine, theirs = (OwnScreens(outline, token).of(part) for token in "ab")
    before = json.dumps([theirs.frame(), model.frame()])
    seen = set()
    for _ in range(25):
        tap(mine, luck)
        seen.add(json.dumps(mine.frame()["scene"]))
        assert json.dumps([theirs.frame(), model.frame()]) == before
    assert len(seen) > 1
    assert words(OwnScreens(outline, "b").of(part).frame()["scene"]) == words(theirs.frame()["scene"])


@pytest.mark.parametrize(("seed", "deals"), [(None, 3), (5, 1)])
def test_only_an_unseeded_table_gives_each_their_own_deal_and_luck(seed, deals):
    outline = Outline(COVER, [screen_of(sw.play("wooly-bully", seed=seed))])
    [part] = outline.parts.values()
    matches = [OwnScreens(outline, token).of(part).match for token in "abc"]
    assert len({str(match.history) for match in matches}) == len({match.seed for match in matches}) == deals


def booklet(outline, path):
    store = Store(path, outline.cover)
    store.pull()
    return Booklet(outline, Keeper(store))


def test_numbers_and_followed_games_are_each_readers_own_and_come_back(tmp_path):
    book = sw.Workbook("Own", file=tmp_path / "teacher.json")
    table = book.add(sw.play("volle-wolle"), id="game")
    book.add(lambda luck: sw.Exercise(f"Copy {(n := luck.randint(1, 10**9))}.", n), id="drawn")
    book.add(sw.Exercise("How many dice?", 3, board=table), id="follows")
    outline = outline_of(book)
    one, other = (Seated(booklet(outline, tmp_path / f"{name}.json")) for name in "ab")
    assert one.text("part-drawn") != other.text("part-drawn")
    untouched = other.text()
    one.send("part-game", "move", "bid 20")
    made = one.feed.page.screens.made
    assert made["follows"].posed.board.position is made["game"].match.position
    assert one.text("part-follows") != other.text("part-follows")
    assert other.text() == untouched
    again = Seated(booklet(outline, tmp_path / "a.json"))
    assert again.text("part-drawn") == one.text("part-drawn")
    assert again.text("part-follows") == one.text("part-follows")


def test_sections_begin_at_headings_and_not_inside_code():
    outline = Outline(COVER, ["# Title", "## *One*\n\n```\n## no\n```\n\n## Empty\n\n## Two", "Words"])
    assert [section.title for section in outline.sections] == ["One", "Two"]
