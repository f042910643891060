"""Lesson 5: draws without replacement, trees and "at least one", with the wolves of La Guerre des moutons."""

from fractions import Fraction
from math import sqrt

import sheepwidgets as sw
from sheepwidgets.course.figures import figure, percent
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.course.positions import black_against_red
from sheepwidgets.course.tile_fits.bags import all_tiles, pictured
from sheepwidgets.course.wolf_in_hand.bags import Draws
from sheepwidgets.course.wolf_in_hand.worksheet import variants
from sheepwidgets.games.wooly_bully.odds import MOST_DRAWS
from sheepwidgets.games.wooly_bully.state import STARTING_HAND
from sheepwidgets.present.match import Match
from sheepwidgets.probability import Event
from sheepwidgets.words import Probability, Text, Whole

_SMALL_WOLVES, _SMALL_OTHERS = ("t61", "t62"), ("t57", "t58", "t59", "t60")
_SMALL_FIGURES = (
    "size",
    "wolves",
    "draws",
    "cases",
    "hits",
    "two_wolves",
    "mixed",
    "two_others",
    "no_wolf_path",
)
_TRIALS, _MANY_DRAWS = 1000, 20
_HANDS = (("t41", "t25", "t17", "t9"), ("t30", "t4", "t29", "t3"))
_TURNS = (
    ("t41b 0,1 r2", "t33"),
    ("t30b 1,0 r3", "t13"),
    ("t25a 0,2 r0", "t19"),
    ("t4b 2,0 r2", "t27"),
    ("t17a 1,2 r3", "t46"),
    ("t29a 2,1 r3", "t39"),
)


def opening() -> Match:
    """A closed red field lies by a forest. One of the pupil's tiles fits a hole, which earns four draws."""
    return black_against_red(_HANDS, _TURNS)


def write(plan: Plan) -> None:
    lang, tiles = plan.lang, all_tiles()
    wolves = sum(tile.kind == "wolf" for tile in tiles)
    real = Draws(plan, len(tiles), wolves, STARTING_HAND)
    small = Draws(plan, len(_SMALL_WOLVES + _SMALL_OTHERS), len(_SMALL_WOLVES), 2)
    small_put_back = Draws(plan, small.size, small.wolves, small.draws, replace=True)
    plan.references(us="S-CP.8 (+)", england="P8", france="seconde")
    _know(plan, real, small, small_put_back)

    plan.phase("play", 5)
    plan.say("rules")
    plan.table("game", opening)

    plan.phase("predict", 3)
    plan.say("two_bags")
    plan.guess("small_bag", small.some_wolf())
    plan.guess("full_bag", real.some_wolf())

    plan.phase("experiment", 7)
    plan.say("draw_slips")
    plan.tally("slips", small.count)
    plan.say("draw_many")
    plan.show("draws", lambda: sw.Simulation(_with_real_tiles(plan), plots=False, lang=lang))

    plan.phase("count", 9)
    plan.say("see_pairs")
    plan.show("all_pairs", lambda: sw.OutcomeGrid(_with_real_tiles(plan), lang=lang))
    plan.say("see_tree")
    plan.show("small_tree", lambda: sw.Tree(small.hand, lang=lang))
    plan.ask(small_put_back.ask_tree("put_back"))
    plan.say("see_full_tree")
    plan.show("full_tree", lambda: sw.Tree(real.some_wolf(), lang=lang))

    plan.phase("explain", 5)
    plan.ask(Ask("find_mistake", None))
    plan.say("summary", fold=True)

    plan.phase("practise", 11)
    plan.level("easier")
    plan.ask(_next_tile(Draws(plan, 15, wolves, 2)))
    plan.ask(Draws(plan, 8, 3, 2).ask_tree("fill_tree"))
    plan.level("harder")
    plan.ask(Draws(plan, 9, 2, 2).ask_exactly("exactly_one", 1))
    plan.ask(Draws(plan, 12, wolves, 3).ask_some("three_draws"))
    plan.level("leaving")
    plan.ask(Draws(plan, 10, 3, 2).ask_some("last_tiles"))
    plan.worksheet(*variants(plan, wolves))


def _know(plan: Plan, real: Draws, small: Draws, small_put_back: Draws) -> None:
    real_put_back = Draws(plan, real.size, real.wolves, real.draws, replace=True)
    chance, chance_put_back = sw.P(real.some_wolf()), sw.P(real_put_back.some_wolf())
    in_the_bag = real.size - sum(map(len, _HANDS)) - len(_TURNS)
    counts = small.figures()
    plan.know(**{f"small_{name}": counts[name] for name in _SMALL_FIGURES})
    plan.know(
        tiles=real.size,
        all_wolves=real.wolves,
        hand=real.draws,
        full_path=real.figures()["no_wolf_path"],
        full_exact=Probability(chance),
        full_percent=_percent(chance),
        full_put_back=_percent(chance_put_back),
        small_exact=Probability(sw.P(small.some_wolf())),
        small_put_back=Probability(sw.P(small_put_back.some_wolf())),
        small_multiplied=small.draws * small.wolves,
        multiplied=real.draws * real.wolves,
        multiplied_percent=_percent(Fraction(real.draws * real.wolves, real.size)),
        many=_MANY_DRAWS,
        many_multiplied=_MANY_DRAWS * real.wolves,
        trials=Whole(_TRIALS),
        gap=_percent(chance - chance_put_back),
        margin=figure(Fraction(196 * sqrt(chance * (1 - chance) / _TRIALS)), 1),
        in_the_bag=in_the_bag,
        game_chance=percent(sw.P(Draws(plan, in_the_bag, real.wolves, MOST_DRAWS).some_wolf())),
        repeats=5,
    )


def _percent(chance: Fraction) -> Text:
    """To two places, since one would hardly tell the two ways of drawing apart."""
    return figure(100 * chance)


def _with_real_tiles(plan: Plan) -> Event:
    count = pictured(_SMALL_WOLVES + _SMALL_OTHERS, 2).count(set(_SMALL_WOLVES))
    return (count.named(plan.text("name.count")) >= 1).named(plan.text("name.some_wolf"))


def _next_tile(draws: Draws) -> Ask:
    """Each wrong option forgets that the bag has lost a wolf, or a tile, or both."""
    wolves, size = draws.wolves, draws.size
    chance = sw.P(draws.hand[1] == draws.wolf, given=draws.hand[0] == draws.wolf)
    options = {
        "same_bag": Fraction(wolves, size),
        "fewer_wolves": Fraction(wolves - 1, size),
        "fewer_tiles": Fraction(wolves, size - 1),
        "fewer_of_both": Fraction(wolves - 1, size - 1),
    }
    return Ask("next_tile", {key: value == chance for key, value in options.items()}, figures=draws.figures())
