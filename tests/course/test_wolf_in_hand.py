"""Lesson 5, against listed hands and binomial coefficients."""

import re
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import comb, prod, sqrt

import pytest

import sheepwidgets as sw
from sheepwidgets.course.lesson import plan_of
from sheepwidgets.course.wolf_in_hand import opening
from tests.course.asking import asked, task, thirty_different_sheets


@pytest.fixture(scope="module")
def plan():
    return plan_of(5, "en")


def some_wolf(size, wolves, draws):
    return 1 - Fraction(comb(size - wolves, draws), comb(size, draws))


def hands(size, wolves, draws, *, replace=False):
    """Every ordered hand, counted by its pattern, such as "wo" for a wolf and then another tile."""
    bag = "w" * wolves + "o" * (size - wolves)
    return Counter(map("".join, product(bag, repeat=draws) if replace else permutations(bag, draws)))


def multiplied(path):
    return prod(map(Fraction, path.split(" × ")))


def check_key(plan, ask, kind, *, replace=False):
    figures = ask.figures
    size, wolves, draws = figures["size"], figures["wolves"], figures["draws"]
    pairs, whole = hands(size, wolves, 2, replace=replace), hands(size, wolves, draws, replace=replace)
    cases, misses = whole.total(), whole["o" * draws]
    counts = {
        "pairs": pairs.total(),
        "two_wolves": pairs["ww"],
        "mixed": pairs["wo"],
        "two_others": pairs["oo"],
    }
    counts |= {
        "one_wolf": pairs["wo"] + pairs["ow"],
        "cases": cases,
        "misses": misses,
        "hits": cases - misses,
    }
    assert {name: figures[name] for name in counts} == counts
    assert multiplied(plan.voice.say(figures["no_wolf_path"])) == Fraction(misses, cases)
    assert figures["p_hit"].value == Fraction(cases - misses, cases)
    after_wolf = Fraction(pairs["ww"], pairs["ww"] + pairs["wo"])
    assert Fraction(figures["wolves_left"], figures["size_left"]) == after_wolf
    assert Fraction(figures["others_left"], figures["size_left"]) == Fraction(
        pairs["oo"], pairs["oo"] + pairs["ow"]
    )
    if kind == "tree":
        paths = [cell.answer for cell in task(ask).cells if cell.name.startswith("path")]
        assert paths == [Fraction(pairs[path], cases) for path in ("ww", "wo", "ow", "oo")]
    else:
        ways = {
            "two": pairs["ww"],
            "one": counts["one_wolf"],
            "some": cases - misses,
            "longer": cases - misses,
        }
        assert task(ask).answer == (after_wolf if kind == "next" else Fraction(ways[kind], cases))


def test_the_small_bag(plan):
    figures, pairs, put_back = plan.figures, hands(6, 2, 2), hands(6, 2, 2, replace=True)
    assert [figures[f"small_{name}"] for name in ("size", "wolves", "draws", "multiplied")] == [6, 2, 2, 4]
    assert figures["small_exact"].value == 1 - Fraction(pairs["oo"], 30) == Fraction(3, 5)
    assert figures["small_put_back"].value == 1 - Fraction(put_back["oo"], 36) == Fraction(5, 9)
    assert multiplied(plan.voice.say(figures["small_no_wolf_path"])) == Fraction(2, 5)
    blocks = [figures[f"small_{name}"] for name in ("cases", "hits", "two_wolves", "mixed", "two_others")]
    assert blocks == [pairs.total(), pairs.total() - pairs["oo"], pairs["ww"], pairs["wo"], pairs["oo"]]


def test_the_full_bag(plan):
    figures, chance, put_back = plan.figures, some_wolf(68, 4, 4), 1 - Fraction(64, 68) ** 4
    assert figures["full_exact"].value == chance == Fraction(179009, 814385)
    assert multiplied(plan.voice.say(figures["full_path"])) == 1 - chance
    assert figures["full_put_back"].value == 100 * put_back
    said = {"tiles": "68", "all_wolves": "4", "hand": "4", "full_percent": "21.98", "full_put_back": "21.53"}
    said |= {"multiplied": "16", "multiplied_percent": "23.53", "many": "20", "many_multiplied": "80"}
    said |= {"gap": f"{float(100 * (chance - put_back)):.2f}"}
    said |= {"margin": f"{196 * sqrt(chance * (1 - chance) / 1000):.1f}", "trials": "1,000"}
    assert {name: plan.voice.say(figures[name]) for name in said} == said


def test_a_thousand_trials_nearly_always_fall_nearer_the_truth_than_the_doubled_chance():
    nearer = sum(comb(1000, k) * 3**k * 2 ** (1000 - k) for k in range(634))
    assert Fraction(nearer, 5**1000) > Fraction(98, 100)


def test_only_the_third_tile_fills_the_hole_and_a_wolf_would_spoil_the_red_field(plan):
    match = opening()
    view, game, state = match.view(0), match.rules, match.position.state
    drawn = {m: len(game.apply(state, 0, m).due) for m in match.legal_moves() if m.startswith("place")}
    best = f"place {view.hand[2].name}b 1,1 r2"
    assert [move for move, draws in drawn.items() if draws == 4] == [best]
    assert "V" in view.hand[2].b
    assert all(tile.kind == "ordinary" for seat in (0, 1) for tile in match.view(seat).hand)
    assert plan.figures["in_the_bag"] == view.bag
    assert plan.figures["game_chance"].value == some_wolf(view.bag, 4, 4)
    assert (match.view(1).players[1].colour, view.board[-1].seat, match.scores()) == ("red", 1, [0, 4])
    state = game.apply(state, 0, best)
    for tile in "t61", "t1", "t2", "t5":
        state = game.apply(state, "chance", f"draw 0 {tile}")
    assert "place t61a 2,-1 r0" in game.moves_out_of_turn(state, 0)
    assert game.scores(game.apply(state, 0, "place t61a 2,-1 r0"))[1] == 0


@pytest.mark.parametrize(
    ("key", "kind"),
    [
        ("put_back", "tree"),
        ("fill_tree", "tree"),
        ("exactly_one", "one"),
        ("three_draws", "some"),
        ("last_tiles", "some"),
    ],
)
def test_each_key_counts_the_hands(plan, key, kind):
    check_key(plan, asked(plan, key), kind, replace=key == "put_back")


def test_after_a_wolf_the_bag_has_lost_a_wolf_and_a_tile(plan):
    ask, pairs = asked(plan, "next_tile"), hands(15, 4, 2)
    assert (ask.figures["size"], ask.figures["wolves"]) == (15, 4)
    for key, is_right in ask.question.items():
        option = Fraction(plan.wording(ask, f"options.{key}"))
        assert is_right == (option == Fraction(pairs["ww"], pairs["ww"] + pairs["wo"]))


def test_putting_the_tile_back_is_named_in_the_leaving_question(plan):
    assert sw.check_answer("51/100", asked(plan, "last_tiles").question).slip == "with_replacement"


def test_the_small_bag_is_shown_with_the_pictures_of_its_tiles():
    grid = sw.lesson(5).show("all_pairs")
    assert repr(grid).endswith("18/30 = 3/5>")
    assert re.search(r'href="#[\w-]*face-wolf\b', grid.svg())


def test_thirty_sheets_differ_and_their_keys_count_the_hands(plan):
    for asks in thirty_different_sheets(plan):
        for ask in asks:
            check_key(plan, ask, ask.id.removeprefix("sheet_"))
