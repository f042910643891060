"""Lesson 6's figures, against sets of rolls and of sheep."""

import re
from fractions import Fraction
from itertools import product

import pytest

from tests.course.asking import each_language, figures_in, lesson, parts, right, sheet, words


def rolls_of(*dice):
    return set(product(*(range(1, sides + 1) for sides in dice)))


ROLLS = rolls_of(8, 10, 12)
MADE = {roll for roll in ROLLS if sum(roll) >= 20}
TWELVE = {roll for roll in ROLLS if roll[2] == 12}
EIGHT = {roll for roll in ROLLS if roll[0] == 8}


def numbers_in(ask):
    return [int(number) for number in re.findall(r"\b\d+\b", ask.text)]


def check(ask, event, known):
    """The marker and the working agree with the sets, and the marker names the condition turned round."""
    both = len(event & known)
    assert ask.task.answer == Fraction(both, len(known))
    assert re.search(rf":\s{both}/{len(known)}\b", ask.solution)
    assert ask.task.mark(f"{both}/{len(event)}").slip == "condition_reversed"


def check_table(ask, whole, a, b):
    rows = [part for row in (a, whole - a) for part in (row & b, row - b, row)]
    assert [cell.answer for cell in ask.task.cells] == [len(part) for part in (*rows, b, whole - b)]
    assert all(f"= {len(part)}" in ask.solution for part in (a - b, b - a, whole - a - b))


def check_test(ask):
    _, ill, found, false_alarms = numbers_in(ask)
    assert found > ill / 2 and found < false_alarms
    check(ask, set(range(ill)), set(range(ill - found, ill + false_alarms)))


def two_dice(first, second, goal, face):
    rolls = rolls_of(first, second)
    return {roll for roll in rolls if sum(roll) >= goal}, {roll for roll in rolls if roll[0] == face}


def flock(ask):
    whole, black, horned, both = numbers_in(ask)
    assert black + horned - both < whole
    return set(range(whole)), set(range(black)), set(range(black - both, black - both + horned))


def test_the_table_opens_as_the_prose_says_and_the_twelve_is_the_die_to_keep():
    match = lesson(6).show("game").match
    view = match.view(0)
    you = view.players[0]
    assert (you.bid, you.chips, you.bonus, view.faces, view.rolls) == (20, 0, 0, (6, 1, 12), 1)
    assert match.legal_moves() == ["keep d8", "keep d10", "keep d12"]

    def within_two_rolls(need, first, second):
        def last(kept, sides):
            return Fraction(sum(kept + face >= need for face in range(1, sides + 1)), sides)

        pairs = rolls_of(first, second)
        return sum(1 if a + b >= need else max(last(a, second), last(b, first)) for a, b in pairs) / len(
            pairs
        )

    assert within_two_rolls(8, 8, 10) > max(within_two_rolls(14, 10, 12), within_two_rolls(19, 8, 12))


@each_language
def test_every_figure(lang):
    def shares(event, known):
        share = Fraction(len(event & known), len(known))
        return {f"{len(event & known)}/{len(known)}", str(share), f"{float(share):.1%}"}

    high, six = two_dice(6, 6, 9, 6)
    sets = [ROLLS, MADE, TWELVE, MADE & TWELVE, MADE - TWELVE, ROLLS - TWELVE, ROLLS - MADE]
    sets += [EIGHT, MADE & EIGHT, MADE - EIGHT, EIGHT - MADE, ROLLS - MADE - EIGHT]
    in_a_thousand = [round(1000 * len(rolls) / len(ROLLS)) for rolls in (TWELVE, MADE, MADE & TWELVE)]
    minutes, bid, first_roll, tested, ill, found, false_alarms = 40, 20, 6 + 1 + 12, 1000, 20, 18, 49
    told = [minutes, bid, first_roll, tested, ill, found, false_alarms, found + false_alarms]
    assert figures_in(words(6, lang)) == {
        *map(str, [*map(len, sets), *in_a_thousand, *told]),
        *shares(MADE, TWELVE) | shares(TWELVE, MADE) | shares(MADE, ROLLS - TWELVE),
        *shares(MADE, EIGHT) | shares(EIGHT, MADE),
        f"{len(MADE & TWELVE)}/{len(ROLLS)}",
        *(f"{found}/{known}" for known in (ill, found + false_alarms)),
        *(f"{len(high & six)}/{len(known)}" for known in (high, six)),
        str(Fraction(len(high & six), len(high))),
    }


@each_language
def test_each_prediction_reveals_its_conditional_probability(lang):
    guesses = [parts(6, lang)[name] for name in ("first_guess", "second_guess")]
    revealed = [each.quantity.average(each.cases.by_value) for each in guesses]
    assert revealed == [Fraction(len(MADE & TWELVE), len(known)) for known in (TWELVE, MADE)]


@each_language
def test_the_answers(lang):
    asks = parts(6, lang)
    check_table(asks["your_table"], ROLLS, MADE, EIGHT)
    check(asks["eight_known"], MADE, EIGHT)
    check(asks["total_known"], EIGHT, MADE)
    check(asks["no_twelve"], MADE, ROLLS - TWELVE)
    check_test(asks["vet"])
    high, six = two_dice(6, 6, *numbers_in(asks["two_dice"]))
    check(asks["two_dice"], six, high)
    (place,) = right(asks["notation"])
    assert asks["notation"].task.options[place] in ("P(horns | black)", "P(cornes sachant noir)")


@each_language
@pytest.mark.parametrize("seed", range(8))
def test_a_worksheet_is_answered_from_its_own_words(seed, lang):
    table, die_known, sheep, vet, total_known = sheet(6, seed, lang).values()
    check_table(table, *flock(table))
    _, black, horned = flock(sheep)
    check(sheep, horned, black)
    _, first, _, second, face, goal = numbers_in(die_known)
    check(die_known, *two_dice(first, second, goal, face))
    _, first, _, second, goal, face = numbers_in(total_known)
    check(total_known, *reversed(two_dice(first, second, goal, face)))
    check_test(vet)
