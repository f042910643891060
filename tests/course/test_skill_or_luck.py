"""Lesson 10, against listed series of games and every way to finish the opening turn."""

import re
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, prod, sqrt

import sheepwidgets as sw
from sheepwidgets.course.props.twins import Twin
from tests.course.asking import each_language, figures_in, lesson, parts, right, sheet, words

HALF = Fraction(1, 2)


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


def made_after_keeping(kept, one, other):
    """Two dice are rolled. After a miss, the better one to keep stays and the last is rolled."""
    need = 22 - kept

    def last(sides, lacking):
        return Fraction(sum(face >= lacking for face in range(1, sides + 1)), sides)

    rolls = list(product(range(1, one + 1), range(1, other + 1)))
    made = [1 if a + b >= need else max(last(other, need - a), last(one, need - b)) for a, b in rolls]
    return Fraction(sum(made), len(rolls))


def numbers_in(text):
    return [
        Fraction(number)
        for number in re.findall(r"\d+(?:[./]\d+)?", re.sub(r"(?<=\d)(,|\{,\})(?=\d)", ".", text))
    ]


def check(name, screen):
    """The answer and the solution, from the numbers that the question gives."""
    asked, worked, task = numbers_in(screen.text), numbers_in(screen.solution), screen.task
    if name == "short_series":
        p = asked[0] if asked else HALF
        paths = [cell.answer for cell in task.cells if cell.name.startswith("path")]
        assert sorted(paths) == sorted(map(prod, product((p, 1 - p), repeat=2))) and worked[:2] == [p, 1 - p]
    elif name == "count_series":
        assert task.answer == worked[-1] == scores(int(asked[0])).count(asked[1])
    elif name == "real_edge":
        p, games, most = asked[0], *map(int, asked[1:])
        terms = zip(*(worked[place::5] for place in range(5)), strict=True)
        assert (
            task.answer == sum(law(games, p)[: most + 1]) == sum(c * a**m * b**n for c, a, m, b, n in terms)
        )
        assert p > HALF and games == 2 * most + 1
    elif name == "many_ideas":
        tries, won, games, each = asked
        assert each == listed_tail(won, int(games))
        assert task.answer == 1 - law(int(tries), each)[0] == worked[0] - worked[1] ** worked[2]
    else:
        won, games = map(int, asked[:2])
        *terms, cases, share, _ = worked
        assert task.answer == listed_tail(won, games) == sum(terms) / cases == share
        assert (task.answer < 0.05) == bool(re.search("below|moins que", screen.solution))


@each_language
def test_every_answer_in_the_lesson_and_on_the_worksheets(lang):
    for seed in range(8):
        for name, screen in sheet(10, seed, lang).items():
            check(name, screen)
    for name in ("short_series", "count_series", "real_edge", "many_ideas", "new_series"):
        check(name, parts(10, lang)[name])
    assert parts(10, lang)["one_win"].task.answer == listed_tail(1, 4)


@each_language
def test_the_lesson_has_these_figures_and_no_others(lang):
    better, worse = made_after_keeping(8, 10, 12), made_after_keeping(9, 8, 10)
    assert better > worse and long_tail(240, 400) < 0.001
    tails = [listed_tail(won, 10) for won in (7, 8, 9)]
    either = Fraction(sum(score >= 7 or score <= 3 for score in scores(10)), 1024)
    percents = [better, worse, worse * (1 - better), *tails, either, listed_tail(3, 3), long_tail(53, 100)]
    fractions = [
        HALF,
        HALF**2,
        tails[0],
        tails[2],
        1 - tails[2],
        HALF**4,
        listed_tail(1, 4),
        listed_tail(5, 6),
    ]
    counts = [8 + 2 + 9, *(len(scores(n)) for n in (4, 6, 10)), scores(10).count(7), scores(10).count(8)]
    counts += [tails[0] * 1024, scores(12).count(9), round(100 / sqrt(10))]
    chosen = ["22", "400", "240", "53", "100", "1000", "20", "40", "5%", "95%", "0.1%", "0.6", "0.4"]
    computed = [*(f"{float(share):.1%}" for share in percents), *map(str, [*fractions, *counts])]
    assert figures_in(words(10, lang)) == {*computed, *chosen}


def test_the_pupil_has_missed_22_once_with_no_bonus_and_no_chips():
    match = parts(10)["one_try"].match
    view = match.view(0)
    me = view.players[0]
    assert (me.bonus, me.chips, me.bid, list(view.faces), match.to_move) == (0, 0, 22, [8, 2, 9], 0)
    assert match.legal_moves() == ["keep d8", "keep d10", "keep d12"]


def test_nine_of_ten_is_the_least_that_is_rare_and_the_margin_holds_95_percent_of_series():
    assert listed_tail(8, 10) > 0.05 > listed_tail(9, 10)
    assert 1 - 2 * listed_tail(9, 10) > 0.95 and 1 - 2 * long_tail(221, 400) > 0.95


def test_one_twin_wins_seven_whole_games_of_ten_and_then_the_lead_fades():
    for games in range(1, 11):
        start = sw.tournament(
            "volle-wolle",
            [Twin("Ram"), Twin("Ewe")],
            games=games,
            seed=24,
            options={"rounds": 1},
            progress=False,
        )
        assert start.wins[0].is_integer()
    short, long = lesson(10).show("short_tournament"), lesson(10).show("long_tournament")
    assert short.wins == start.wins == [7, 3] and sum(long.wins) == 400
    assert short.faults == long.faults == []
    low, high = long.intervals[0]
    assert low < HALF < high < low + 0.1
    assert long.wins[0] - long.wins[1] >= 7 - 3, "The notes say that the lead was not paid back."


def test_the_strongest_evidence_is_the_only_result_beyond_the_margin():
    screen = parts(10)["evidence"]
    records = [tuple(map(int, numbers_in(option))) for option in screen.task.options]
    tails = [long_tail(*record) for record in records]
    beyond = [place for place, (won, games) in enumerate(records) if won / games > 0.5 + 1 / sqrt(games)]
    assert right(screen) == beyond == [tails.index(min(tails))]
    for (won, games), tail in zip(records, tails, strict=True):
        assert f"{max(float(tail), 0.001):.1%} for {won} in {games}" in screen.solution
