import subprocess
import sys
from decimal import ROUND_HALF_UP, Context
from fractions import Fraction
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sheepwidgets as sw
from sheepwidgets.questions.exercise.marking import check_answer, task_for
from sheepwidgets.questions.exercise.rounding import to_figures
from sheepwidgets.words import Voice

ROLL = sw.dice("d8 + d10 + d12")
TWENTY = ROLL.total >= 20
ROLLS = list(product(range(1, 9), range(1, 11), range(1, 13)))


def chance(ways, whole):
    return sw.die({"yes": ways, "no": whole - ways})[0] == "yes"


def share(test, cases=ROLLS):
    return f"{sum(map(test, cases))}/{len(cases)}"


@pytest.mark.parametrize(
    "text", ["55/192", "275 / 960", "0.286", "0,286", "28.6%", "28,6\u202f%", ".29", "29%", "0,286 458"]
)
def test_every_form_is_right(text):
    assert check_answer(text, TWENTY).correct is True


@pytest.mark.parametrize(
    ("text", "ways", "whole", "outcome"),
    [
        ("0.13", 1, 8, "right"),
        ("0.12", 1, 8, "rounding"),
        ("0.5", 1, 2, "right"),
        ("5%", 1, 20, "right"),
        ("0.050", 503, 10000, "right"),
        ("5.0%", 503, 10000, "right"),
        ("5%", 503, 10000, "free"),
        ("0.05", 503, 10000, "free"),
        ("0.10", 996, 10000, "right"),
        ("0.10", 96, 1000, "free"),
        ("30%", 301, 1000, "right"),
        ("0.50", 501, 1000, "free"),
        ("0.501", 5011, 10000, "right"),
        ("0.2860", 55, 192, None),
        ("2/7", 55, 192, "approximate_fraction"),
        ("28.6", 55, 192, "free"),
        ("0", 1, 1000, None),
        ("1", 7, 10, None),
        ("1 1/20", 11, 20, "free"),
        ("1/0", 1, 2, "free"),
        ("1-1/2", 1, 2, "right"),
    ],
)
def test_rounding(text, ways, whole, outcome):
    mark = task_for(chance(ways, whole), None, None).mark(text)
    assert ("right" if mark.correct else mark.slip if mark.counts else "free") == outcome


@settings(deadline=None, derandomize=True)
@given(st.integers(-(10**9), 10**9), st.integers(1, 10**12), st.integers(1, 8))
def test_figures_agree_with_the_decimal_module(over, under, figures):
    expected = Context(figures, ROUND_HALF_UP).divide(over, under)
    assert to_figures(Fraction(over, under), figures) == Fraction(expected)


def test_slips_against_brute_force():
    twelve = ROLL[2] == 12
    wolf, wolf_again = (sw.draw(list("wwssss"), 2, replace=r).count("w") >= 1 for r in (False, True))
    made = [r for r in ROLLS if sum(r) >= 20]
    cases = {
        "complement": (share(lambda r: sum(r) < 20), TWENTY, None),
        "boundary_left_out": (share(lambda r: sum(r) > 20), TWENTY, None),
        "boundary_counted": (share(lambda r: sum(r) >= 20), ROLL.total > 20, None),
        "condition_reversed": (share(lambda r: r[2] == 12, made), TWENTY, twelve),
        "condition_ignored": (share(lambda r: sum(r) >= 20), TWENTY, twelve),
        "both_for_given": (share(lambda r: sum(r) >= 20 and r[2] == 12), TWENTY, twelve),
        "overlap_counted_twice": (share(lambda r: (sum(r) >= 20) + (r[2] == 12)), TWENTY | twelve, None),
        "with_replacement": (share(lambda h: "w" in h, list(product("wwssss", repeat=2))), wolf, None),
        "without_replacement": (share(lambda h: "w" in h, list(permutations("wwssss", 2))), wolf_again, None),
        "unweighted_mean": ("3.5", sw.dice("2d6").highest, None),
    }
    for slip, (text, question, condition) in cases.items():
        english, french = (check_answer(text, question, given=condition, lang=lang) for lang in ("en", "fr"))
        assert (english.correct, english.slip, french.slip) == (False, slip, slip)
        assert english.reason != french.reason


def test_the_real_bag_needs_a_third_figure():
    wolf = sw.draw({"wolf": 4, "other": 64}, 4).count("wolf") >= 1
    assert "more digits" in check_answer("22%", wolf).reason
    assert check_answer("22.0%", wolf).correct
    assert check_answer("21.5%", wolf).slip == "with_replacement"


def test_dice_are_never_drawn_without_replacement():
    for series in (sw.die([1, 2, 3], n=2), (sw.dice("d6").total == 1).repeated(2)):
        assert "without_replacement" not in [
            mark.slip for mark, _ in task_for(series[0] == series[1], None, None).slips
        ]


def test_counts_means_choices_and_reasons():
    assert [check_answer(t, TWENTY, ask="count").correct for t in ("275", "280", "55/192")] == [
        True,
        False,
        False,
    ]
    assert check_answer("685", TWENTY, ask="count").slip == "complement"
    assert all(check_answer(t, sw.dice("4d6").total > 4, ask="count") for t in ("1295", "1,295", "1 295"))
    assert all(check_answer(t, -ROLL.total) for t in ("-33/2", "−16,5"))
    assert check_answer("6", (sw.dice("d6").total == 6).wait()) and not check_answer("5", ROLL.total)
    options = {"Sixteen": ROLL.total == 16, "17": ROLL.total == 17, "26": ROLL.total == 26}
    assert [check_answer(t, options).correct for t in ("sixteen", "17", "26")] == [True, True, False]
    assert check_answer("There are more ways.", None).correct is None


TASKS = [
    task_for(question, None, ask)
    for question, ask in [
        (TWENTY, None),
        (TWENTY, "count"),
        (ROLL.total, None),
        ({"a": True, "b": False}, None),
    ]
] + [task_for(sw.Match("volle-wolle", seed=1), None, None, "bid 20")]


@settings(deadline=None, derandomize=True, max_examples=300)
@given(st.text() | st.text("0123456789 .,/%-e²٣", max_size=12))
def test_any_text_gets_a_mark(text):
    assert all(task.mark(text).correct in (True, False) for task in TASKS)


def test_huge_text_and_code_are_sent_back():
    for text in ("9" * 10**6, "1e999999999", "9**9**9", "print(1)", "nan", "\ud800"):
        assert not any(task.mark(text).counts for task in TASKS)


@pytest.mark.parametrize(
    ("text", "question", "more", "words"),
    [
        (0.5, TWENTY, {}, "as text"),
        ("1", [0.5], {}, "The question is"),
        ("1", ROLL.total, {"ask": "count"}, "ask is 'mean'"),
        ("a", {"a": False, "b": False}, {}, "at least one"),
        ("a", {"a": True, "b": TWENTY}, {}, "every option"),
        ("a", None, {"given": TWENTY}, "no condition"),
    ],
)
def test_a_teachers_mistake_is_named(text, question, more, words):
    with pytest.raises((TypeError, ValueError), match=words):
        check_answer(text, question, **more)


def test_checking_loads_no_widget():
    code = "import sys, sheepwidgets as sw; assert sw.check_answer('1/6', sw.dice('d6').total == 1); "
    loaded = subprocess.check_output([sys.executable, "-c", code + "print(*sys.modules)"], text=True).split()
    assert not set(loaded) & {"anywidget", "ipywidgets", "traitlets", "numpy"}


def test_four_draws_are_not_four_times_the_chance():
    wolves = sw.draw({"wolf": 4, "other": 64}, 4).count("wolf")
    assert [check_answer("16/68", e).slip for e in (wolves >= 1, wolves > 0, wolves >= 2)] == [
        "chances_added",
        "chances_added",
        None,
    ]


def test_a_key_names_cases_only_where_they_can_be_counted():
    def key(event):
        return task_for(event, None, None).key(Voice())

    assert "275" in key(sw.dice("d8 + d10 + d12").total >= 20)
    assert "out of" not in key(sw.draw({"wolf": 4, "other": 64}, 4)[0] == "wolf")
    assert "out of" not in key(sw.Match("volle-wolle", seed=1).odds(0)["bid 14 success"])
