"""Lesson 5, against listed hands and binomial coefficients."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import permutations, product
from math import comb, sqrt

import sheepwidgets as sw
from sheepwidgets.course.props.tiles import hole_to_fill
from tests.course.asking import each_language, figures_in, parts, right, sheet, words

IN_THE_BAG = 54
PATHS = ("ww", "wo", "ow", "oo")
BAGS = {
    "next_tile": (15, 4),
    "fill_tree": (8, 3),
    "exactly_one": (9, 2),
    "three_draws": (12, 4),
    "last_tiles": (10, 3),
}


def some_wolf(size, wolves, draws):
    return 1 - Fraction(comb(size - wolves, draws), comb(size, draws))


@cache
def hands(size, wolves, draws, *, replace=False):
    """Every ordered hand, counted by its pattern, such as "wo" for a wolf and then another tile."""
    bag = "w" * wolves + "o" * (size - wolves)
    return Counter(map("".join, product(bag, repeat=draws) if replace else permutations(bag, draws)))


def worked(key, size, wolves):
    """A question's answer, and the fractions of its solution in order."""
    draws = 3 if key == "three_draws" else 2
    listed, others = hands(size, wolves, draws), size - wolves
    cases = listed.total()
    wolf, other = f"{wolves}/{size}", f"{others}/{size}"
    second = [f"{n}/{size - 1}" for n in (wolves - 1, others, wolves, others - 1)]
    if key == "next_tile":
        return Fraction(listed["ww"], listed["ww"] + listed["wo"]), second[:1]
    if key == "fill_tree":
        paths = [f"{listed[path]}/{cases}" for path in PATHS]
        return list(map(Fraction, paths)), [wolf, other, *second, *paths]
    if key == "exactly_one":
        one = f"{listed['wo'] + listed['ow']}/{cases}"
        return Fraction(one), [wolf, second[1], other, second[2], one]
    misses = listed["o" * draws]
    path = [f"{others - gone}/{size - gone}" for gone in range(draws)]
    return some_wolf(size, wolves, draws), [*path, *[f"{misses}/{cases}"] * 2, f"{cases - misses}/{cases}"]


def answer_of(screen):
    task = screen.task
    if hasattr(task, "cells"):
        return [cell.answer for cell in task.cells if cell.name.startswith("path")]
    return Fraction(task.options[right(screen)[0]]) if hasattr(task, "options") else task.answer


@each_language
def test_each_key_and_solution_count_the_hands_on_screen_and_on_paper(lang):
    for screens in [parts(5, lang), *(sheet(5, seed, lang) for seed in range(10))]:
        for key in BAGS:
            screen = screens[key]
            size, wolves = map(int, re.findall(r"\d+", screen.text)[:2])
            assert (answer_of(screen), re.findall(r"\d+/\d+", screen.solution)) == worked(key, size, wolves)


def test_the_small_bag():
    pairs, put_back = hands(6, 2, 2), hands(6, 2, 2, replace=True)
    assert answer_of(parts(5)["put_back"]) == [Fraction(put_back[path], 36) for path in PATHS]
    said = words(5)
    assert (
        f"Of the {pairs.total()} cells, {pairs.total() - pairs['oo']} are lit, and {pairs['ww']} of" in said
    )
    assert "{}, {}, {} and {} cells".format(*(pairs[path] for path in PATHS)) in said


@each_language
def test_the_lesson_has_these_figures_and_no_others(lang):
    pairs, put_back = hands(6, 2, 2), hands(6, 2, 2, replace=True)
    small = ["2/6", "4/6", some_wolf(6, 2, 2), pairs.total(), pairs.total() - pairs["oo"]]
    small += [f"{n}/36" for n in (*put_back.values(), 36 - put_back["oo"])] + [1 - Fraction(4, 6) ** 2]
    chance, replaced = some_wolf(68, 4, 4), 1 - Fraction(64, 68) ** 4
    full = [68, chance, *(f"{64 - gone}/{68 - gone}" for gone in range(4)), "4/68", f"{4 * 4}/68"]
    full += [20, f"{20 * 4}/68", *(f"{float(each):.2%}" for each in (chance, replaced, 16 / 68))]
    full += [f"{float(100 * (chance - replaced)):.2f}", f"{196 * sqrt(chance * (1 - chance) / 1000):.1f}"]
    game = [IN_THE_BAG, f"{float(some_wolf(IN_THE_BAG, 4, 4)):.1%}"]
    questions = [figure for key, bag in BAGS.items() for figure in worked(key, *bag)[1]]
    questions += [15, 14, "4/15", "3/15", "4/14"]
    minutes_and_trials = [40, 1000]
    assert figures_in(words(5, lang)) == set(map(str, small + full + game + questions + minutes_and_trials))


def test_a_thousand_trials_nearly_always_fall_nearer_the_truth_than_the_doubled_chance():
    nearer = sum(comb(1000, k) * 3**k * 2 ** (1000 - k) for k in range(634))
    assert Fraction(nearer, 5**1000) > Fraction(98, 100)


def test_only_the_third_tile_fills_the_hole_and_a_wolf_would_spoil_the_red_field():
    match = hole_to_fill()
    view, game, state = match.view(0), match.rules, match.position.state
    drawn = {m: len(game.apply(state, 0, m).due) for m in match.legal_moves() if m.startswith("place")}
    best = f"place {view.hand[2].name}b 1,1 r2"
    assert [move for move, draws in drawn.items() if draws == 4] == [best]
    assert "V" in view.hand[2].b
    assert all(tile.kind == "ordinary" for seat in (0, 1) for tile in match.view(seat).hand)
    assert view.bag == IN_THE_BAG
    assert (match.view(1).players[1].colour, view.board[-1].seat, match.scores()) == ("red", 1, [0, 4])
    state = game.apply(state, 0, best)
    for tile in "t61", "t1", "t2", "t5":
        state = game.apply(state, "chance", f"draw 0 {tile}")
    assert "place t61a 2,-1 r0" in game.moves_out_of_turn(state, 0)
    assert game.scores(game.apply(state, 0, "place t61a 2,-1 r0"))[1] == 0


def test_the_small_bag_is_shown_with_the_pictures_of_its_tiles():
    grid = sw.lesson(5).show("all_pairs")
    assert repr(grid).endswith("18/30 = 3/5>")
    assert re.search(r'href="#[\w-]*face-wolf\b', grid.svg())


def test_putting_the_tile_back_is_named_in_the_leaving_question():
    assert parts(5)["last_tiles"].task.mark("51/100").slip == "with_replacement"
