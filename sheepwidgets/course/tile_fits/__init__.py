"""Lesson 4: not, and, or, with Venn diagrams of the tiles of La Guerre des moutons."""

import sheepwidgets as sw
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.course.positions import position
from sheepwidgets.course.tile_fits.bags import Bag, all_tiles, regions
from sheepwidgets.course.tile_fits.worksheet import variants
from sheepwidgets.present.match import Match
from sheepwidgets.probability import Variable
from sheepwidgets.words import Whole

_CORNER = ".KV."
"""What the cell above the village square needs in the opening: black to the east, village to the south."""
_OPENING = (
    "chance: colour 0 black",
    "chance: colour 1 red",
    *(f"chance: draw 0 {tile}" for tile in ("t32", "t5", "t15", "t42")),
    *(f"chance: draw 1 {tile}" for tile in ("t17", "t3", "t13", "t27")),
    "0: place t32b 1,0 r2",
    "chance: draw 0 t8",
    "1: place t17a 1,1 r2",
    "chance: draw 1 t39",
)


def opening() -> Match:
    """Three of the pupil's tiles have village and black. Two of them fit the corner, and one closes it."""
    return position("wooly-bully", 2, _OPENING)


def write(plan: Plan) -> None:
    lang, bag = plan.lang, Bag(plan)
    village, black = bag.has("village"), bag.has("black")
    counts = bag.figures("village", "black")
    plan.references(us="S-CP.1, S-CP.7", england="P4, P6", france="3e, seconde")
    plan.know(
        tiles=counts["size"],
        village=counts["a"],
        black=counts["b"],
        no_village=counts["not_a"],
        village_only=counts["only_a"],
        black_only=counts["only_b"],
        overlap=counts["both"],
        union=counts["either"],
        outside=counts["neither"],
        sum=counts["added"],
        chance=counts["p_either"],
        trials=Whole(1000),
    )

    plan.phase("play", 5)
    plan.say("rules")
    plan.table("game", opening)

    plan.phase("predict", 3)
    plan.say("full_bag")
    plan.guess("village_or_black", (village | black).named(plan.text("either_name")))

    plan.phase("experiment", 5)
    plan.say("draw_many")
    plan.show("draws", lambda: sw.Simulation(_sorted_tile(plan, bag), plots=False, lang=lang))

    plan.phase("count", 9)
    plan.say("see_tiles")
    plan.show("all_tiles", lambda: sw.OutcomeGrid(village, lang=lang))
    plan.say("see_venn")
    plan.show("venn", lambda: sw.TwoWayTable(village, black, view="venn", lang=lang))
    plan.say("your_turn")
    pair = bag.has("forest"), bag.has("red")
    plan.ask(Ask("fill_venn", pair, ask="venn", figures=bag.figures("forest", "red")))

    plan.phase("explain", 6)
    plan.ask(Ask("find_mistake", None))
    plan.say("summary", fold=True)

    plan.phase("practise", 12)
    _practise(plan, bag)
    plan.worksheet(*variants(plan))


def _sorted_tile(plan: Plan, bag: Bag) -> Variable:
    labels = [plan.text(f"region.{name}") for name in ("village", "both", "black", "neither")]
    places = zip(labels, regions("village", "black"), strict=True)
    label_of = {tile.name: label for label, region in places for tile in region}
    return bag.drawn.map(label_of.__getitem__).named(plan.text("region.name"))


def _practise(plan: Plan, bag: Bag) -> None:
    plan.level("easier")
    plan.ask(Ask("no_yellow", ~bag.has("yellow"), figures=bag.figures("yellow", "village")))
    plan.ask(
        Ask("village_or_wolf", bag.has("village") | bag.has("wolf"), figures=bag.figures("village", "wolf"))
    )
    pairs = ("village", "red"), ("forest", "wolf"), ("wolf", "hunter"), ("blue", "yellow")
    plan.ask(Ask("when_to_add", {f"{a}_{b}": sw.P(bag.has(a) & bag.has(b)) == 0 for a, b in pairs}))

    plan.level("harder")
    either = bag.has("red") | bag.has("blue")
    plan.ask(Ask("red_or_blue", either, figures=bag.figures("red", "blue")))
    late = _late_bag(plan, "forest", "yellow", (7, 5, 11, 2))
    both = late.has("forest") & late.has("yellow")
    plan.ask(Ask("find_overlap", both, ask="count", figures=late.figures("forest", "yellow")))
    village, black = bag.has("village"), bag.has("black")
    fitting = [tile.name for tile in all_tiles() if _CORNER in tile.fits]
    fit, overlap, union = map(sw.P, (bag.drawn.is_in(fitting), village & black, village | black))
    claims = {"overlap": fit == overlap, "fewer": fit < overlap, "union": fit == union}
    plan.ask(Ask("corner_cell", claims, figures={"fit": len(fitting)}))

    plan.level("leaving")
    last = _late_bag(plan, "village", "red", (2, 4, 6, 8))
    plan.ask(Ask("last_tiles", last.has("village") | last.has("red"), figures=last.figures("village", "red")))


def _late_bag(plan: Plan, a: str, b: str, sizes: tuple[int, int, int, int]) -> Bag:
    """Real tiles: so many with only a, with both, with only b, and with neither."""
    return Bag(
        plan, [tile for region, size in zip(regions(a, b), sizes, strict=True) for tile in region[:size]]
    )
