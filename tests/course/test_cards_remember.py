"""Lesson 7, against every ordered draw from the cards of the house file."""

import re
import tomllib
from fractions import Fraction
from importlib.resources import files
from itertools import permutations, product

import pytest

import sheepwidgets as sw
from sheepwidgets.course.props.last_bone import search_or_attack
from tests.course.asking import each_language, figures_in, parts, right, sheet, words

HOUSE = tomllib.loads((files("sheepwidgets.games.dogs_life") / "house.toml").read_text("utf-8"))
DOGS = {name: dog["cards"] for name, dog in HOUSE["dogs"].items()}
TERRIER, BOXER, POODLE = DOGS["terrier"], DOGS["boxer"], DOGS["poodle"]
SHOWS = {"trash": "bone", "delivery": "bone", "fight": 3, "catcher": "escapes", "pound": "leaves"}
OURS, THEIRS = [TERRIER[0], *TERRIER[3:]], BOXER[1:]
"""What is left in the opening game."""
TIRED = sorted(BOXER, key=lambda card: card["fight"])[:-4]


def share(truths):
    truths = list(truths)
    return Fraction(sum(truths), len(truths))


def marks(cards, box):
    return [card[box] == SHOWS[box] for card in cards]


def draws(cards, box):
    return list(permutations(marks(cards, box), 2))


def leads(ours, theirs):
    return [a["fight"] - b["fight"] for a, b in product(ours, theirs)]


def beats(ours, theirs):
    return share(lead > 0 for lead in leads(ours, theirs))


def numbers_in(screen):
    return [int(number) for number in re.findall(r"\b\d+\b", screen.text)]


def last_fraction(screen):
    return Fraction(re.findall(r"\d+/\d+", screen.solution)[-1])


def test_the_terrier_has_one_point_left_a_full_can_and_the_boxers_bone_beside_it():
    match = search_or_attack()
    view = match.view(0)
    terrier, boxer = view.dogs
    assert {"search", "attack 1"} <= set(match.legal_moves()) and (match.to_move, view.points) == (0, 1)
    assert (terrier.breed.name, terrier.buried, terrier.mouth) == ("terrier", view.bones - 1, ())
    assert (boxer.breed.name, [item.kind for item in boxer.mouth]) == ("boxer", ["bone"])
    out = [sorted(set(range(1, 14)) - {card.number for card in dog.left}) for dog in view.dogs]
    assert out == [[2, 3], [1]]
    odds = match.odds(0)
    assert sw.P(odds["dog 0 trash bone"]) == share(marks(OURS, "trash"))
    assert sw.P(odds["fight 0 1 win"]) == beats(OURS, THEIRS)


@each_language
def test_the_table_of_cards_is_the_house_files(lang):
    rows = re.findall(r"(?m)^\| (?:Terrier|Boxer).*? \| (.*) \|$", words(7, lang))
    cans, *fights = (row.split(" | ") for row in rows)
    assert [cell != "·" for cell in cans] == marks(TERRIER, "trash")
    assert fights == [[str(card["fight"]) for card in cards] for cards in (TERRIER, BOXER)]


def test_the_cards_that_are_out_turn_the_opening_decision_round():
    assert share(marks(OURS, "trash")) < beats(OURS, THEIRS)
    assert share(marks(TERRIER, "trash")) > beats(TERRIER, BOXER)


@each_language
def test_every_figure(lang):
    def counted(truths):
        truths = list(truths)
        return f"{sum(truths)}/{len(truths)}"

    def branches(cards, box, first):
        """For a good first card or a bad one: its chance, and that of a good second card."""
        deck = marks(cards, box)
        fresh = counted(card == first for card in deck)
        deck.remove(first)
        return fresh, counted(deck)

    cans, fights, tired = marks(TERRIER, "trash"), leads(BOXER, POODLE), leads(TIRED, POODLE)
    two_bones, put_back = share(map(all, draws(TERRIER, "trash"))), share(map(all, product(cans, repeat=2)))
    wins, ties, losses = (
        sum(map(test, fights)) for test in (lambda x: x > 0, lambda x: x == 0, lambda x: x < 0)
    )
    minutes, trials = 40, 1000
    numbers = [minutes, trials, len(cans), len(draws(TERRIER, "trash")), len(fights), wins, ties, losses]
    numbers += [len(tired), sum(lead > 0 for lead in tired)]
    chances = [share(cans), two_bones, put_back, share(marks(OURS, "trash")), beats(TIRED, POODLE)]
    chances += [beats(OURS, THEIRS), beats(THEIRS, OURS), beats(TERRIER, BOXER)]
    assert figures_in(words(7, lang)) == {
        *map(str, [*numbers, two_bones, put_back, Fraction(1, 6)]),
        *(f"{float(chance):.1%}" for chance in chances),
        f"{float(share(b for a, b in draws(TERRIER, 'trash') if a)):.0%}",
        *(each for first in (True, False) for each in branches(TERRIER, "trash", first)),
        *(each for first in (True, False) for each in branches(POODLE, "pound", first)),
        *branches(DOGS["husky"], "catcher", True),
        branches(BOXER, "fight", True)[1],
        counted(marks(OURS, "trash")),
        *(counted(lead > 0 for lead in each) for each in (fights, tired, leads(OURS, THEIRS))),
        counted(map(all, draws(TERRIER, "trash"))),
        counted(map(all, draws(DOGS["husky"], "catcher"))),
    }


@each_language
def test_the_answers(lang):
    asks = parts(7, lang)
    expected = {
        "boxer_wins": sum(lead > 0 for lead in leads(BOXER, POODLE)),
        "van_die": Fraction(1, 6),
        "next_fight": share(b for a, b in draws(BOXER, "fight") if a),
        "face_down": share(b for _, b in draws(POODLE, "pound")),
        "tired_boxer": beats(TIRED, POODLE),
        "two_escapes": share(map(all, draws(DOGS["husky"], "catcher"))),
    }
    assert {name: asks[name].task.answer for name in expected} == expected
    guess = asks["two_cans"]
    assert guess.quantity.average(guess.cases.by_value) == share(map(all, draws(TERRIER, "trash")))
    assert expected["tired_boxer"] < beats(BOXER, POODLE)


def test_only_cards_from_two_decks_are_independent():
    one_deck = draws(BOXER, "trash")
    options = [
        one_deck,
        [(a, not a) for a, _ in one_deck],
        list(product(marks(BOXER, "trash"), marks(POODLE, "trash"))),
        [(not a, b) for a, b in one_deck],
    ]
    independent = [share(b for a, b in pairs if a) == share(b for _, b in pairs) for pairs in options]
    assert right(parts(7)["which_pair"]) == [place for place in range(4) if independent[place]] == [2]


@pytest.mark.parametrize(("name", "typed"), [("next_fight", "6/13"), ("two_escapes", "100/169")])
def test_treating_the_deck_as_a_die_is_a_slip_that_the_marker_names(name, typed):
    assert parts(7)[name].task.mark(typed).slip == "with_replacement"


@each_language
@pytest.mark.parametrize("seed", range(8))
def test_a_worksheet_is_answered_from_its_own_words(seed, lang):
    tree, after, boxes, unseen, fight, both = sheet(7, seed, lang).values()

    def pairs(cards, good):
        return list(permutations([card < good for card in range(cards)], 2))

    paws = numbers_in(fight)
    ours, theirs = (
        [{"fight": shown} for cards, shown in zip(told[::2], told[1::2], strict=True) for _ in range(cards)]
        for told in (paws[:6], paws[6:])
    )
    for ask, expected in [
        (after, share(b for a, b in pairs(*numbers_in(after)) if a)),
        (both, share(map(all, pairs(*numbers_in(both))))),
        (unseen, share(b for _, b in pairs(*numbers_in(unseen)))),
        (fight, beats(ours, theirs)),
    ]:
        assert ask.task.answer == last_fraction(ask) == expected
    two_bones = next(cell.answer for cell in tree.task.cells if cell.name == "path-0-0")
    assert two_bones == last_fraction(tree) == share(map(all, pairs(*reversed(numbers_in(tree)))))

    cards, in_a, in_b, in_both = numbers_in(boxes)
    assert in_a + in_b - cards <= in_both <= min(in_a, in_b)
    assert right(boxes) == [0 if Fraction(in_both, in_a) == Fraction(in_b, cards) else 1]
