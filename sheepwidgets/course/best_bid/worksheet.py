"""The worksheet's questions, from easy to hard."""

from random import Random

from sheepwidgets.course.best_bid import questions
from sheepwidgets.course.best_bid.laws import law_of, listed, mean_of, rounded, variable
from sheepwidgets.course.figures import figure
from sheepwidgets.course.plan import Ask, Plan, Variant


def variants(plan: Plan) -> list[Variant]:
    def at_least(luck: Random) -> Ask:
        return questions.at_least("at_least", luck.randint(14, 26), luck.randint(1, 2))

    def mean_cards(luck: Random) -> Ask:
        return questions.mean_cards("mean_cards", luck.randint(14, 26))

    def missing_chance(luck: Random) -> Ask:
        bid = luck.randint(15, 22)
        return questions.missing_chance("sheet_missing", bid, (bid + luck.randint(1, 4),), luck.randint(1, 3))

    def last_roll(luck: Random) -> Ask:
        need, bad = luck.randint(7, 10), luck.randint(2, 4)
        gain, loss = luck.randint(4, 7), luck.randint(2, 4)
        return questions.last_roll(plan, "last_roll", need=need, bad=bad, gain=gain, loss=loss)

    def empty_offer(luck: Random) -> Ask:
        low, high = sorted(luck.sample(range(15, 24), 2))
        return questions.empty_offer(plan, "rivals_tree", high, low)

    return [at_least, mean_cards, missing_chance, last_roll, empty_offer, two_bids]


def two_bids(luck: Random) -> Ask:
    """A bid under both rivals against one over both."""
    safe, rival = luck.randint(14, 16), luck.randint(17, 19)
    bold = rival + luck.randint(2, 3)
    under, over = (rounded(law_of(bid, (rival, rival + 1))) for bid in (safe, bold))
    figures = {
        "under": safe,
        "over": bold,
        "law_under": listed(under, "X"),
        "law_over": listed(over, "Y"),
        "mean_under": figure(mean_of(under)),
        "mean_over": figure(mean_of(over)),
        "gap": figure(mean_of(over) - mean_of(under)),
    }
    return Ask("sheet_two_bids", variable(over, "Y") - variable(under, "X"), figures=figures)
