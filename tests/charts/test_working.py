"""The working is read back as a pupil would read it: each printed side is worked out again."""

import re
from fractions import Fraction
from itertools import pairwise, product
from math import comb, factorial

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.working import working_of
from sheepwidgets.charts.working.chances import probability
from sheepwidgets.charts.working.moments import moment
from sheepwidgets.probability.expression import has_equal_cases
from sheepwidgets.words import Voice
from tests.probability.kinds import KINDS

RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")


def said(question, given=None, ask="probability", lang="en"):
    return "\n".join(map(Voice(lang).say, working_of(question, given, ask)))


def read(side, states):
    """The value of one side of an equation. None if it has words, or leaves terms out of a sum."""
    side = re.sub(r"(?<=\d),(?=\d{3})", "", side)
    side = re.sub(r"\b[pm]\([^()]*\)", lambda found: f"({states.get(found[0], 'unknown')})", side)
    side = re.sub(
        r"(\d+) × \d+ × … × (\d+)", lambda m: "*".join(map(str, range(int(m[2]), int(m[1]) + 1))), side
    )
    side = re.sub(r"(\d+)!", lambda found: str(factorial(int(found[1]))), side)
    side = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda found: "**" + found[0].translate(RAISED), side)
    side = side.replace("×", "*").replace("−", "-")
    if not re.fullmatch(r"[\d.()*/+\-, C]+", side):
        return None
    names = {"F": Fraction, "C": lambda n, k: Fraction(comb(int(n), int(k)))}
    return eval(re.sub(r"[\d.]+", lambda found: f"F('{found[0]}')", side), names)


def sides_of(line):
    """Split at each sign that is outside all brackets."""
    signs = [
        at for at, sign in enumerate(line) if sign in "=≈" and line[:at].count("(") == line[:at].count(")")
    ]
    return [line[start + 1 : end].strip() for start, end in pairwise([-1, *signs, None])]


def check(text, answer):
    """Every equation holds, and the last one is the answer."""
    states = dict(re.findall(r"\b([pm]\([^()]*\)) = (−?[\d/]+)(?=\s;|$)", text, re.MULTILINE))
    for line in text.splitlines():
        left, *sides = sides_of(line)
        if not re.match(r"(P|E|Var|[pm])\(", left):
            continue
        values = [value for side in [left, *sides] if (value := read(side, states)) is not None]
        slack = 0.02 if " ≈ " in line else 0
        assert all(abs(value - values[-1]) <= slack * abs(value) for value in values), line
    assert values[-1] == pytest.approx(answer, rel=1e-3), text
    if "≈" not in line.rpartition(" ≈ ")[0] and "…" not in line and " = " in line[len(left) :]:
        assert values[0] == answer, text


def walk(size, up, down):
    return sw.chain(2, lambda at: None if at in (0, size) else sw.spinner({at + 1: up, at - 1: down}))


def variables():
    for n, p in product((2, 5, 30), (0.3, Fraction(1, 3), 0.5)):
        yield sw.coin(n, p).count("heads")
    for n in 2, 4, 7:
        hand, roll, urn = sw.cards(n, deck=32), sw.dice(f"{n}d6"), sw.draw({"red": 5, "blue": 3}, n)
        yield from (
            hand.ranks.count(14),
            hand[:2].suits.count("hearts"),
            hand.suits.distinct,
            hand.ranks.distinct,
        )
        yield from (roll.count({5, 6}), roll.distinct, roll.total, roll[1:].count(1), urn.count("red"))
        yield hand.ranks.count(14) - 2 * hand.ranks.count(13)
        yield hand.ranks.count(14) + hand.suits.count("hearts")
        yield sw.draw([1, 2, 5], n, replace=True).distinct
    wait, wheel = sw.chance(0.2).wait(), sw.spinner({-1: 3, 2: 2, 3: 1})
    yield from (wait, 3 * wait - 1, wheel, wheel * wheel, wheel + sw.spinner({0: 0.9, 1: 0.1}))
    yield from (sw.draw([1, 2, 2, 7], 2).total, wheel.repeated(3).total, sw.coin(1, p=1).count("heads"))
    yield from (walk(4, 2, 3).end, walk(5, 1, 1).steps, walk(15, 1, 2).end, walk(6, 1, 2).after(3))
    yield sw.dice("d4").total.then(lambda n: sw.coin(n, 0.3).count("heads"))
    yield sw.pick({(1, "a"): 4, (2, "a"): 1, (2, "b"): 7})[0]


def events():
    for x in variables():
        yield from (x == 2, x >= 1, x < 3, x != 1, (x > 1) & (x <= 4), x.is_in([1, 3, 4]), ~(x == 2), x > 99)
    for series in sw.cards(5).ranks, sw.cards(6, deck=32).suits, sw.dice("5d6"):
        yield from (series.pattern == pattern for pattern in sw.distribution(series.pattern))
    a, b, c, urn = sw.chance(0.3), sw.chance(0.45), sw.dice("d6").total > 4, sw.draw({"r": 3, "b": 4}, 3)
    yield from (a & b & c, a | b | c, a & ~b, (a & b) | (a & c), a & ~a, ~(a | b))
    yield from ((urn[2] == "b") & (urn[0] == "r") & (urn[1] == "r"), (urn[0] == "r") | (urn[1] == "r"))
    yield (urn[0] == "b") & (urn[0] == "r")
    two = sw.draw({"r": 1, "b": 4}, 3)
    yield (two[0] == "r") & (two[1] == "r") & (two[2] == "b")


def test_every_method_reaches_the_exact_probability_from_what_it_prints():
    methods = set()
    for event in events():
        working = probability(event.node)
        methods.update(working.method.split(", "))
        assert working.value == sw.P(event), event
        check(said(event), sw.P(event))
    assert methods >= {"binomial", "combinations", "sequences", "geometric", "first step", "total", "product"}
    assert methods >= {"independent", "complement", "counting", "values"}


def test_every_condition_reaches_the_exact_probability():
    ill = sw.chance(0.02)
    test = ill.then({True: sw.chance(0.99), False: sw.chance(0.03)})
    die, other = sw.dice("d6").total, sw.chance(0.5)
    heads = die.then(lambda n: sw.coin(n).count("heads"))
    second = test.then({True: sw.chance(0.4), False: sw.chance(0.1)})
    some = [ill, ~ill, test, ~test, second, ill & test, ill | other, other, die > 3, die == 2, heads == 2]
    for event, given in product(some, some):
        assert probability(event.node, given.node).value == sw.P(event, given=given), (event, given)
        check(said(event, given), sw.P(event, given=given))


@pytest.mark.parametrize(("ask", "measure"), [("mean", sw.E), ("variance", sw.variance)])
def test_every_method_reaches_the_exact_mean_and_variance(ask, measure):
    for x in variables():
        for given in None, x >= 1:
            condition = None if given is None else given.node
            assert moment(ask, x.node, condition).value == measure(x, given=given), x
            check(said(x, given, ask), measure(x, given=given))


@pytest.mark.parametrize("kind", KINDS)
def test_unequal_cases_are_not_called_equal_and_no_number_is_long(kind):
    event, variable, condition = kind()
    asked = [(event, "probability"), (event, "count"), (variable, "probability"), (variable, "variance")]
    for (question, ask), given, lang in product(asked, (None, condition), ("en", "fr")):
        text = said(question, given, ask, lang)
        assert not re.search(r"\d{13}", re.sub("[,\u202f]", "", text))
        if not any(has_equal_cases(each.node) for each in (question, condition)):
            assert not re.search("equally likely cases|(issues|cas sur .*) équiprobables", text)


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (sw.coin(100, p=0.52).count("heads") == 50, "= C(100, 50) × 0.52⁵⁰ × 0.48⁵⁰ ≈ 0.07347"),
        (sw.dice("4d6").count(6) >= 1, "= 1 − (5/6)⁴ = 671/1296"),
        (sw.cards(5).ranks.pattern == (3, 2), "(C(13, 1) × C(4, 3) × C(12, 1) × C(4, 2)) / C(52, 5) = 3744/"),
        (sw.dice("23d365").distinct < 23, "= 1 − (365 × 364 × … × 343) / 365²³ ≈ 0.5073"),
        (sw.chance(0.2).wait() == 3, "= 0.8² × 0.2 = 0.128"),
        (walk(4, 2, 3).end == 4, "p(2) = 3/5 × p(1) + 2/5 × p(3)"),
        (sw.dice("2d6").total == 7, "6 of the 36 equally likely cases"),
    ],
)
def test_the_classics_are_written_as_in_a_textbook(event, line):
    assert line in said(event)


def test_french_has_its_own_notation():
    heads = sw.coin(10, p=0.3).count("heads")
    assert "= (2 parmi 10) × 0,3² × 0,7⁸ ≈ 0,2335" in said(heads == 2, lang="fr").replace("\xa0", " ")
    assert "\nV(" in said(heads, ask="variance", lang="fr")


def test_a_reader_of_percentages_gets_one():
    last = working_of(sw.coin(2, p=0.6).count("heads") == 1)[-1]
    assert Voice("en", "percent").say(last).endswith("= 0.48 = 48.0%")
