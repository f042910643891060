"""The odds panel: the bids, the choices after a miss, and what is left in the pile."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from sheepwidgets.games.volle_wolle.odds import BidOdds, bid_table, bidder, choice_odds, roll_odds
from sheepwidgets.games.volle_wolle.rolling import CARDS_WON, LAST_ROLL
from sheepwidgets.games.volle_wolle.table.pieces import HEADS, WORDS
from sheepwidgets.games.volle_wolle.view import View
from sheepwidgets.scene import Child, Node, el, grid, icon, shared
from sheepwidgets.words import Mean, Probability, Text, Who, signed


def odds_panel(view: View) -> list[Child]:
    seat = bidder(view)
    if seat is not None:
        player = view.players[seat]
        rows = [(move.removeprefix("bid "), move, odds) for move, odds in bid_table(view).items()]
        about = WORDS("odds.bidding", who=Who(seat), bonus=signed(player.bonus), n=player.chips)
        return [
            el("p.small", about),
            _table(WORDS("odds.bid"), rows, 1, 0),
            _pile(view, opened=False),
        ]
    if view.acting is None or view.phase == "take":
        return [_pile(view, opened=True)]
    player = view.players[view.acting]
    about = WORDS("odds.rolling", who=Who(view.acting), bid=player.bid or 0, n=player.chips)
    if view.phase == "roll":
        table = _table(
            WORDS("odds.next"), [(WORDS("odds.roll"), "turn", roll_odds(view))], view.rolls + 1, view.rolls
        )
    else:
        choices = choice_odds(view)
        first = view.rolls + (not any(move.startswith("spend") for move in choices))
        table = _table(WORDS("odds.choice"), _named(view, choices), first, view.rolls)
    return [el("p.small", about), table, _pile(view, opened=True)]


def _named(view: View, choices: Mapping[str, BidOdds]) -> list[tuple[Text, str | None, BidOdds]]:
    faces = {f"d{sides}": face or 0 for sides, face in zip(view.dice, view.faces, strict=True)}
    named: list[tuple[Text, str | None, BidOdds]] = []
    for move, odds in choices.items():
        verb, _, what = move.partition(" ")
        name = WORDS(f"odds.{verb}", what=what, face=faces.get(what, 0))
        named.append((name, move if verb == "keep" else None, odds))
    return named


def _table(
    heading: Text, rows: Sequence[tuple[Text, str | None, BidOdds]], first_roll: int, rolled: int
) -> Node:
    rolls = range(first_roll, 4)
    headings = [heading, *(WORDS("odds.on_roll", n=roll) for roll in rolls), WORDS("odds.in_all")]
    body = [(name, *_chances(odds, about, rolls, rolled)) for name, about, odds in rows]
    return grid([*headings, WORDS("odds.cards")], body)


def _chances(odds: BidOdds, about: str | None, rolls: range, rolled: int) -> list[Node]:
    # The last roll wins one card or none, so both of its totals are a plain count of faces.
    success, cards = ("next roll", "next roll") if rolled + 1 == LAST_ROLL else ("success", "cards")
    return [
        *(
            _cell(Probability(odds.by_roll[roll - 1], why=about and _on_roll(about, roll, rolled)))
            for roll in rolls
        ),
        _meter(Probability(odds.success, why=about and f"{about} {success}")),
        _cell(Mean(odds.cards, why=about and f"{about} {cards}")),
    ]


@shared
def _cell(number: Probability | Mean) -> Node:
    return el("td", number)


@shared
def _meter(chance: Probability) -> Node:
    return el("td.meter", el("b", chance), style=f"--part:{float(chance.value):.3f}")


def _on_roll(about: str, roll: int, rolled: int) -> str:
    """The very next roll is a plain count of cases. Later ones depend on the dice that are kept."""
    return f"{about} next roll" if roll == rolled + 1 else f"{about} cards = {CARDS_WON[roll]}"


def _pile(view: View, *, opened: bool) -> Child:
    if not view.pile or (view.phase != "deal" and view.round == view.rounds):
        return el("p.small", WORDS("odds.empty_pile"))
    return _left(tuple(card.kind for card in view.pile), opened=opened)


@shared
def _left(kinds: tuple[str, ...], *, opened: bool) -> Node:
    counts = Counter(kinds)
    rows = [
        (
            (icon(symbol, 20), " ", WORDS(f"kind.{kind}")),
            counts[kind],
            Probability(Fraction(counts[kind], len(kinds)), why=f"next card is {kind}"),
        )
        for kind, symbol in HEADS.items()
    ]
    table = grid([WORDS(f"odds.{name}") for name in ("kind", "left", "next_card")], rows)
    return el("details", el("summary", WORDS("odds.pile", n=len(kinds))), table, open=opened)
