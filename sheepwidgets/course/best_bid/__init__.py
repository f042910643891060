"""Lesson 8: random variables and expected value, from the choice of a bid."""

import sheepwidgets as sw
from sheepwidgets.course.best_bid import questions
from sheepwidgets.course.best_bid.laws import law_of, mean_of, products, rounded, variable
from sheepwidgets.course.best_bid.worksheet import variants
from sheepwidgets.course.figures import figure, percent
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.course.positions import position
from sheepwidgets.course.wool_positions import OFFER, PLAYERS, about_to_bid
from sheepwidgets.games.volle_wolle.bidding import HIGHEST_BID, LOWEST_BID
from sheepwidgets.games.volle_wolle.rolling import CARDS_WON
from sheepwidgets.present.match import Match
from sheepwidgets.probability import Variable
from sheepwidgets.words import Joined, Listed

RIVALS = HIGH, LOW = 19, 17
SAFE, MIDDLE, BOLD = LOWEST_BID, 20, HIGHEST_BID


def opening() -> Match:
    """The pupil sits last, so that the rivals' bids are already made, and win any tie (W7)."""
    events = [*map(str, about_to_bid().history), *(f"{seat}: bid {bid}" for seat, bid in enumerate(RIVALS))]
    return position("volle-wolle", PLAYERS, events, options={"rounds": 2}, pupil=PLAYERS - 1)


def write(plan: Plan) -> None:
    lang = plan.lang
    england = plan.text("england", topics="P2, P8")
    plan.references(us="S-MD.1, S-MD.2, S-MD.3, S-MD.5 (+)", england=england, france="première")
    _know(plan)

    def cards(bid: int, *, exact: bool = True) -> Variable:
        law = law_of(bid, RIVALS)
        return variable(law if exact else rounded(law), plan.text("name.cards", bid=bid))

    plan.phase("play", 5)
    plan.say("rules")
    plan.table("game", opening)

    plan.phase("predict", 4)
    plan.say("many_rounds")
    plan.guess("guess_first", cards(MIDDLE), "mean")
    plan.guess("guess_last", cards(SAFE), "mean")

    plan.phase("experiment", 6)
    plan.say("real_dice")
    plan.tally("results", cards(MIDDLE))
    plan.say("simulate")
    plan.show("simulation", lambda: sw.Simulation(cards(SAFE), plots=False, lang=lang))

    plan.phase("count", 10)
    plan.say("weigh")
    plan.ask(questions.mean_cards("mean_cards", 22))
    plan.say("compare")
    compared = [cards(bid, exact=False) for bid in (MIDDLE, SAFE, BOLD)]
    plan.show("three_bids", lambda: sw.OddsTable(*compared, lang=lang))
    plan.say("rivals")
    plan.ask(questions.empty_offer(plan, "rivals_tree", HIGH, LOW))

    plan.phase("explain", 5)
    plan.ask(Ask("safest", None))
    plan.say("summary", fold=True)

    plan.phase("practise", 10)
    plan.level("easier")
    plan.ask(questions.at_least("at_least", 23, 2))
    plan.ask(Ask("meaning", {"likeliest": False, "next": False, "long_run": True, "rounds": False}))
    plan.level("harder")
    plan.ask(questions.short_offer("short_offer", 21, 2))
    plan.ask(questions.last_roll(plan, "last_roll", need=9, bad=3, gain=7, loss=4))
    plan.level("leaving")
    plan.ask(questions.missing_chance("between_rivals", LOW + 1, RIVALS, 3))

    plan.worksheet(*variants(plan))


def _know(plan: Plan) -> None:
    exact = law_of(MIDDLE)
    law = rounded(exact)
    plan.know(
        first=CARDS_WON[1],
        second=CARDS_WON[2],
        third=CARDS_WON[3],
        offer=len(OFFER),
        high=HIGH,
        low=LOW,
        safe=SAFE,
        above_safe=SAFE + 1,
        middle=MIDDLE,
        bold=BOLD,
        turns=4,
        rounds=100,
        values=Joined(list(law), " | "),
        chances=Joined([figure(p) for p in law.values()], " | "),
        counts=Joined([Joined([cards, "×", int(100 * p)]) for cards, p in law.items()], " + "),
        in_all=int(100 * mean_of(law)),
        middle_products=products(law),
        middle_rounded=figure(mean_of(law)),
        middle_law=Listed([percent(p) for p in exact.values()]),
        safe_nothing=percent(law_of(SAFE, RIVALS)[0]),
        safe_alone=figure(mean_of(law_of(SAFE)), 3),
    )
    for name, bid in {"safe": SAFE, "middle": MIDDLE, "bold": BOLD}.items():
        made, mean = 1 - law_of(bid)[0], mean_of(law_of(bid, RIVALS))
        plan.know(**{f"{name}_made": percent(made), f"{name}_mean": figure(mean, 3)})
