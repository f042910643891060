"""Lesson 8, against a plain search of every roll and every keep."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, product

import pytest

import sheepwidgets as sw
from sheepwidgets.course.props.best_bid import against, cards_won, rounded_law
from tests.course.asking import each_language, figures_in, parts, right, sheet, words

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


def by_hand(key, screen):
    """The answer from what the question prints, and the figures of its working. Each law is checked."""
    laws, term = {}, r"P\((\w)\s=\s(\d)\)\s=\s(0[.,]\d\d)"
    for letter, cards, p in re.findall(term, screen.text):
        laws.setdefault(letter, {})[int(cards)] = Fraction(p.replace(",", "."))
    given = [int(number) for number in re.findall(r"\d+", re.sub(term, "", screen.text))]
    steps = []

    def read(letter, *candidates):
        known = laws[letter]
        law = [known.get(cards, 1 - sum(known.values())) for cards in range(4)]
        assert sum(law) == 1 and any(law == pytest.approx(exact, abs=0.01) for exact in candidates)
        steps.extend(law)
        return law

    match key:
        case "mean_cards":
            answer = mean(read("X", earned(given[0])))
        case "at_least":
            answer = sum(read("X", earned(given[0]))[given[1] :])
        case "short_offer":
            none, one, *more = read("X", earned(given[0]))
            steps.append(sum(more))
            answer = mean([none, one, sum(more)])
        case "between_rivals":
            answer = mean(read("X", *(taken(given[0], (given[0] + n,)) for n in (1, 2, 3))))
        case "rivals_tree":
            a, b = read("A", earned(given[0])), read("B", earned(given[1]))
            steps.extend(sum(b[least:]) for least in (1, 2, 3))
            answer = sum(a[i] * b[j] for i, j in product(range(4), repeat=2) if i + j >= 4)
        case "last_roll":
            _, need, gain, bad, loss = given
            net = gain * (13 - need) - loss * bad
            return Fraction(net, 12), {f"{n}/12" for n in (13 - need, need - 1 - bad, bad, net)}
    places = 4 if key == "rivals_tree" else 2
    return answer, {f"{float(answer):.{places}f}", *(f"{float(p):.2f}" for p in steps)}


def check(key, screen):
    answer, figures = by_hand(key, screen)
    if key == "rivals_tree":
        paths = [cell.answer for cell in screen.task.cells[10:]]
        assert sum(paths) == 1 and answer in map(sum, combinations(paths, 3))
    else:
        assert screen.task.answer == answer
    results = re.findall(r"= (\d+(?:[.,/]\d+)?)\.(?!\d)", screen.solution)
    assert Fraction(results[-1].replace(",", ".")) == answer
    return figures


def opening():
    return against((19, 17))


def test_the_pupil_bids_last_against_19_and_17_with_no_bonus_and_no_chip():
    match = parts(8)["game"].match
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
        assert list(sw.distribution(cards_won(bid, (19, 17))).values()) == pytest.approx(taken(bid))
        assert sum(rounded_law(bid, (19, 17)).values()) == pytest.approx(1)
    assert max(BIDS, key=lambda bid: mean(taken(bid))) == 20
    assert max(BIDS, key=lambda bid: 1 - earned(bid)[0]) == 14
    assert [taken(bid).index(max(taken(bid))) for bid in (14, 26)] == [0, 0]
    assert earned(14)[0] < taken(14)[0] / 20


@each_language
def test_the_lesson_has_these_figures_and_no_others(lang):
    asked, counts = parts(8, lang), [round(100 * p) for p in earned(20)]
    assert sum(counts) == 100
    figures = {"14", "17", "18", "19", "20", "21", "22", "23", "26", "40", "100"}
    figures |= {str(max(BIDS, key=lambda bid: mean(taken(bid, (14, 14))))), f"{mean(earned(14)):.2f}"}
    figures |= {f"{p:.1%}" for p in (*earned(20), taken(14)[0])}
    figures |= {text for n in (*counts, mean(counts)) for text in (str(n), f"{n / 100:.2f}")}
    for bid in 14, 20, 26:
        figures |= {f"{mean(taken(bid)):.2f}", f"{1 - earned(bid)[0]:.1%}"}
    for key in sheet(8, 0, lang):
        figures |= check(key, asked[key])
    assert figures_in(words(8, lang)) == figures
    assert right(asked["meaning"]) == [2]
    assert asked["between_rivals"].task.answer < mean(earned(20))


def test_the_usual_slips_are_named():
    asked = parts(8)
    for key, typed in {
        "mean_cards": "1.5",
        "between_rivals": "3/2",
        "short_offer": "1/1",
        "last_roll": "1/1",
    }.items():
        assert asked[key].task.mark(typed).slip == "unweighted_mean"
    assert asked["at_least"].task.mark("0.13").slip == "boundary_left_out"


def test_the_tree_has_the_printed_probabilities_on_its_branches():
    cells = parts(8)["rivals_tree"].task.cells
    assert Counter(100 * cell.answer for cell in cells[:10]) == Counter(
        [19, 15, 31, 35, 50, 50, 20, 80, 9, 91]
    )


@each_language
def test_the_keys_of_worksheets_follow_from_what_they_print(lang):
    for seed in range(10):
        asked = sheet(8, seed, lang)
        assert len(asked) == 6
        for key, screen in asked.items():
            check(key, screen)
