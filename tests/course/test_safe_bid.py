"""Lesson 1's figures, against faces counted one by one."""

import re
from fractions import Fraction
from math import comb

import pytest

from tests.course.asking import each_language, figures_in, parts, right, sheet, words


def ways(sides, need):
    return sum(face >= need for face in range(1, sides + 1))


def chance(sides, need):
    return Fraction(ways(sides, need), sides)


def numbers_in(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def chances_by_move(match):
    view, found = match.view(0), {}
    for move, kept, sides in (("keep d10", view.faces[1], 12), ("keep d12", view.faces[2], 10)):
        found[move] = chance(sides, view.players[0].bid - view.faces[0] - kept)
    assert match.legal_moves() == list(found) and view.rolls == 2
    return found


def best_moves(screen):
    return [str(way[-1].event).removeprefix("0: ") for way in screen.task.best]


def written(favourable, whole):
    share = Fraction(favourable, whole)
    return {f"{favourable}/{whole}", str(share), f"{float(share):.1%}"}


def test_the_table_opens_as_the_prose_says():
    match = parts(1)["game"].match
    view = match.view(0)
    you = view.players[0]
    assert (you.bid, you.chips, you.bonus, view.faces, view.kept) == (20, 0, 0, (6, 5, 5), (8,))
    assert chances_by_move(match) == {"keep d10": Fraction(1, 3), "keep d12": Fraction(1, 5)}


@each_language
def test_the_lesson_has_these_figures_and_no_others(lang):
    need = 20 - 6 - 5
    given = {"20", "15", "25", "22", "31", "18", "1000", "40", "0%", "50%", "100%"}
    scale = {str(chance(12, 7)), str(min(need for need in range(1, 20) if not ways(12, need)))}
    shares = written(ways(12, need), 12) | written(ways(10, need), 10) | written(ways(20, 15), 20)
    counted = {
        f"{ways(12, need)}/{12 - ways(12, need)}",
        f"{10 - ways(10, need)}/10",
        f"{ways(8, 6)}/8",
        f"{12 - ways(12, 22 - 7 - 9)}/12",
        f"8/{31 + 8 + 1}",
        f"{ways(12, 18 - 5 - 3)}/12",
        f"{ways(10, 18 - 5 - 7)}/10",
    }
    d20 = set(map(str, range(15, 21)))
    assert figures_in(words(1, lang)) == given | scale | shares | counted | d20


def test_most_pairs_win_under_half_of_their_twenty_rolls():
    assert sum(comb(20, wins) * 2 ** (20 - wins) for wins in range(10)) > 0.9 * 3**20


@each_language
def test_the_answers(lang):
    asked = parts(1, lang)
    assert {key: asked[key].task.answer for key in ("small_die", "miss", "next_card", "new_die")} == {
        "small_die": chance(8, 6),
        "miss": 1 - chance(12, 22 - 7 - 9),
        "next_card": Fraction(8, 31 + 8 + 1),
        "new_die": chance(20, 15),
    }
    assert [cell.answer for cell in asked["other_die"].task.cells] == [chance(10, 9), 1 - chance(10, 9)]
    assert "d12" in asked["which_die"].task.right[0]
    certain = max(bid for bid in range(14, 27) if chance(10, bid - 15) == 1)
    assert asked["safe_bid"].task.right == [str(certain)]
    assert chance(12, 18 - 5 - 3) < chance(10, 18 - 5 - 7)
    assert best_moves(asked["last_choice"]) == ["keep d12"]


@each_language
@pytest.mark.parametrize("seed", range(8))
def test_a_worksheet_is_answered_from_its_own_words(seed, lang):
    tree, safest, die, miss, card, position = sheet(1, seed, lang).values()

    def check(screen, favourable, whole):
        assert screen.task.answer == Fraction(favourable, whole) != Fraction(1, 2)
        assert screen.solution.endswith(f" {favourable}/{whole}.")

    sides, need = numbers_in(die.text)
    check(die, ways(sides, need), sides)
    sides, need = numbers_in(tree.text)
    assert [cell.answer for cell in tree.task.cells] == [chance(sides, need), 1 - chance(sides, need)]
    sheep, dogs, bone = numbers_in(card.text)
    check(card, dogs, sheep + dogs + bone)
    bid, _, first, second, sides = numbers_in(miss.text)
    assert 14 <= bid <= 26
    check(miss, sum(first + second + face < bid for face in range(1, sides + 1)), sides)

    rolls = [numbers_in(option)[::-1] for option in safest.task.options]
    chances = [chance(*roll) for roll in rolls]
    assert len(set(chances)) == 3 and right(safest) == [chances.index(max(chances))]
    assert all(f"{ways(*roll)}/{roll[0]}" in safest.solution for roll in rolls)

    bid, d8, _, _, d10, _, d12 = numbers_in(position.text)
    chances = {10: chance(12, bid - d8 - d10), 12: chance(10, bid - d8 - d12)}
    keep = max(chances, key=chances.get)
    assert 0 < min(chances.values()) < chances[keep] < 1 and best_moves(position) == [f"keep d{keep}"]
    assert f"{chances[10] * 12}/12" in position.solution and f"{chances[12] * 10}/10" in position.solution
    assert position.solution.endswith(f"d{keep}.")
