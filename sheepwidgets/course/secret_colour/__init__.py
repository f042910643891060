"""Lesson 11. What do a rival's tiles say of their secret colour? Total probability and Bayes's rule."""

from fractions import Fraction

import sheepwidgets as sw
from sheepwidgets.course.figures import percent
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.course.positions import black_against_red
from sheepwidgets.course.secret_colour.clues import Clue, variants
from sheepwidgets.games.wooly_bully.tiles import COLOURS
from sheepwidgets.present.match import Match
from sheepwidgets.probability import Event, Variable
from sheepwidgets.words import Probability, Whole

SUSPECTS = len(COLOURS) - 1
"""The pupil's own colour is ruled out."""
SIDES, OWN_FACES = 6, 3
"""Our model, not a rule of the game: a die picks each tile's colour. The other colours have one face each."""
OWN, OTHER = Fraction(OWN_FACES, SIDES), Fraction(1, SIDES)
TRIALS = 1000

_HANDS = (("t15", "t1", "t5", "t9"), ("t13", "t16", "t3", "t11"))
_TURNS = (
    ("t15b 0,1 r2", "t33"),
    ("t13b 1,0 r3", "t19"),
    ("t1a 0,2 r0", "t21"),
    ("t16b 0,-1 r0", "t7"),
    ("t5a -1,1 r0", "t37"),
    ("t3a 2,0 r0", "t39"),
)


def opening() -> Match:
    """The pupil is black. The rival has laid a red tile, a blue one, and a red one."""
    return black_against_red(_HANDS, _TURNS)


def lays(secret: Variable, colour: str) -> Event:
    """That one more tile of the rival's is of this colour."""
    tile: Event = secret.then(lambda own: sw.chance(OWN if own == colour else OTHER))
    return tile


def write(plan: Plan) -> None:
    lang = plan.lang
    red, blue, yellow, black = (plan.text(f"colour.{name}") for name in ("red", "blue", "yellow", "black"))
    secret = sw.spinner([red, blue, yellow])
    one_tile = Clue(Fraction(1, SUSPECTS), OWN, OTHER)
    is_red, red_tile = one_tile.events(plan, "rival")
    two_reds = lays(secret, red) & lays(secret, red)
    three_tiles = (two_reds & lays(secret, blue)).named(plan.text("three_tiles"))
    bluffer = Clue(one_tile.before, Fraction(2, 5), Fraction(1, 5))
    wolf = Clue(Fraction(1, 10), Fraction(4, 5), Fraction(1, 5))
    illness = Clue(Fraction(2, 100), Fraction(95, 100), Fraction(10, 100))

    plan.references(us="S-CP.3, S-CP.5, S-CP.8 (+), S-MD.7 (+)", england="P8, P9", france=plan.text("france"))
    _know(plan, one_tile)
    plan.know(
        after_two=Probability(sw.P(secret == red, given=two_reds), "fraction"),
        after_three=Probability(sw.P(secret == red, given=three_tiles), "fraction"),
        after_three_percent=percent(sw.P(secret == red, given=three_tiles)),
        **{f"test_{name}": value for name, value in illness.figures().items()},
    )

    plan.phase("play", 5)
    plan.say("rules")
    plan.table("game", opening)

    plan.phase("predict", 4)
    plan.say("model")
    plan.guess("any_red_tile", red_tile)
    plan.guess("red_after_a_tile", is_red, given=red_tile)

    plan.phase("experiment", 6)
    plan.say("bluff_in_pairs")
    plan.show("many_rivals", lambda: sw.Simulation(is_red, given=red_tile, plots=False, lang=lang))

    plan.phase("count", 9)
    plan.say("see_tree")
    plan.show("tree", lambda: sw.Tree(is_red, red_tile, lang=lang))
    plan.ask(bluffer.ask_tree(plan, "fill_tree", "rival"))

    plan.phase("explain", 5)
    plan.ask(Ask("turned_round", None))
    plan.say("summary", fold=True)

    plan.phase("practise", 11)
    plan.level("easier")
    plan.ask(bluffer.ask_seen(plan, "bluffer_tile", "rival"))
    plan.ask(bluffer.ask_cause(plan, "bluffer_colour", "rival"))
    plan.level("harder")
    rival_is_red = (secret == red).named(plan.text("rival.cause"))
    plan.ask(Ask("black_tile", rival_is_red, given=lays(secret, black).named(plan.text("a_black_tile"))))
    plan.ask(Ask("whole_story", rival_is_red, given=three_tiles))
    plan.ask(wolf.ask_cause(plan, "barking", "dog"))
    plan.level("leaving")
    plan.ask(illness.ask_cause(plan, "screening", "patient"))
    plan.say("base_rate", fold=True)
    plan.worksheet(*variants(plan))


def _know(plan: Plan, one_tile: Clue) -> None:
    games = SUSPECTS * SIDES
    plan.know(
        **{f"red_{name}": value for name, value in one_tile.figures(games).items()},
        colours=len(COLOURS),
        suspects=SUSPECTS,
        sides=SIDES,
        own_faces=OWN_FACES,
        trials=Whole(TRIALS),
        kept=round(TRIALS * one_tile.seen),
        kept_red=round(TRIALS * one_tile.before * one_tile.if_so),
        weight_red=OWN_FACES**2,
        weights=OWN_FACES**2 + OWN_FACES + 1,
    )
