"""Lesson 7, against every ordered draw from the cards of the house file."""

import tomllib
from fractions import Fraction
from functools import cache
from importlib.resources import files
from itertools import permutations, product

import pytest

import sheepwidgets as sw
from sheepwidgets.course.cards_remember.opening import search_or_attack
from sheepwidgets.course.lesson import plan_of
from tests.course.asking import answer, asked, right, sheet

HOUSE = tomllib.loads((files("sheepwidgets.games.dogs_life") / "house.toml").read_text("utf-8"))
DOGS = {name: dog["cards"] for name, dog in HOUSE["dogs"].items()}
TERRIER, BOXER, POODLE = DOGS["terrier"], DOGS["boxer"], DOGS["poodle"]
SHOWS = {"trash": "bone", "delivery": "bone", "fight": 3, "catcher": "escapes", "pound": "leaves"}
planned = cache(lambda lang="en": plan_of(7, lang))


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


def figure(name):
    value = planned().figures[name]
    return getattr(value, "value", value)


def last_word(phrase):
    return phrase.key.removesuffix(".shows").split(".")[-1]


def test_the_terrier_has_one_point_left_a_full_can_and_the_boxers_bone_beside_it():
    match = search_or_attack()
    view = match.view(0)
    terrier, boxer = view.dogs
    assert {"search", "attack 1"} <= set(match.legal_moves()) and (match.to_move, view.points) == (0, 1)
    assert (terrier.breed.name, terrier.buried, terrier.mouth) == ("terrier", view.bones - 1, ())
    assert (boxer.breed.name, [item.kind for item in boxer.mouth]) == ("boxer", ["bone"])
    out = [sorted(set(range(1, 14)) - {card.number for card in dog.left}) for dog in view.dogs]
    assert out == [[figure("out_first"), figure("out_second")], [figure("out_boxer")]] == [[2, 3], [1]]
    odds = match.odds(0)
    assert (sw.P(odds["dog 0 trash bone"]), sw.P(odds["fight 0 1 win"])) == (
        figure("search"),
        figure("attack"),
    )


def test_the_table_of_cards_is_the_house_files():
    assert [cell == "bone" for cell in figure("terrier_cans").split(" | ")] == marks(TERRIER, "trash")
    for breed in "terrier", "boxer":
        assert figure(f"{breed}_fights").split(" | ") == [str(card["fight"]) for card in DOGS[breed]]


def test_the_cards_that_are_out_turn_the_opening_decision_round():
    ours, theirs = [TERRIER[0], *TERRIER[3:]], BOXER[1:]
    search, attack = share(marks(ours, "trash")), beats(ours, theirs)
    assert figure("search") == Fraction(figure("search_ways"), figure("search_cases")) == search
    assert figure("attack") == Fraction(figure("attack_ways"), figure("attack_cases")) == attack
    assert figure("attack_lost") == beats(theirs, ours)
    assert figure("fresh_percent") == share(marks(TERRIER, "trash"))
    assert figure("fresh_attack") == beats(TERRIER, BOXER)
    assert search < attack and figure("fresh_percent") > figure("fresh_attack")


def test_two_bones_in_two_cans_are_rarer_than_with_the_card_put_back():
    cans = draws(TERRIER, "trash")
    put_back = share(map(all, product(marks(TERRIER, "trash"), repeat=2)))
    assert figure("two_bones") == figure("two_bones_percent") == share(map(all, cans)) == Fraction(1, 13)
    assert figure("if_put_back") == figure("if_put_back_percent") == put_back == Fraction(16, 169)
    assert figure("after_bone_percent") == share(b for a, b in cans if a)
    counts = ["cards", "cards_left", "bones", "bones_left", "others", "others_left", "draws"]
    assert [figure(name) for name in counts] == [13, 12, 4, 3, 9, 8, len(cans)]
    assert "bone → bone: 4/13 × 3/12" in planned().answer(asked(planned(), "cans_tree"))


def test_the_boxer_has_90_wins_50_ties_and_29_losses_against_the_poodle():
    fights = leads(BOXER, POODLE)
    counted = [
        sum(lead > 0 for lead in fights),
        fights.count(0),
        sum(lead < 0 for lead in fights),
        len(fights),
    ]
    assert [figure(name) for name in ("wins", "ties", "losses", "pairs")] == counted == [90, 50, 29, 169]
    assert answer(asked(planned(), "boxer_wins")) == 90 and figure("fight_sum") == "4 × 6 + 6 × 11"


def test_the_practice_answers():
    strong = [card for card in BOXER if card["fight"] == 3]
    tired = [card for card in BOXER if card["fight"] < 3] + strong[
        asked(planned(), "tired_boxer").figures["spent"] :
    ]
    expected = {
        "van_die": Fraction(1, 6),
        "next_fight": share(b for a, b in draws(BOXER, "fight") if a),
        "face_down": share(b for _, b in draws(POODLE, "pound")),
        "tired_boxer": beats(tired, POODLE),
        "two_escapes": share(map(all, draws(DOGS["husky"], "catcher"))),
    }
    assert {name: answer(asked(planned(), name)) for name in expected} == expected
    assert expected["tired_boxer"] < beats(BOXER, POODLE)
    assert right(asked(planned(), "which_pair")) == ["two_decks"]


@pytest.mark.parametrize(("name", "typed"), [("next_fight", "6/13"), ("two_escapes", "100/169")])
def test_treating_the_deck_as_a_die_is_a_slip_that_the_marker_names(name, typed):
    assert (
        sw.check_answer(typed, asked(planned(), name).question, given=asked(planned(), name).given).slip
        == "with_replacement"
    )


@pytest.mark.parametrize("seed", range(12))
def test_a_worksheets_answers_and_working(seed):
    after, tree, both, fight, boxes, unseen = sheet(planned(), seed)

    def pairs(ask):
        cards, box = DOGS[last_word(ask.figures["dog"])], last_word(ask.figures["shows"])
        good, bad = ask.figures["good"], ask.figures["bad"]
        assert good <= sum(marks(cards, box)) <= 13 - bad
        told = [ask.figures[name] for name in ("cards", "cards_left", "good_left", "bad_left")]
        assert told == [good + bad, good + bad - 1, good - 1, bad - 1]
        return list(permutations([True] * good + [False] * bad, 2))

    ours, theirs = (DOGS[last_word(fight.figures[name])] for name in ("dog", "rival"))
    for ask, expected in [
        (after, share(b for a, b in pairs(after) if a)),
        (both, share(map(all, pairs(both)))),
        (unseen, share(b for _, b in pairs(unseen))),
        (fight, beats(ours, theirs)),
    ]:
        assert answer(ask) == ask.figures["answer"].value == expected
    assert Fraction(fight.figures["ways"], fight.figures["cases"]) == beats(ours, theirs)
    assert f"= {sum(map(all, pairs(tree)))}/{len(pairs(tree))}" in planned().answer(tree).split("·")[0]

    told = tuple(boxes.figures[name] for name in ("in_a", "in_b", "in_both"))
    cards = DOGS[last_word(boxes.figures["dog"])]
    read = list(zip(*(marks(cards, last_word(boxes.figures[f"shows_{x}"])) for x in "ab"), strict=True))
    lefts = [read[:out] + read[out + 1 :] for out in range(13)]
    assert told in [(sum(a for a, _ in x), sum(b for _, b in x), sum(map(all, x))) for x in lefts]
    in_a, in_b, in_both = told
    assert right(boxes) == ["product" if Fraction(in_both, in_a) == Fraction(in_b, 12) else "no_product"]
