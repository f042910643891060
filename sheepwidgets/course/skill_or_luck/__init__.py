"""Lesson 10. Is my strategy better, or was I lucky? The binomial law and sampling error."""

from fractions import Fraction
from math import comb, isqrt

import sheepwidgets as sw
from sheepwidgets.course.figures import percent
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.course.skill_or_luck import worksheet
from sheepwidgets.course.skill_or_luck.binomial import (
    EVEN,
    RARE,
    by_luck,
    convincing,
    series,
    tail_working,
    whole_percent,
    wins_in,
)
from sheepwidgets.course.skill_or_luck.twins import twins_play
from sheepwidgets.course.wool_positions import after_bid, rolled
from sheepwidgets.present.match import Match
from sheepwidgets.words import Probability, Text, Whole

BID = 22
D8, D10, D12 = 8, 2, 9
GAMES, WON = 10, 7
MANY_GAMES = 400
TREE_GAMES = 3
LONGER_GAMES, LONGER_WON = 12, 9
SIMULATED_TRIALS = 1000
RECORDS = {"perfect": (3, 3), "long": (240, 400), "short": (8, 10), "close": (53, 100)}
"""Wins and games."""
IDEAS = 20


def which_die() -> Match:
    return after_bid(BID, [rolled({8: D8, 10: D10, 12: D12})])


def write(plan: Plan) -> None:
    wins = wins_in(plan, GAMES)
    as_good = (wins >= WON).named(plan.text("at_least", k=WON, n=GAMES))

    plan.references(us="S-IC.2, S-IC.5", england=plan.text("beyond_gcse"), france="terminale")
    _know_the_opening(plan)
    _know_the_series(plan)

    plan.phase("play", 5)
    plan.say("choose")
    plan.table("one_try", which_die)
    plan.say("compare")

    plan.phase("predict", 3)
    plan.say("two_bots")
    plan.show("short_tournament", lambda: twins_play(plan, GAMES))
    plan.guess("between_equals", as_good)

    plan.phase("experiment", 8)
    plan.say("coins")
    plan.tally("coin_wins", wins)
    plan.say("many_series")
    plan.show("simulated_series", lambda: sw.Simulation(as_good, lang=plan.lang))
    plan.say("play_on")
    plan.show("long_tournament", lambda: twins_play(plan, MANY_GAMES))

    plan.phase("count", 8)
    plan.ask(Ask("short_series", series(plan, 2), ask="tree"))
    plan.say("paths")
    plan.say("whole_law")
    plan.show("law_of_wins", lambda: sw.OddsTable(wins >= WON, lang=plan.lang))
    plan.ask(Ask("count_series", wins_in(plan, LONGER_GAMES) == LONGER_WON, ask="count"))

    plan.phase("explain", 6)
    plan.ask(Ask("the_claim", None))
    plan.say("summary", fold=True)

    plan.phase("practise", 10)
    _practise(plan)
    plan.worksheet(*worksheet.variants(plan))


def _know_the_opening(plan: Plan) -> None:
    odds = which_die().odds(0)
    # An event's mean is its probability.
    better, worse = (sw.E(odds[f"keep {die} success"]) for die in ("d8", "d12"))
    plan.know(
        bid=BID,
        on_d8=D8,
        on_d10=D10,
        on_d12=D12,
        rolled=D8 + D10 + D12,
        keep_d8=percent(better),
        keep_d12=percent(worse),
        upset=percent(worse * (1 - better)),
    )


def _know_the_series(plan: Plan) -> None:
    enough = convincing(GAMES)
    plan.know(
        lucky_bot=plan.words("lucky_bot"),
        other_bot=plan.words("other_bot"),
        games=GAMES,
        won=WON,
        even=Probability(EVEN),
        two_games=Probability(EVEN**2),
        series=2**GAMES,
        exactly=comb(GAMES, WON),
        longer_games=LONGER_GAMES,
        longer_won=LONGER_WON,
        longer_ways=comb(LONGER_GAMES, LONGER_WON),
        tail_terms=tail_working(WON, GAMES)["terms"],
        tail_ways=tail_working(WON, GAMES)["ways"],
        tail=Probability(by_luck(WON, GAMES)),
        tail_percent=percent(by_luck(WON, GAMES)),
        either=percent(2 * by_luck(WON, GAMES)),
        rare=whole_percent(RARE),
        usual=whole_percent(1 - RARE),
        enough=enough,
        enough_percent=percent(by_luck(enough, GAMES)),
        nearly=enough - 1,
        nearly_percent=percent(by_luck(enough - 1, GAMES)),
        many=MANY_GAMES,
        margin_rule="1/√n",
        many_margin=whole_percent(Fraction(1, isqrt(MANY_GAMES))),
        margin=round(100 / GAMES**0.5),
        simulated=Whole(SIMULATED_TRIALS),
        tree_games=TREE_GAMES,
        tree_paths=2**TREE_GAMES,
        tree_wins=TREE_GAMES - 1,
        tree_ways=comb(TREE_GAMES, TREE_GAMES - 1),
    )


def _practise(plan: Plan) -> None:
    plan.level("easier")
    plan.ask(worksheet.at_least_one(plan, "one_win", 4))
    plan.ask(Ask("meaning", {"are_equal": False, "is_better": False, "if_equal": True, "proved": False}))

    plan.level("harder")
    best = min(RECORDS.values(), key=lambda record: by_luck(*record))
    figures: dict[str, Text] = {}
    for key, (won, games) in RECORDS.items():
        figures |= {f"{key}_won": won, f"{key}_games": games, f"{key}_luck": percent(by_luck(won, games))}
    plan.ask(Ask("evidence", {key: record == best for key, record in RECORDS.items()}, figures=figures))
    plan.ask(worksheet.better_player_loses(plan, "real_edge", 5, Fraction(3, 5)))
    plan.ask(worksheet.one_of_many(plan, "many_ideas", IDEAS, convincing(GAMES), GAMES))

    plan.level("leaving")
    plan.ask(worksheet.at_least(plan, "new_series", 5, 6))
