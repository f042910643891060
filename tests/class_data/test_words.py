"""Results that are words, and results whose probabilities nobody knows."""

import json
from fractions import Fraction

import pytest
from scipy.stats import binomtest

import sheepwidgets as sw
from tests.class_data.test_screen import said, screen
from tests.screens.table.page import send

PIN = ["point up", "point down"]
UP, DOWN = PIN
H, T = "heads", "tails"
COIN, COLOUR, SUIT = sw.coin(), sw.spinner({"red": 1, "blue": 2}), sw.cards(1)[0][1]
RUIN = sw.chain(2, lambda coins: None if coins in (0, 4) else sw.spinner({coins + 1: 2, coins - 1: 3}))
WAIT = (sw.dice("d6").total == 6).wait(at_most=5)


@pytest.mark.parametrize(
    ("sheet", "subject", "groups"),
    [
        ("H\nt\nHeads\nTAIL", COIN, {"A": [H, T, H, T]}),
        ("face\npile\nF\np", COIN, {"A": [H, T, H, T]}),
        ("Team,Tosses\nOwls,HHT\nFoxes,T H", COIN, {"Owls": [H, H, T], "Foxes": [T, H]}),
        ("Group,Heads,Tails\nOwls,2,1\nFoxes,1,1", COIN, {"Owls": [H, H, T], "Foxes": [H, T]}),
        ("Groupe;Pile;Face\nA;2;1\nB;1;1", COIN, {"A": [T, T, H], "B": [T, H]}),
        ("Face;2\nPile;1", COIN, {"A": [H, H, T]}),
        ("Issue;Face;Pile\nEffectif;2;1", COIN, {"A": [H, H, T]}),
        ("Toss,Result\n1,H\n2,T\n3,T", COIN, {"A": [H, T, T]}),
        (
            "Team A,Team B\nRed,BLUE\nblue ,red",
            COLOUR,
            {"Team A": ["red", "blue"], "Team B": ["blue", "red"]},
        ),
        ("Suit\n♥\ncoeur\nSpade\ntrèfles", SUIT, {"A": ["hearts", "hearts", "spades", "clubs"]}),
        ("Result\nPoint-Up\ndown\nup", PIN, {"A": [UP, DOWN, UP]}),
        ("Result,Count\nPoint up,2\nPoint down,1\nTotal,3", PIN, {"A": [UP, UP, DOWN]}),
        ("Result,Count\npoint up,2\npoint down,1\nTotal,3", None, {"A": [UP, UP, DOWN]}),
        ("Result,point up,point down\nCount,2,1", None, {"A": [UP, UP, DOWN]}),
        ("Group,point up,point down\nOwls,2,1\nFoxes,0,1", PIN, {"Owls": [UP, UP, DOWN], "Foxes": [DOWN]}),
        ("Our spinner\n\nColour\ngreen\nred\nRed\nRED", None, {"A": ["green", "red", "red", "red"]}),
        ("Name,Result\nAa,up\nBb,down\nCc,Up", None, {"Aa": ["up"], "Bb": ["down"], "Cc": ["up"]}),
        ("Team A;Team B\npile;face\nP;F", None, {"Team A": ["pile", "pile"], "Team B": ["face", "face"]}),
        ("Result\nyes\nno\nno\nyes", None, {"A": ["yes", "no", "no", "yes"]}),
        ("Result\nup\ndown\nup\nDropped on the floor", None, {"A": ["up", "down", "up"]}),
        ("Result\nhome\naway\ndraw\nabsent\nhome", None, {"A": ["home", "away", "draw", "home"]}),
        ("Result\nX\nO\nO\nX", None, {"A": ["X", "O", "O", "X"]}),
        ("Colour,Team A,Team B\nred,1,0\nblue,1,1", None, {"Team A": ["red", "blue"], "Team B": ["blue"]}),
        ("Name,Result\nPupil 1,up\nPupil 2,down", None, {"Pupil 1": ["up"], "Pupil 2": ["down"]}),
        ("Team,Roll\nOwls,7\nOwls,8", None, {"Owls": [7, 8]}),
        ("Result\n2\n40\n6", RUIN.steps, {"A": [2, 40, 6]}),
        ("Result\n4\n0\n0", RUIN.end, {"A": [4, 0, 0]}),
        ("Value,Count\n1,1\n2,1\n>5,2", WAIT, {"A": [1, 2, "> 5", "> 5"]}),
    ],
)
def test_words_are_read_as_people_write_them_and_come_back_from_csv(sheet, subject, groups):
    data = sw.read_class_data(sheet, subject)
    assert data.groups == groups
    assert sw.read_class_data(data.to_csv(lang="fr"), subject) == data
    assert sw.ClassData(data, subject).svg().startswith("<svg")


@pytest.mark.parametrize(
    ("sheet", "subject", "cause"),
    [
        ("Result\nup\nside\ndown", PIN, "A3: side cannot occur"),
        ("green\nred\nblue\nred\nblue", None, "headings, or results"),
        ("Name,Guess,Actual\nAa,H,T\nBb,T,T", COIN, "Guess"),
        ("Result\n3\n4\nfive\n6", None, "five"),
        ("Group,point up,point down\nOwls,2,1\nFoxes,0,1", None, "if these headings are results"),
        ("Colour,Count\nred,#REF!\nblue,2", None, "B2"),
        ("Face\nP\nF\nP", COIN, "headings, or results"),
        ("Result\nup", ["up", "Up"], "each result once"),
    ],
)
def test_a_doubt_about_words_names_its_cause(sheet, subject, cause):
    with pytest.raises(sw.BadFile, match=cause):
        sw.read_class_data(sheet, subject)


@pytest.mark.parametrize(
    ("subject", "typed", "values"),
    [
        (COIN, "HHT pf", [H, H, T, T, H]),
        (PIN, "point up Point down, up", [UP, DOWN, UP]),
        (None, "point up, point down, Point Up", [UP, DOWN, UP]),
        (None, "red blue Red red", ["red", "blue", "red", "red"]),
        (None, "3 2,5", [3, Fraction(5, 2)]),
        (WAIT, "3 17", [3, 17]),
    ],
)
def test_typed_results_are_kept_and_restored(subject, typed, values):
    page, later = screen(None, subject), screen(None, subject, "fr")
    send(page, "type", json.dumps({"group": "A", "results": typed}))
    later.restore(page.snapshot())
    assert page.results.values == later.results.values == values
    assert said(later)


def test_an_unknown_chance_is_estimated_and_never_called_exact():
    page = screen([UP] * 61 + [DOWN] * 38, PIN)
    send(page, "tally", 0)
    low, high = binomtest(62, 100).proportion_ci(method="wilson")
    assert (int(100 * low), int(100 * high) + 1) == (52, 71)
    assert "between 52\u202f% and 71\u202f%" in said(page)
    assert "Exact" not in said(page)
