"""What is public can grow, but never change."""

import ast
import inspect
import subprocess
import sys
from functools import partial

import sheepwidgets as sw
from scripts import reference
from sheepwidgets.core.match import BaseMatch
from sheepwidgets.widgets.table import Table
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.widgets.tutorial import Tutorial


def signature(function):
    if inspect.isclass(function):  # a widget's __new__ takes anything
        function = partial(function.__init__, None)
    bare = [p.replace(annotation=p.empty) for p in inspect.signature(function).parameters.values()]
    return str(inspect.Signature(bare))


def members(cls):
    found = {name: getattr(cls, name) for name in vars(cls) if not name.startswith("_")}
    found = {name: value for name, value in found.items() if not isinstance(value, Shown)}
    return {name: signature(value) if callable(value) else None for name, value in found.items()}


def test_the_names_and_their_signatures():
    signatures = {
        "ClassData": "(data=None, variable=None, *, lang='en')",
        "E": "(variable, *, given=None)",
        "Exercise": "(text, question=Ellipsis, *, given=None, ask=None, best=None, hint=None, solution=None, "
        "feedback=None, digits=None, marks=None, board=None, seat=None, id=None, lang='en')",
        "Game": "(players)",
        "Match": "(game, players=2, *, seed=None, options=None, chance='seeded')",
        "OddsTable": (
            "(*variables, given=None, between=None, quantile=None, interval=None, normal=False, lang='en')"
        ),
        "OutcomeGrid": "(question, *, given=None, lang='en')",
        "P": "(event, *, given=None)",
        "Predict": "(text, question, *, given=None, ask=None, hands=False, seed=None, lang='en')",
        "Review": "(match, *, lang='en', wait=False)",
        "Room": "(what, players=None, *, seed=None, options=None, odds=True, hints=True, undo=True, "
        "lang=None, name=None, host='0.0.0.0', port=0, address=None)",
        "Simulation": "(question, *, given=None, seed=None, plots=True, lang='en')",
        "Step": "(say, *, events=(), move=None, goal=None, then=(), done='', wrong='', title='', "
        "seat=0, players=2, options=None, seed=None, odds=False, rules=())",
        "Stepper": "(match, *, start=0, stop=None, seat=None, lang='en')",
        "Tree": "(*subjects, given=None, lang='en')",
        "TwoWayTable": "(a, b, c=None, *, given=None, view=None, lang='en')",
        "Workbook": "(title, *, lang='en', file=None, id=None, dice=None, teacher=False)",
        "bot": "(game, level=None, *, seed=None)",
        "cards": "(n=1, deck=52)",
        "cases": "(of, *, ordered=True)",
        "chain": "(start, step)",
        "playout": "(game, bots, *, options=None)",
        "chance": "(p, name=None)",
        "coin": "(n=1, p=Fraction(1, 2))",
        "joint": "(*questions)",
        "pick": "(data, fields=None)",
        "quantile": "(variable, level, *, given=None)",
        "spinner": "(sectors)",
        "check_answer": "(text, question, *, given=None, ask=None, digits=None, feedback=None, lang='en')",
        "check_game": "(game, *, players=None, options=None, games=2, seed=0, pieces=None, disguise=None)",
        "dice": "(sides, *refused)",
        "die": "(faces, n=1)",
        "distribution": "(variable, *, given=None)",
        "draw": "(bag, n=1, *, replace=False)",
        "lesson": "(number=None, *, lang='en', dice=None, teacher=False, packed=None)",
        "load": "(path, *, game=None, players=None)",
        "play": "(game=None, players=None, *, seed=None, lang='en', options=None, chance=None, "
        "odds=True, hints=True, undo=True, file=None, set_up=False)",
        "player_aid": "(game, *, lang='en')",
        "read_class_data": "(source, variable=None, *, layout=None, rows=None, columns=None, "
        "groups=None, values=None, skip=None, header=None, numbered=None, "
        "totals=None, separator=None, sheet=None)",
        "review": "(match, executor=None)",
        "tournament": "(game, bots, *, games=1000, seed=1, executor=None, options=None, lang='en', "
        "progress=True)",
        "tutorial": "(game, *, lang='en', steps=None)",
        "variance": "(variable, *, given=None)",
        "worksheets": "(exercises, *, pupils=30, seed=1, title=None, lang=None)",
    }
    assert sorted(sw.__all__) == sorted([*signatures, "BadFile", "IllegalMove", "kit"])
    assert {name: signature(getattr(sw, name)) for name in signatures} == signatures
    assert {"match", "position", "save_html"} <= set(vars(sw.Stepper))
    assert issubclass(sw.BadFile, ValueError) and issubclass(sw.IllegalMove, ValueError)


def test_the_reference_and_type_checkers_know_every_name():
    imports = [node for node in ast.walk(ast.parse(inspect.getsource(sw))) if isinstance(node, ast.alias)]
    assert {each.name for each in imports if each.asname} == set(sw.__all__)
    assert {entry.path for entry in reference.ENTRIES} >= set(sw.__all__)


def test_the_members_of_a_match():
    assert (members(BaseMatch) | members(sw.Match)).items() >= {
        "game": None,
        "players": None,
        "seed": None,
        "to_move": None,
        "is_over": None,
        "history": None,
        "legal_moves": "(self, seat=None)",
        "outcomes": "(self)",
        "view": "(self, seat=None)",
        "odds": "(self, seat=None)",
        "scores": "(self)",
        "winners": "(self)",
        "play": "(self, move, seat=None)",
        "apply": "(self, event)",
        "undo": "(self)",
        "redo": "(self)",
        "on_change": "(self, callback, *, remove=False)",
        "save": "(self, path)",
        "text": "(self, seat=None, *, lang='en')",
        "svg": "(self, seat=None, *, lang='en')",
    }.items()


def test_the_members_of_a_workbook():
    assert members(sw.Workbook) == {
        "add": "(self, widget, *, id=None, paper=True)",
        "say": "(self, markdown)",
        "dice": None,
        "key": "(self)",
        "worksheets": "(self, pupils=30, *, seed=1)",
        "go_on": "(self, name_or_file=None)",
        "new_pupil": "(self)",
        "hand_in": "(self, path, *, name=None)",
        "collect": "(self, folder=None)",
    }


def test_the_members_that_do_from_python_what_the_page_does():
    assert members(sw.Exercise) == {"answer": "(self, answer)"}
    assert members(sw.Predict) == {"guess": "(self, guess)", "show_working": "(self)"}
    assert members(sw.ClassData) == {
        "data": None,
        "to_pandas": "(self)",
        "enter": "(self, results, group=None)",
    }
    assert members(Tutorial) == {"play": "(self, move=None)"}
    assert members(Table) == {
        "match": None,
        "play": "(self, move=None, seat=None)",
        "show": "(self, seat)",
        "go_on": "(self)",
    }


def test_the_members_of_a_game():
    assert members(sw.Game) == {
        "player_counts": None,
        "piece_options": None,
        "start": "(self)",
        "to_move": "(self, state)",
        "legal_moves": "(self, state)",
        "outcomes": "(self, state)",
        "apply": "(self, state, who, what)",
        "scores": "(self, state)",
        "winners": "(self, state)",
        "moves_out_of_turn": "(self, state, seat)",
        "sealed_moves": "(self, state, seat)",
        "with_sealed": "(self, view, sealed)",
        "stream": "(self, state)",
        "respell": "(self, state, who, what)",
        "refusal": "(self, state, who, what)",
        "has_moves_out_of_turn": None,
        "has_secrets": None,
        "has_secret_scores": None,
        "view": "(self, state, seat)",
        "seen": "(self, event, seat)",
        "private_to": "(self, state)",
        "hides_from": "(self, state, seat)",
        "may_uncover": "(self, move)",
        "odds": "(self, view)",
        "draw_board": "(self, view)",
        "has_board": None,
        "strategies": "()",
    }


def test_playing_a_match_loads_no_widget_package_and_no_numpy():
    code = "import sys, sheepwidgets as sw; sw.Match('volle-wolle').play('bid 20'); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "sheepwidgets.core.match" in loaded
    assert not loaded & {"anywidget", "ipywidgets", "ipycanvas", "traitlets", "IPython", "numpy"}


def test_a_table_an_exercise_and_a_lesson_load_no_numpy(tmp_path):
    code = (
        "import sys, sheepwidgets as sw; sw.play('volle-wolle'); sw.play('dogs-life').play();"
        "seven = sw.dice('2d6').total == 7;"
        "sw.Exercise('?', seven).answer('1/6'); sw.Predict('?', seven); sw.lesson(1); print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True, cwd=tmp_path).split())
    assert "anywidget" in loaded and "numpy" not in loaded
