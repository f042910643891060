import json
from collections import Counter
from dataclasses import asdict
from fractions import Fraction
from itertools import permutations, product

import pytest

import sheepwidgets as sw
from sheepwidgets.questions.exercise.marking import task_for
from sheepwidgets.questions.exercise.task import Work, progress_of
from sheepwidgets.widgets.exercise import Exercise
from tests.screens.table.page import elements, send, text

TWO = sw.dice("2d6")
BAG = sw.draw({"red": 3, "blue": 2}, 2)
PAIR = (TWO[0] == 6, TWO.total >= 10)
DIAGRAMS = [(BAG, "tree"), (TWO.total, "grid"), (PAIR, "venn"), (PAIR, "table")]


def key(question, ask):
    return {cell.name: cell.answer for cell in task_for(question, None, ask).cells}


def check(screen, fields):
    send(screen, "answer", json.dumps({name: str(typed) for name, typed in fields.items()}))
    assert screen.notice is None
    return text(screen.frame()["scene"])


def boxes(screen):
    labels = [part for part in elements(screen.frame()["scene"]) if part[0] == "label"]
    return {part[3][1]["name"]: (part[3][1]["value"], part[1]["data-mark"]) for part in labels}


def test_trees_against_brute_force():
    pairs = Counter(permutations([0, 0, 0, 1, 1], 2))
    expected = {}
    for (a, b), ways in pairs.items():
        first = pairs[a, 0] + pairs[a, 1]
        expected[f"branch-{a}"] = Fraction(first, 20)
        expected[f"branch-{a}-{b}"] = Fraction(ways, first)
        expected[f"path-{a}-{b}"] = Fraction(ways, 20)
    assert key(BAG, "tree") == expected
    sixes = key((TWO[0] == 6) | (TWO[1] == 6), "tree")
    assert sorted(36 * p for name, p in sixes.items() if name.startswith("path")) == [5, 6, 25]
    assert list(key(sw.dice("d4"), "tree").values()) == [Fraction(1, 4)] * 4


def test_grids_and_counts_against_brute_force():
    rolls = list(product(range(1, 7), repeat=2))
    assert key(TWO[0] - TWO[1], "grid") == {f"cell-{a - 1}-{b - 1}": a - b for a, b in rolls}
    meetings = Counter(f"cell-{int(a != 6)}-{int(a + b < 10)}" for a, b in rolls)
    assert key(PAIR, "venn") == meetings
    assert key(PAIR, "table") == {**meetings, "cell-0-2": 6, "cell-1-2": 30, "cell-2-0": 6, "cell-2-1": 30}


def test_a_large_grid_gives_most_cells_and_wants_whole_numbers_exactly():
    roll = sw.dice("2d12")
    cells = task_for(roll[0] * roll[1] + 1000, None, "grid").cells
    assert len({cell.name for cell in cells}) == 18
    for cell in cells:
        row, column = map(int, cell.name.split("-")[1:])
        value = (row + 1) * (column + 1) + 1000
        assert cell.mark(str(value)).correct
        assert cell.mark(str(round(value, -1))).correct == (value % 10 == 0)


def test_a_probability_is_judged_as_check_answer_judges_it():
    cell = task_for((TWO[0] == 6) & (TWO[1] == 6), None, "tree").cells[0]
    for typed in ("1/6", "6/36", "0,17", "16.7 %", "0.2", "0.16", "5/6", "17", "one", "1/2"):
        mark, checked = cell.mark(typed), sw.check_answer(typed, TWO[0] == 6)
        assert (mark.correct, mark.slip) == (checked.correct, checked.slip)


@pytest.mark.parametrize(
    ("question", "ask", "name", "typed", "slip"),
    [
        (BAG, "tree", "branch-0-0", "3/5", "with_replacement"),
        (BAG, "tree", "path-0-0", "9/25", "with_replacement"),
        (BAG, "tree", "branch-0-0", "3/10", "product_on_branch"),
        (BAG, "tree", "path-0-0", "11/10", "added_along_path"),
        (PAIR, "venn", "cell-0-1", "6", "overlap_left_in"),
        (PAIR, "table", "cell-1-1", "24", "overlap_counted_twice"),
    ],
)
def test_slips(question, ask, name, typed, slip):
    assert task_for(question, None, ask).mark(json.dumps({name: typed})).slip == slip


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(("question", "ask"), DIAGRAMS)
def test_a_diagram_is_checked_cell_by_cell(question, ask, lang):
    exercise = Exercise("Fill in.", question, ask=ask, lang=lang)
    screen, answers, blank = exercise._screen, key(question, ask), exercise.svg()
    a, b, c, d, *_ = answers
    check(screen, {a: answers[a], c: "<b>"})
    assert screen.progress.misses == 0
    check(screen, {a: answers[a], b: "0", c: "<b>"})
    assert (screen.progress.misses, screen.progress.has_erred) == (0, True)
    assert [boxes(screen)[name] for name in (a, b, c, d)] == [
        (str(answers[a]), "right"),
        ("0", "wrong"),
        ("<b>", "again"),
        ("", "empty"),
    ]
    check(screen, answers)
    assert {mark for _, mark in boxes(screen).values()} == {"right"}
    kept = json.loads(json.dumps(asdict(screen.work)))
    assert progress_of(task_for(question, None, ask), Work(tuple(kept["attempts"]))).is_solved
    assert exercise.svg() == blank


def test_one_typo_costs_one_try_however_often_it_is_checked():
    screen, answers = Exercise("Fill in.", TWO.total, ask="grid")._screen, key(TWO.total, "grid")
    typed = {}
    for name, value in {**answers, "cell-0-1": 33}.items():
        typed[name] = value
        check(screen, typed)
    assert screen.progress.misses == 1
    for n in range(40):
        said = check(screen, {**typed, "cell-0-0": f"{n + 2} - {n}"})
    assert (screen.progress.misses, "no new mistake" in said) == (1, True)
    check(screen, {**typed, "cell-0-1": 4})
    assert screen.progress.misses == 2
    check(screen, answers)
    assert screen.progress.is_solved


def test_rounded_branches_carry_through_a_tree():
    task = task_for((TWO[0] == 6) & (TWO[1] == 6), None, "tree")
    branches = {"branch-0": "0.17", "branch-1": "0.83", "branch-0-0": "17%", "branch-0-1": "0.83"}

    def is_right(box, typed, others=branches):
        return task.marks(json.dumps({**others, box: typed}))[box].correct

    assert all(is_right("path-0-0", typed) for typed in ("0.0289", "0.029", "0.17 × 0.17", "1/36", "0.028"))
    assert not any(is_right("path-0-0", typed) for typed in ("0.03", "0.031", "0.34"))
    assert not is_right("path-0-0", "0.0289", {**branches, "branch-0": "1/6", "branch-0-0": "1/6"})
    assert not is_right("path-0-0", "0.0256", {"branch-0": "0.16", "branch-0-0": "0.16"})
    assert is_right("path-1", "0.831", {**branches, "path-0-0": "0.029", "path-0-1": "0.14"})
    eighth = task_for(sw.dice("d8").total == 8, None, "tree")
    assert eighth.mark(json.dumps({"branch-0": "0.13", "branch-1": "0.87"})).correct


def test_the_third_miss_shows_the_answers():
    screen = Exercise("Fill in.", PAIR, ask="venn")._screen
    for wrong in (7, 8, 9):
        said = check(screen, {"cell-0-0": wrong, "cell-0-1": 3, "cell-1-0": "?", "cell-1-1": 1})
    assert "You wrote “9”" in said
    assert list(boxes(screen).values()) == [("3", "right"), ("3", "shown"), ("3", "shown"), ("27", "shown")]


@pytest.mark.parametrize(("draws", "written"), [(3, "91/216"), (12, "0.888")])
def test_a_long_fraction_is_shown_short_enough_for_its_box(draws, written):
    screen = Exercise("Fill in.", (TWO[0] == 6).wait() <= draws, ask="tree")._screen
    for wrong in ("0", "0.02", "0.03"):
        check(screen, {"branch-0": wrong, "branch-1": wrong})
    assert (written, "shown") in boxes(screen).values()


def test_nothing_depends_on_an_answer_until_it_is_earned():
    bags = [sw.draw({"red": red, "blue": 9 - red}, 2) for red in (3, 7)]
    pairs = [((TWO[0] > n).named("high"), (TWO.total > 2 * n).named("big")) for n in (2, 4)]
    for ask, questions in [
        ("tree", bags),
        ("tree", [bag[0] == bag[1] for bag in bags]),
        ("grid", [TWO.total.named("score"), TWO.highest.named("score")]),
        ("venn", pairs),
        ("table", pairs),
    ]:
        seen = []
        for question in questions:
            exercise = Exercise("Fill in.", question, ask=ask)
            screen = exercise._screen
            frames = [screen.frame()]
            for wrong in ("0", "1") if ask == "tree" else ("98", "99"):
                check(screen, {next(iter(boxes(screen))): wrong})
                frames.append(screen.frame())
            seen.append((frames, screen.art(), exercise.svg(), repr(exercise)))
        assert seen[0] == seen[1]


@pytest.mark.parametrize(("question", "ask"), DIAGRAMS)
def test_any_text_gets_a_mark(question, ask):
    task = task_for(question, None, ask)
    name = task.cells[0].name
    for typed in ("", "1/2", "[]", "[" * 9000, json.dumps({name: 3}), task.attempt_of({name: "1" * 10**5})):
        assert not task.mark(typed).counts


@pytest.mark.parametrize(
    ("question", "options", "advice"),
    [
        (TWO, {"ask": "tree"}, "groups the branches"),
        (sw.dice("9d6").count({6}) > 0, {"ask": "tree"}, "at most 4 stages"),
        (TWO.total, {"ask": "tree"}, "at most 4 stages"),
        (sw.dice("3d6").total, {"ask": "grid"}, "two dice"),
        (sw.dice("2d20").total, {"ask": "grid"}, "at most 12"),
        (TWO[0] / (TWO[1] - 1), {"ask": "grid"}, "not a number"),
        (PAIR[0], {"ask": "table"}, "a pair of events"),
        (PAIR, {}, 'ask="venn"'),
        (PAIR, {"ask": "venn", "given": PAIR[0]}, "Leave out given="),
    ],
)
def test_refusals_say_what_to_pass(question, options, advice):
    with pytest.raises((TypeError, ValueError), match=advice):
        Exercise("Fill in.", question, **options)


def test_check_answer_leaves_diagrams_to_the_widget():
    with pytest.raises(ValueError, match=r"sw\.Exercise"):
        sw.check_answer("1/2", BAG, ask="tree")
