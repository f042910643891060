"""Lesson 10, against listed series of games and every way to finish the opening turn."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, prod, sqrt

import pytest

import sheepwidgets as sw
from sheepwidgets.course.lesson import plan_of
from sheepwidgets.course.skill_or_luck import which_die
from sheepwidgets.course.skill_or_luck.twins import twins_play
from sheepwidgets.words import Voice
from tests.course.asking import answer, asked, right, sheet

HALF = Fraction(1, 2)
planned = cache(lambda lang="en": plan_of(10, lang))


@cache
def scores(games):
    """The wins in each of the equally likely series."""
    return [sum(series) for series in product((0, 1), repeat=games)]


def listed_tail(won, games):
    return Fraction(sum(score >= won for score in scores(games)), len(scores(games)))


def law(games, chance):
    """Built a game at a time, with no binomial coefficient."""
    chances = [Fraction(1)]
    for _ in range(games):
        chances = [a * (1 - chance) + b * chance for a, b in zip([*chances, 0], [0, *chances], strict=True)]
    return chances


def long_tail(won, games):
    ways, count = 0, comb(games, won)
    for wins in range(won, games + 1):
        ways, count = ways + count, count * (games - wins) // (wins + 1)
    return Fraction(ways, 2**games)


def value_of(working):
    """A sum of products of powers, as the key prints it."""

    def power(text):
        base = text.rstrip("⁰¹²³⁴⁵⁶⁷⁸⁹")
        exponent = "".join(str("⁰¹²³⁴⁵⁶⁷⁸⁹".index(digit)) for digit in text[len(base) :])
        return Fraction(base.strip("()")) ** int(exponent or 1)

    return sum(prod(map(power, term.split(" × "))) for term in Voice().say(working).split(" + "))


def figure(name):
    value = planned().figures[name]
    return getattr(value, "value", value)


def made_after_keeping(kept, one, other):
    """Two dice are rolled. After a miss, the better one to keep stays and the last is rolled."""
    need = 22 - kept

    def last(sides, lacking):
        return Fraction(sum(face >= lacking for face in range(1, sides + 1)), sides)

    rolls = list(product(range(1, one + 1), range(1, other + 1)))
    made = [1 if a + b >= need else max(last(other, need - a), last(one, need - b)) for a, b in rolls]
    return Fraction(sum(made), len(rolls))


def test_the_pupil_has_missed_22_once_with_no_bonus_and_no_chips():
    match = which_die()
    view = match.view(0)
    me = view.players[0]
    assert (me.bonus, me.chips, me.bid, figure("bid")) == (0, 0, 22, 22)
    assert list(view.faces) == [figure(f"on_d{sides}") for sides in view.dice] == [8, 2, 9]
    assert (match.to_move, figure("rolled")) == (0, 19)
    assert match.legal_moves() == ["keep d8", "keep d10", "keep d12"]


def test_keeping_the_lower_number_is_better_and_one_try_can_hide_it():
    better, worse = made_after_keeping(8, 10, 12), made_after_keeping(9, 8, 10)
    assert figure("keep_d8") == better > worse == figure("keep_d12")
    assert figure("upset") == worse * (1 - better)


def test_luck_alone_gives_seven_of_ten_eleven_times_in_64():
    assert figure("tail") == figure("tail_percent") == listed_tail(7, 10) == Fraction(11, 64)
    assert figure("either") == Fraction(sum(score >= 7 or score <= 3 for score in scores(10)), 1024)
    assert value_of(figure("tail_terms")) == figure("tail_ways") == 176
    assert figure("exactly") == scores(10).count(7)
    assert figure("longer_ways") == answer(asked(planned(), "count_series")) == scores(12).count(9)
    assert (figure("series"), figure("tree_paths")) == (len(scores(10)), len(scores(3)))
    assert figure("tree_ways") == scores(3).count(figure("tree_wins"))
    assert planned().answer(asked(planned(), "short_series")).count("1/2 × 1/2 = 1/4") == 4 + 1, (
        "Each path, then the working."
    )


def test_nine_of_ten_is_the_least_that_is_rare():
    assert (figure("nearly"), figure("enough"), figure("rare"), figure("usual")) == (8, 9, 5, 95)
    assert (
        figure("nearly_percent") == listed_tail(8, 10) > 0.05 > listed_tail(9, 10) == figure("enough_percent")
    )


def test_the_margin_holds_95_percent_of_series():
    assert (figure("margin"), figure("many_margin")) == (32, 5)
    assert 1 - 2 * listed_tail(9, 10) > 0.95 and 1 - 2 * long_tail(221, 400) > 0.95


def test_one_twin_wins_seven_whole_games_of_ten_and_then_the_lead_fades():
    assert all(twins_play(planned(), games).wins[0].is_integer() for games in range(1, 11))
    short, long = twins_play(planned(), figure("games")), twins_play(planned(), figure("many"))
    assert short.wins == [figure("won"), 3] == [7, 3]
    assert short.faults == long.faults == []
    low, high = long.intervals[0]
    assert low < HALF < high < low + 0.1
    assert long.wins[0] - long.wins[1] >= 7 - 3, "The notes say that the lead was not paid back."


def test_the_practice_answers():
    expected = {
        "one_win": listed_tail(1, 4),
        "real_edge": sum(law(5, Fraction(3, 5))[:3]),
        "many_ideas": 1 - law(20, listed_tail(9, 10))[0],
        "new_series": listed_tail(5, 6),
    }
    assert {name: answer(asked(planned(), name)) for name in expected} == expected
    assert {name: asked(planned(), name).figures["answer"].value for name in expected} == expected
    assert expected["new_series"] > 0.05 and right(asked(planned(), "meaning")) == ["if_equal"]
    assert sw.check_answer("1/64", asked(planned(), "new_series").question).slip == "boundary_left_out"


def test_the_strongest_evidence_is_the_only_result_beyond_the_margin():
    ask = asked(planned(), "evidence")
    records = {key: (ask.figures[f"{key}_won"], ask.figures[f"{key}_games"]) for key in ask.question}
    tails = {key: long_tail(*record) for key, record in records.items()}
    assert {key: ask.figures[f"{key}_luck"].value for key in records} == tails
    beyond = [key for key, (won, games) in records.items() if won / games > 0.5 + 1 / sqrt(games)]
    assert right(ask) == beyond == [min(tails, key=tails.get)] == ["long"]


@pytest.mark.parametrize("seed", range(12))
def test_a_worksheets_answers_and_working(seed):
    tree, exactly, tail, margin, upset, many = sheet(planned(), seed)

    def told(ask):
        return ask.figures["k"], ask.figures["n"]

    def chances(ask):
        return law(ask.figures["n"], value_of(ask.figures["p"]))

    for ask, expected, worked in [
        (exactly, chances(exactly)[exactly.figures["k"]], value_of(exactly.figures["terms"])),
        (upset, sum(chances(upset)[: upset.figures["k"] + 1]), value_of(upset.figures["terms"])),
        (tail, listed_tail(*told(tail)), value_of(tail.figures["terms"]) / tail.figures["cases"]),
        (
            many,
            1 - (1 - listed_tail(*told(many))) ** many.figures["tries"],
            1 - value_of(many.figures["none"]),
        ),
    ]:
        assert answer(ask) == ask.figures["answer"].value == worked == expected
    assert f"= {tree.figures['p'].value ** 2} " in planned().answer(tree)
    assert right(margin) == ["beyond" if long_tail(*told(margin)) < 0.05 else "within"]
    reach = 100 / sqrt(margin.figures["n"])
    assert (margin.figures["low"], margin.figures["high"]) == (50 - reach, 50 + reach)
