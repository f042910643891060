"""Every kind of experiment goes through every measure, chart and question, in both languages."""

import re
from fractions import Fraction
from html import unescape

import pytest

import sheepwidgets as sw
from sheepwidgets.probability.expression import has_equal_cases
from tests.probability.kinds import KINDS

EQUALLY_LIKELY = re.compile(r"(?<!not )equally likely|(?<!pas )équiprobables")
CODE = re.compile(r"<lambda>|at_most|\.then\(|object at|Traceback|\d{25}")
ENGLISH = re.compile(r"\b(the|of|and|heads|tails|probability|cases? where)\b")

SCREENS = {
    "odds table": lambda q, lang: sw.OddsTable(q.variable, lang=lang),
    "odds table, given": lambda q, lang: sw.OddsTable(q.variable, given=q.given, lang=lang),
    "grid": lambda q, lang: sw.OutcomeGrid(q.event, lang=lang),
    "grid, given": lambda q, lang: sw.OutcomeGrid(q.event, given=q.given, lang=lang),
    "two-way table": lambda q, lang: sw.TwoWayTable(q.event, q.given, lang=lang),
    "Venn diagram": lambda q, lang: sw.TwoWayTable(q.event, q.given, view="venn", lang=lang),
    "tree": lambda q, lang: sw.Tree(q.event, lang=lang),
    "tree, given": lambda q, lang: sw.Tree(q.event, given=q.given, lang=lang),
    "simulation": lambda q, lang: sw.Simulation(q.variable, seed=1, plots=False, lang=lang).run(20),
    "guess": lambda q, lang: sw.Predict("?", q.event, lang=lang).guess(0.5),
    "exercise": lambda q, lang: sw.Exercise("?", q.event, given=q.given, lang=lang).answer(
        f"{float(sw.P(q.event, given=q.given)):.5f}"
    ),
    "tree to fill": lambda q, lang: sw.Exercise("?", (q.given, q.event), ask="tree", lang=lang),
}

kinds = pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
languages = pytest.mark.parametrize("lang", ["en", "fr"])


def words_in(markup):
    return unescape(" ".join(re.findall(r">([^<>]+)<", re.sub(r"(?s)<style.*?</style>", "", markup))))


@kinds
def test_the_measures_agree_with_a_simulation(kind):
    event, variable, given = kind()
    for question, condition in ((event, None), (event, given), (variable, None), (variable, given)):
        law = sw.distribution(question, given=condition)
        counts = sw.Simulation(question, given=condition, seed=1, plots=False).run(4000).counts
        trials = sum(counts.values())
        assert sum(law.values()) == 1
        for value, chance in law.items():
            spread = float(chance * (1 - chance) * trials) ** 0.5
            assert abs(counts.get(value, 0) - chance * trials) <= 4 * spread + 2, value
    halves = [(sw.P(side), side) for side in (given, ~given)]
    assert sw.E(variable) == sum(chance * sw.E(variable, given=side) for chance, side in halves)
    squares = (
        p * (sw.variance(variable, given=side) + sw.E(variable, given=side) ** 2) for p, side in halves
    )
    assert sw.variance(variable) == sum(squares) - sw.E(variable) ** 2


@kinds
@languages
def test_every_screen_shows_it_in_plain_and_true_words(kind, lang):
    asked = kind()
    for name, make in SCREENS.items():
        widget = make(asked, lang)
        said = words_in(widget.svg())
        widget.close()
        assert not CODE.search(said), (name, said)
        assert lang == "en" or not ENGLISH.search(said), (name, said)
        read = [asked.variable if name.startswith(("odds", "simul")) else asked.event]
        assert has_equal_cases(*(each.node for each in read)) or not EQUALLY_LIKELY.search(said), (name, said)


@kinds
@languages
def test_it_is_marked_and_printed(kind, lang):
    event, variable, given = kind()
    questions = [
        (sw.P(event, given=given), event, {"given": given}),
        (sw.E(variable), variable, {}),
        (sw.variance(variable), variable, {"ask": "variance"}),
    ]
    for answer, question, options in questions:
        marks = [
            sw.check_answer(f"{float(n):.7f}", question, lang=lang, **options)
            for n in (answer, answer * Fraction(3, 4))
        ]
        assert [mark.correct for mark in marks] == [True, False]
    exercises = [sw.Exercise(f"Q{n}?", each[1], lang=lang, **each[2]) for n, each in enumerate(questions)]
    sheets = sw.worksheets(exercises, pupils=1)
    assert all(f"Q{n}?" in words_in(sheets.html) for n in range(3))
    assert not CODE.search(words_in(sheets.key_html))
