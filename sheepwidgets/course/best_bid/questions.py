"""The questions that the lesson and its worksheets share.

Each is marked against the rounded law that it prints, so that right working always gets the key's answer.
"""

from fractions import Fraction

from sheepwidgets.course.best_bid.laws import Law, law_of, listed, mean_of, products, rounded, variable
from sheepwidgets.course.figures import figure
from sheepwidgets.course.plan import Ask, Plan
from sheepwidgets.course.wool_positions import DICE, OFFER
from sheepwidgets.probability import dice
from sheepwidgets.words import Joined, Text


def working(law: Law) -> dict[str, Text]:
    return {"law": listed(law), "products": products(law), "mean": figure(mean_of(law))}


def at_least(key: str, bid: int, least: int) -> Ask:
    law = rounded(law_of(bid))
    terms = [p for cards, p in law.items() if cards >= least]
    figures = {"terms": Joined([figure(p) for p in terms], " + "), "sum": figure(sum(terms, Fraction(0)))}
    return Ask(
        key, variable(law, "X") >= least, figures={"bid": bid, "least": least, **working(law), **figures}
    )


def mean_cards(key: str, bid: int) -> Ask:
    law = rounded(law_of(bid))
    return Ask(key, variable(law, "X"), figures={"bid": bid, **working(law)})


def missing_chance(key: str, bid: int, rivals: tuple[int, ...], hidden: int) -> Ask:
    law = rounded(law_of(bid, rivals))
    known = listed({cards: p for cards, p in law.items() if cards != hidden})
    figures = {"bid": bid, "known": known, "hidden": hidden, "missing": figure(law[hidden])}
    return Ask(key, variable(law, "X"), figures={**figures, **working(law)})


def short_offer(key: str, bid: int, left: int) -> Ask:
    law = rounded(law_of(bid))
    taken = {cards: p for cards, p in law.items() if cards < left}
    taken[left] = 1 - sum(taken.values(), Fraction(0))
    figures = {"bid": bid, "left": left, "earned": listed(law), "merged": figure(taken[left])}
    return Ask(key, variable(taken, "Y"), figures={**figures, **working(taken)})


def empty_offer(plan: Plan, key: str, high: int, low: int) -> Ask:
    """A tree of what two rivals earn. Its paths end once it is known whether a card is left."""
    one, other = rounded(law_of(high)), rounded(law_of(low))
    a = variable(one, plan.text("name.rival", letter="A", bid=high))
    b = variable(other, plan.text("name.rival", letter="B", bid=low))
    paths = [
        (p, sum((q for more, q in other.items() if cards + more >= len(OFFER)), Fraction(0)))
        for cards, p in one.items()
        if cards
    ]
    figures = {
        "one": high,
        "other": low,
        "law_one": listed(one, "A"),
        "law_other": listed(other, "B"),
        "paths": Joined([Joined([figure(p), "×", figure(q)]) for p, q in paths], " + "),
        "empty": figure(sum((p * q for p, q in paths), Fraction(0)), 4),
    }
    return Ask(key, a + b >= len(OFFER), ask="tree", figures=figures)


def last_roll(plan: Plan, key: str, *, need: int, bad: int, gain: int, loss: int) -> Ask:
    """The largest die wins a sheep from `need` up, and brings a black one up to `bad`."""
    sides = DICE[-1]

    def points(face: int) -> int:
        return gain if face >= need else -loss if face <= bad else 0

    wins = sides - need + 1
    figures = {"sides": sides, "need": need, "bad": bad, "gain": gain, "loss": loss, "wins": wins}
    steps = {"others": sides - wins - bad, "net": gain * wins - loss * bad}
    score = dice([sides]).total.map(points).named(plan.text("name.points"))
    return Ask(key, score, figures={**figures, **steps})
