"""Lesson 12, against every order of the boxer's deck and every run of a few searches."""

import re
from fractions import Fraction
from itertools import combinations, product

import pytest

import sheepwidgets as sw
from sheepwidgets.games.dogs_life.game import DogsLife
from tests.course.asking import each_language, figures_in, parts, sheet, words

REAL_WAITS = [min(places) for places in combinations(range(1, 14), 3)]
VARYING = ["third_can", "three_cans", "terrier_mean", "terrier_longer", "husky_afresh", "bone_or_food"]


def share(bones, cards, searches, test):
    """Of all runs of this many cards, each put back, the share whose bones pass the test."""
    deck = [card < bones for card in range(cards)]
    return Fraction(sum(map(test, product(deck, repeat=searches))), cards**searches)


def only_the_last(run):
    return run[-1] and not any(run[:-1])


def none(run):
    return not any(run)


def numbers_in(screen):
    return [int(number) for number in re.findall(r"\b\d+\b", screen.text)]


def in_the_cans(breed, find):
    return sum(card.trash.startswith(find) for card in DogsLife(2).breeds[breed].cards)


def test_the_boxer_can_search_two_cans_in_its_first_turn():
    match = sw.lesson(12).show("game").match
    for move in ("go b6", "go b5", "search", "go b4", "go b3", "go b2"):
        match.play(move)
    assert "search" in match.legal_moves()


@each_language
def test_the_questions_are_about_the_dogs_real_cards(lang):
    asks = parts(12, lang)
    for name, breed in ("terrier_mean", "terrier"), ("terrier_longer", "terrier"), ("husky_afresh", "husky"):
        assert numbers_in(asks[name])[:2] == [in_the_cans(breed, "bone"), 13]
    assert numbers_in(asks["bone_or_food"])[:3] == [13, *(in_the_cans("boxer", x) for x in ("bone", "food"))]


@each_language
def test_the_real_rule_against_every_place_of_the_three_bones(lang):
    next_one = Fraction(REAL_WAITS.count(6), sum(wait > 5 for wait in REAL_WAITS))
    assert parts(12, lang)["real_deck"].task.answer == next_one
    assert f"| {max(REAL_WAITS)} |" in words(12, lang)


@each_language
def test_every_figure(lang):
    boxer, terrier, husky = (in_the_cans(breed, "bone") for breed in ("boxer", "terrier", "husky"))
    stops = boxer + in_the_cans("boxer", "food")
    minutes, cards, trials = 40, 13, 1000
    chances = [
        *(share(boxer, cards, searches, only_the_last) for searches in (1, 2, 3)),
        *(share(boxer, cards, searches, none) for searches in (1, 2)),
        *(share(terrier, cards, 1, any), share(terrier, cards, 1, none), share(terrier, cards, 3, none)),
        *(share(husky, cards, 1, none), share(husky, cards, 2, any)),
        *(Fraction(stops, cards), Fraction(cards - stops, cards), Fraction(1, 6)),
        Fraction(REAL_WAITS.count(6), sum(wait > 5 for wait in REAL_WAITS)),
    ]
    miss = 1 - boxer / cards
    assert figures_in(words(12, lang)) == {
        *map(str, [minutes, cards, trials, *chances, sum(REAL_WAITS) / len(REAL_WAITS)]),
        *(f"{cards}/{boxer}", f"{cards}/{terrier}", f"{boxer}/{stops}"),
        f"{sum(miss**searches for searches in range(200)):.2f}",
        *(f"{1 - miss**4:.0%}", f"{miss**5:.1%}"),
    }


@each_language
@pytest.mark.parametrize("seed", [None, *range(6)])
def test_answers_and_solutions_agree_with_a_count_of_runs(seed, lang):
    """With no seed, the questions are those on the screen."""
    asks = parts(12, lang) if seed is None else sheet(12, seed, lang)
    third, table, mean, longer, afresh, race = (asks[name] for name in VARYING)
    for ask, searches, test in (third, 3, only_the_last), (longer, 3, none), (afresh, 2, any):
        assert ask.task.answer == share(*numbers_in(ask)[:2], searches, test)
    for ask in third, mean, longer, afresh, race:
        assert Fraction(re.findall(r"\d+/\d+", ask.solution)[-1]) == ask.task.answer
    deck = numbers_in(table)[:2]
    stops = [share(*deck, 2, lambda run, n=n: [*run, True].index(True) == n) for n in range(3)]
    assert [cell.answer for cell in table.task.cells] == stops
    assert [Fraction(each) for each in re.findall(r"(\d+/\d+)\.", table.solution)] == stops
    hit = float(Fraction(*numbers_in(mean)))
    assert mean.task.answer == pytest.approx(sum(n * (1 - hit) ** (n - 1) * hit for n in range(1, 400)))
    cards, bones, meals, empty = numbers_in(race)
    assert bones + meals + empty == cards
    assert race.task.answer == pytest.approx(sum((empty / cards) ** n * bones / cards for n in range(200)))


@each_language
def test_the_mean_wait_is_guessed_to_the_nearest_search(lang):
    screen = parts(12, lang)["mean_wait"]
    quantity, counts = screen.quantity, screen.cases.by_value
    assert list(quantity.edges) == list(range(1, 13))
    assert quantity.average(counts) == Fraction(13, 3)
    assert [quantity.edges[place] for place in quantity.right_options(counts)] == [4]
