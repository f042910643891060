"""Lesson 9, against a plain count of every roll and every keep."""

import re
from fractions import Fraction
from functools import cache
from itertools import product

from tests.course.asking import each_language, figures_in, parts, sheet, words

ROLL = {8: 7, 10: 3, 12: 8}


@cache
def one_die(die, need):
    return Fraction(sum(face >= need for face in range(1, die + 1)), die)


@cache
def two_rolls(kept, need):
    """The chance of the second roll, and of the third given a miss."""
    a, b = sorted({8, 10, 12} - {kept})
    misses = [(x, y) for x, y in product(range(1, a + 1), range(1, b + 1)) if x + y < need]
    later = sum(max(one_die(b, need - x), one_die(a, need - y)) for x, y in misses) / len(misses)
    return 1 - Fraction(len(misses), a * b), later


def success(now, later):
    return now + (1 - now) * later


def numbers_in(text):
    return [int(number) for number in re.findall(r"\d+", re.sub(r"\d[.,]\d+", "", text))]


def last_choices(screen):
    """For each keep, read from the question's own words: the chance, the face kept and the die left."""
    bid, face, die, x, a, y, b = numbers_in(screen.text)[:7]
    assert {die, a, b} == {8, 10, 12} and face <= die and x <= a and y <= b and face + x + y < bid
    return {a: (one_die(b, bid - face - x), x, b), b: (one_die(a, bid - face - y), y, a)}


def written(chance, _face, die):
    return {f"{chance * die}/{die}", f"{float(chance):.1%}"}


def best_moves(screen):
    return [str(way[-1].event).removeprefix("0: ") for way in screen.task.best]


def check_last_roll(key, screen):
    choices = last_choices(screen)
    is_chosen = key in ("last_roll", "another_roll")
    keep = numbers_in(screen.text)[8] if is_chosen else max(choices, key=choices.get)
    assert len({chance for chance, *_ in choices.values()}) == 2
    if screen.task.kind == "choice":
        assert [numbers_in(option) for option in screen.task.right] == [[keep]]
    elif key == "board_choice":
        assert best_moves(screen) == [f"keep d{keep}"]
    else:
        assert screen.task.answer == choices[keep][0]
    figures = written(*choices[keep]) if is_chosen else set().union(*(written(*c) for c in choices.values()))
    assert figures_in(screen.solution) == figures
    return figures


def check_two_rolls(key, screen):
    printed = [Fraction(each.replace(",", ".")) for each in re.findall(r"\d[.,]\d+", screen.text)]
    pairs = list(zip(printed[::2], printed[1::2], strict=True))
    bid, *given = numbers_in(screen.text)[: 1 + 2 * len(pairs)]
    exact = [two_rolls(die, bid - face) for face, die in zip(given[::2], given[1::2], strict=True)]
    assert all(abs(p - q) <= Fraction(1, 200) for p, q in zip(printed, sum(exact, ()), strict=True))
    now, later = max(pairs, key=lambda pair: success(*pair))
    assert pairs.index((now, later)) == exact.index(max(exact, key=lambda pair: success(*pair)))
    results = [success(*pair) + (now if key == "mean_cards" else 0) for pair in pairs]
    if key == "two_rolls":
        paths = [(1 - now) * later, (1 - now) * (1 - later)]
        boxes = [now, 1 - now, later, 1 - later, now, *paths]
        assert sorted(cell.answer for cell in screen.task.cells) == sorted(boxes)
        results += paths
    else:
        assert screen.task.answer == max(results)
    figures = {f"{float(p):.2f}" for now, later in pairs for p in (now, 1 - now, later)}
    figures |= {f"{float(p):.4f}" for p in results}
    assert figures_in(screen.solution) == figures
    return figures


def check(key, screen):
    """Answers a question from its own words, and gives the figures of its working."""
    has_two_rolls = key in ("two_rolls", "first_choice", "mean_cards")
    return (check_two_rolls if has_two_rolls else check_last_roll)(key, screen)


def test_the_pupil_has_bid_20_and_missed_with_no_bonus_and_no_chip():
    match = parts(9)["game"].match
    view = match.view(0)
    assert dict(zip(view.dice, view.faces, strict=True)) == ROLL
    assert (view.players[0].bid, view.players[0].bonus, view.players[0].chips) == (20, 0, 0)
    assert len(view.offer) >= 2
    assert match.to_move == 0 and match.legal_moves() == ["keep d8", "keep d10", "keep d12"]


@each_language
def test_the_lesson_has_these_figures_and_no_others(lang):
    asked = parts(9, lang)
    odds = {die: two_rolls(die, 20 - face) for die, face in ROLL.items()}
    made = {die: success(*pair) for die, pair in odds.items()}
    cards = {die: made[die] + odds[die][0] for die in ROLL}
    assert max(made, key=made.get) == max(cards, key=cards.get) == 8
    figures = {"19", "20", "21", "22", "40", str(sum(ROLL.values()))}
    for die, face in ROLL.items():
        figures |= {str(20 - face), str(made[die]), f"{float(made[die]):.1%}", f"{float(cards[die]):.2f}"}
    hits, rescue = odds[8][0] * 120, odds[8][1]
    figures |= {"120", str(hits), str(120 - hits), f"{hits}/120", f"{120 - hits}/120", str(rescue)}
    figures |= {f"{float(p * q):.1%}" for p, q in product(*((made[die], 1 - made[die]) for die in (8, 12)))}
    for choice in last_choices(asked["last_roll"]).values():
        figures |= written(*choice)
    for key in [*sheet(9, 0, lang), "another_roll"]:
        figures |= check(key, asked[key])
    assert figures_in(words(9, lang)) == figures - {"12"}


def keeps_the_higher_face(screen):
    better, worse = sorted(last_choices(screen).values(), reverse=True)
    return better[1] > worse[1]


def test_the_higher_face_is_right_only_where_the_notes_say_so():
    asked = parts(9)
    keys = ("last_roll", "board_choice", "best_chance")
    assert [keeps_the_higher_face(asked[key]) for key in keys] == [False, True, False]
    assert [best_moves(asked[key]) for key in ("last_choice", "board_choice")] == [["keep d10"], ["keep d12"]]
    assert asked["another_roll"].task.mark("6/12").slip == "boundary_left_out"


@each_language
def test_the_keys_of_worksheets_follow_from_what_they_print(lang):
    sheets = [sheet(9, seed, lang) for seed in range(12)]
    for asked in sheets:
        assert len(asked) == 6
        for key, screen in asked.items():
            check(key, screen)
    assert 3 <= sum(keeps_the_higher_face(asked["board_choice"]) for asked in sheets) <= 9
