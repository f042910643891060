"""Lesson 11, against every colour that can be dealt and every face of the model's die."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from sheepwidgets.course.lesson import plan_of
from sheepwidgets.course.secret_colour import opening
from tests.course.asking import answer, asked, task, thirty_different_sheets

planned = cache(lambda: plan_of(11, "en"))
COLOURS = ("red", "blue", "yellow", "black")


def said(name, ask=None):
    return planned().voice.say((ask.figures if ask else planned().figures)[name])


def red_after(*tiles):
    def die(own):
        return [own] * 3 + [colour for colour in COLOURS if colour != own]

    kept = [own for own in COLOURS[:3] for laid in product(die(own), repeat=len(tiles)) if laid == tiles]
    return Fraction(kept.count("red"), len(kept))


def test_the_rival_has_laid_red_to_the_right_then_blue_below_then_red():
    view = opening().view(0)
    theirs = [(laid.cell, Counter(laid.edges).most_common(1)[0][0]) for laid in view.board if laid.seat == 1]
    assert theirs == [((1, 0), "R"), ((0, -1), "B"), ((2, 0), "R")]
    assert [player.colour for player in view.players] == ["black", None]
    assert opening().view(1).players[1].colour == "red"


def test_what_the_tiles_say_is_what_the_dies_faces_give():
    assert Fraction(said("red_after")) == red_after("red") == Fraction(3, 5)
    assert Fraction(said("after_two")) == red_after("red", "red")
    story = red_after("red", "blue", "red")
    assert answer(asked(planned(), "whole_story")) == Fraction(said("after_three")) == story
    assert Fraction(int(said("weight_red")), int(said("weights"))) == story
    assert answer(asked(planned(), "black_tile")) == red_after("black") == Fraction(1, 3)


def test_the_table_of_eighteen_games():
    names = ("before", "true_alarm", "not_before", "false_alarm", "seen")
    assert [said(f"red_{name}_count") for name in names] == ["6", "3", "12", "2", "5"]
    assert [said(name) for name in ("red_seen", "kept", "kept_red")] == ["5/18", "278", "167"]


@pytest.mark.parametrize(
    ("key", "right"),
    [("bluffer_tile", "4/15"), ("bluffer_colour", "1/2"), ("barking", "80/260"), ("screening", "19/117")],
)
def test_the_keys(key, right):
    assert answer(asked(planned(), key)) == Fraction(right)


def test_each_sheets_key_and_working_follow_from_the_numbers_in_its_question():
    for asks in thirty_different_sheets(planned()):
        for ask in asks:
            numbers = re.findall(r"\d+/\d+|\d+%", planned().wording(ask, "text"))
            cause, hit, false = (Fraction(n.replace("%", "/100")) for n in numbers)
            paths = [cause * hit, cause * (1 - hit), (1 - cause) * false, (1 - cause) * (1 - false)]
            if ask.ask == "tree":
                assert set(paths) <= {cell.answer for cell in task(ask).cells}
            elif ask.given is None:
                assert answer(ask) == paths[0] + paths[2] == Fraction(said("seen", ask))
            else:
                assert answer(ask) == paths[0] / (paths[0] + paths[2]) == Fraction(said("after", ask))
            if ask.id in ("barking", "screening"):
                true, seen = (int(said(f"{n}_count", ask).replace(",", "")) for n in ("true_alarm", "seen"))
                assert Fraction(true, seen) == answer(ask)
