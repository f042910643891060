"""Lesson 8, against a plain search of every roll and every keep."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

import sheepwidgets as sw
from sheepwidgets.course.best_bid import opening
from sheepwidgets.course.best_bid.laws import law_of, rounded
from sheepwidgets.course.lesson import plan_of
from sheepwidgets.questions.exercise.marking import task_for
from sheepwidgets.words import LANGUAGES
from tests.course.asking import thirty_different_sheets

planned = cache(lambda lang="en": plan_of(8, lang))
BIDS = range(14, 27)


def mean(law):
    return sum(cards * p for cards, p in enumerate(law))


@cache
def earned(need, dice=(8, 10, 12)):
    """The chances of 0 to 3 cards, in floats for speed."""
    rolls, law = list(product(*(range(1, die + 1) for die in dice))), [0.0] * 4
    for faces in rolls:
        if sum(faces) >= need or len(dice) == 1:
            law[len(dice) * (sum(faces) >= need)] += 1
            continue
        keeps = [kept(need - face, dice[:n] + dice[n + 1 :]) for n, face in enumerate(faces)]
        law = [a + b for a, b in zip(law, max(keeps)[-1], strict=True)]
    return [ways / len(rolls) for ways in law]


@cache
def kept(need, dice):
    law = earned(need, dice)
    return round(mean(law), 10), round(1 - law[0], 10), law


def taken(bid, rivals=(19, 17)):
    law = [0.0] * 4
    for turns in product(*(enumerate(earned(each)) for each in (*rivals, bid))):
        chance = 1
        for _, p in turns:
            chance *= p
        gone = sum(cards for rival, (cards, _) in zip(rivals, turns, strict=False) if rival >= bid)
        law[min(turns[-1][0], max(4 - gone, 0))] += chance
    return law


def printed_laws(plan, ask):
    laws = {}
    text = plan.wording(ask, "text")
    for letter, cards, p in re.findall(r"P\((\w)\s=\s(\d)\)\s=\s(0[.,]\d\d)", text):
        laws.setdefault(letter, {})[int(cards)] = Fraction(p.replace(",", "."))
    return laws


def by_hand(plan, ask):
    """The answer from what the question prints, each printed law being checked on the way."""
    given, laws = ask.figures, printed_laws(plan, ask)

    def read(letter, exact):
        known = laws[letter]
        law = [known.get(cards, 1 - sum(known.values())) for cards in range(4)]
        assert sum(law) == 1
        assert exact is None or law == pytest.approx(exact, abs=0.01)
        return law

    match ask.id:
        case "mean_cards":
            return mean(read("X", earned(given["bid"])))
        case "at_least":
            return sum(read("X", earned(given["bid"]))[given["least"] :])
        case "short_offer":
            return sum(min(cards, 2) * p for cards, p in enumerate(read("X", earned(given["bid"]))))
        case "between_rivals":
            return mean(read("X", taken(18)))
        case "sheet_missing":
            law, bid = read("X", None), given["bid"]
            assert any(law == pytest.approx(taken(bid, (bid + n,)), abs=0.01) for n in range(1, 5))
            return mean(law)
        case "sheet_two_bids":
            gap = mean(read("Y", earned(given["over"]))) - mean(read("X", None))
            assert gap > 0
            return gap
        case "rivals_tree":
            a, b = read("A", earned(given["one"])), read("B", earned(given["other"]))
            return sum(a[i] * b[j] for i, j in product(range(4), repeat=2) if i + j >= 4)
    assert ask.id == "last_roll"
    return Fraction(given["gain"] * (13 - given["need"]) - given["loss"] * given["bad"], 12)


def check(plan, ask):
    answer = by_hand(plan, ask)
    assert sw.check_answer(str(answer), ask.question).correct
    results = re.findall(r"= (−?\d+(?:[.,/]\d+)?)\.", plan.wording(ask, "worked"))
    assert Fraction(results[-1].replace(",", ".").replace("−", "-")) == answer
    assert plan.answer(ask).startswith("**")


def test_the_pupil_bids_last_against_19_and_17_with_no_bonus_and_no_chip():
    match = opening()
    view = match.view(2)
    assert match.to_move == 2 and view.round == view.rounds
    assert [card.kind for card in view.offer] == ["white"] * 4
    assert {(player.bonus, player.chips) for player in view.players} == {(0, 0)}
    assert [str(event) for event in match.history[-2:]] == ["0: bid 19", "1: bid 17"]


@pytest.mark.parametrize(("bid", "first"), [(19, 0), (20, 2)])
def test_20_is_the_lowest_bid_that_rolls_first(bid, first):
    match = sw.Match("volle-wolle", 3, options={"rounds": 2}, chance="manual")
    for event in [*map(str, opening().history), f"2: bid {bid}"]:
        match.apply(event)
    assert match.view(2).acting == first


def test_every_bids_law_is_the_one_found_by_search_and_20_is_the_best():
    for bid in BIDS:
        law = law_of(bid, (19, 17))
        assert list(law.values()) == pytest.approx(taken(bid))
        assert sum(rounded(law).values()) == 1
    assert max(BIDS, key=lambda bid: mean(taken(bid))) == 20
    assert max(BIDS, key=lambda bid: 1 - earned(bid)[0]) == 14
    assert [taken(bid).index(max(taken(bid))) for bid in (14, 26)] == [0, 0]
    assert earned(14)[0] < taken(14)[0] / 20


def test_the_figures_in_the_words():
    plan = planned()
    said = {name: plan.voice.say(value) for name, value in plan.figures.items()}
    for name, bid in {"safe": 14, "middle": 20, "bold": 26}.items():
        assert said[f"{name}_mean"] == f"{mean(taken(bid)):.3f}"
        assert said[f"{name}_made"] == f"{1 - earned(bid)[0]:.1%}"
    assert [said[f"{name}_mean"] for name in ("safe", "middle", "bold")] == ["0.524", "1.616", "0.356"]
    assert said["middle_law"] == "25.2%, 16.8%, 29.4% and 28.6%"
    assert said["chances"] == " | ".join(f"{p:.2f}" for p in earned(20))
    assert said["counts"] == "0 × 25 + 1 × 17 + 2 × 29 + 3 × 29"
    assert said["middle_products"] == "0 × 0.25 + 1 × 0.17 + 2 × 0.29 + 3 × 0.29"
    assert (said["in_all"], said["middle_rounded"]) == ("162", f"{mean(earned(20)):.2f}")
    assert said["safe_nothing"] == f"{taken(14)[0]:.1%}"
    assert said["above_safe"] == str(max(BIDS, key=lambda bid: mean(taken(bid, (14, 14)))))
    assert said["safe_alone"] == f"{mean(earned(14)):.3f}"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_an_answer_worked_from_the_printed_figures_is_right(lang):
    plan = planned(lang)
    asks = {ask.id: ask for ask in plan.questions.values()}
    assert asks.pop("safest").question is None
    assert [key for key, is_right in asks.pop("meaning").question.items() if is_right] == ["long_run"]
    for ask in asks.values():
        check(plan, ask)
    assert by_hand(plan, asks["between_rivals"]) < Fraction("1.62")


def test_the_usual_slips_are_named():
    asks = {ask.id: ask.question for ask in planned().questions.values()}
    for key, typed in {
        "mean_cards": "1.5",
        "between_rivals": "3/2",
        "short_offer": "1/1",
        "last_roll": "1/1",
    }.items():
        assert sw.check_answer(typed, asks[key]).slip == "unweighted_mean"
    assert sw.check_answer("0.13", asks["at_least"]).slip == "boundary_left_out"


def test_the_tree_has_the_printed_probabilities_on_its_branches():
    (ask,) = (ask for ask in planned().questions.values() if ask.ask == "tree")
    cells = task_for(ask.question, None, "tree").cells
    assert Counter(100 * cell.answer for cell in cells[:10]) == Counter(
        [19, 15, 31, 35, 50, 50, 20, 80, 9, 91]
    )


@pytest.mark.parametrize("lang", LANGUAGES)
def test_thirty_worksheets_differ_and_their_keys_follow_from_what_they_print(lang):
    plan = planned(lang)
    for asks in thirty_different_sheets(plan):
        for ask in asks:
            check(plan, ask)
    assert all(repr(plan.exercise(ask)).startswith("<Exercise") for ask in asks)
