"""What a widget refuses, it refuses in its own language."""

import ast
import json
import re
from pathlib import Path

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.odds_table.screen import OddsScreen
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Refusal, Voice
from tests.screens.table.page import send, text

ROOT = Path(sw.__file__).parent
# For each call that ends on a screen, the arguments that are sentences.
SAID = dict.fromkeys(
    ["Refusal", "WrongKind", "BadFile", "IllegalMove", "TooLarge", "refuse"], slice(-1, None)
)
ENGLISH = re.compile(r"\b(the|is|not|must|of|has|cannot|and|with|expected|than|It)\b")


def is_english(node):
    """Words written in the code, or another error's `str`."""
    if isinstance(node, ast.IfExp):
        return is_english(node.body) or is_english(node.orelse)
    return isinstance(node, ast.JoinedStr) or (isinstance(node, ast.Constant) and isinstance(node.value, str))


def test_no_refusal_is_worded_outside_the_catalogues():
    worded = [
        f"{path.relative_to(ROOT)}:{call.lineno}"
        for path in ROOT.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call)
        if (name := getattr(call.func, "id", None) or getattr(call.func, "attr", None)) in SAID
        if any(map(is_english, call.args[SAID[name]])) or "str(error)" in ast.unparse(call)
    ]
    assert worded == []


def assert_is_french(said):
    assert not ENGLISH.search(re.sub(r"'[^']*'|\"[^\"]*\"", "", said)), said


def refused_in_french(call):
    """False if the call goes through."""
    try:
        call()
    except Refusal as refusal:
        assert_is_french(Voice("fr").say(refusal.reason))
        return True
    return False


def spoilt(value):
    """Copies of some JSON, each wrong in one place."""
    yield from (None, -1, "x" * 200, [], {"x": 1})
    if isinstance(value, dict):
        for key, part in value.items():
            yield {name: other for name, other in value.items() if name != key}
            yield from ({**value, key: wrong} for wrong in spoilt(part))
    elif isinstance(value, list) and value:
        yield from ([*value[:-1], wrong] for wrong in spoilt(value[-1]))
        yield value * 2


def test_every_fault_in_a_saved_game_is_told_in_french(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file = Path("partie.json")
    match = sw.Match("volle-wolle", ["A", sw.bot("volle-wolle")], seed=1, options={"rounds": 2})
    match.play(match.legal_moves()[0])
    match.undo()
    match.play(match.legal_moves()[1])
    match.save(file)
    saved = json.loads(file.read_text()) | {"comments": [{"line": 0, "after": 1, "text": "?"}]}
    refused = 0
    for wrong in [*map(json.dumps, spoilt(saved)), "", "{", "[" * 9999, "1" * 9999, '{"a": 1, "a": 1}', "\0"]:
        file.write_text(wrong)
        refused += refused_in_french(lambda: sw.load(file))
    assert refused > 150
    assert refused_in_french(lambda: sw.load(".")) and refused_in_french(lambda: sw.load("x"))
    assert refused_in_french(lambda: match.save("x/y.json"))


@pytest.mark.parametrize(
    ("game", "option"),
    [("volle-wolle", "deck"), ("wooly-bully", "tiles"), ("dogs-life", "town"), ("dogs-life", "dogs")],
)
def test_every_fault_in_a_piece_file_is_told_in_french(tmp_path, game, option):
    house = (ROOT / "games" / game.replace("-", "_") / "house.toml").read_text("utf-8")
    house = re.sub(r"(?m)^#.*\n", "", house)
    words = {word[0]: word for word in re.finditer(r"\w+|[][{}#.]", house)}
    file, refused = tmp_path / "maison.toml", 0
    for word in list(words.values())[:: 1 + len(words) // 30]:
        for wrong in "", "77777":
            file.write_text(house[: word.start()] + wrong + house[word.end() :], "utf-8")
            refused += refused_in_french(lambda: sw.Match(game, options={option: file}))
    assert refused > 10


ROLL = sw.dice("2d6")


@pytest.mark.parametrize(
    ("question", "given", "dice"),
    [
        (ROLL.total, ROLL.total > 10, "2d4"),
        (1 / (ROLL.total - 13), None, "3d6"),
        (ROLL.map(max), None, "20d6"),
        (ROLL.total**ROLL.total, None, "3d1000"),
    ],
)
def test_a_change_that_a_chart_cannot_answer_is_refused_in_french(question, given, dice):
    screen = OddsScreen(Preferences("fr"), [question], given)
    send(screen, "change 0", json.dumps({"dice": dice}))
    said = screen.voice().say(screen.notice.text)
    assert said in text(screen.frame()["scene"]) and said.startswith("Rien n’a été modifié")
    assert_is_french(said)


@pytest.mark.parametrize(
    "call",
    [
        lambda: sw.play("volle-wolle", 9, lang="fr"),
        lambda: sw.play("volle-wolle", options={"rounds": 0}, lang="fr"),
        lambda: sw.play("volle-wolle", options={"manches": 3}, lang="fr"),
        lambda: sw.play("volle-wolle", options={"deck": "absent.toml"}, lang="fr"),
        lambda: sw.play("moutons", lang="fr"),
        lambda: sw.Stepper("absent.json", lang="fr"),
        lambda: sw.OddsTable(ROLL.total, given=ROLL.total > 12, lang="fr"),
        lambda: sw.Tree(sw.dice("20d6").map(max), lang="fr"),
        lambda: sw.TwoWayTable(sw.cards(1)[0], ROLL.total > 7, lang="fr"),
        lambda: sw.Simulation(ROLL.total, lang="fr").run(10**9),
    ],
)
def test_a_call_in_french_is_refused_in_french(call):
    with pytest.raises(Refusal) as refusal:
        call()
    assert_is_french(str(refusal.value))
