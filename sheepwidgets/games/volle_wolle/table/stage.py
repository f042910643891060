"""The middle of the felt, where the present step is played: bidding, rolling, or entering real dice."""

from fractions import Fraction

from sheepwidgets.games.volle_wolle.odds import bid_table, choice_odds
from sheepwidgets.games.volle_wolle.rolling import loose_dice
from sheepwidgets.games.volle_wolle.table.pieces import WORDS, card_figure, card_label, die_figure
from sheepwidgets.games.volle_wolle.view import View
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Child, Node, aloud, el, icon, move_button, piece
from sheepwidgets.words import Joined, Probability, Text, signed


def stage(sight: Sight[View]) -> Node:
    view = sight.view
    content: Child
    if sight.outcomes:
        content = _card_entry(view) if view.phase == "deal" else _dice_entry(view)
    elif view.phase == "bid" and sight.moves:
        content = _bids(sight)
    elif view.acting is not None and view.taking != "rest":
        content = _attempt(sight, view.acting)
    else:
        content = [die_figure(sides, sides, "idle") for sides in view.dice]
    reminder = _dog_reminder(sight)
    return el(
        "div.row.stage" + ".reminding" * bool(reminder), content, reminder, data_group=True, key="stage"
    )


def _dog_reminder(sight: Sight[View]) -> Child:
    """Why a white sheep may be shown as gaining nothing (W19)."""
    view = sight.view
    if view.phase != "take" or not sight.moves or view.acting is None or view.players[view.acting].dogs:
        return None
    return any(card.kind == "white" for card in view.offer) and el("p.small.legend", WORDS("stage.no_dog"))


def _chance(sight: Sight[View], chance: Fraction) -> Child:
    return sight.odds and [aloud(WORDS("stage.chance")), el("span.small", Probability(chance))]


def _bids(sight: Sight[View]) -> list[Child]:
    buttons = []
    for move, odds in bid_table(sight.view).items():
        bid = move.removeprefix("bid ")
        buttons.append(
            move_button(
                move,
                aloud(WORDS("stage.bid")),
                el("span.big", bid),
                _chance(sight, odds.success),
                look="action.stack",
                data_tip=WORDS("tip.plus") if bid.endswith("+") else None,
                data_first=bid == "20",
            )
        )
    return [el("div.row.bids", buttons), sight.odds and el("p.small.legend", WORDS("stage.legend"))]


def _attempt(sight: Sight[View], seat: int) -> list[Child]:
    view = sight.view
    odds = {move: each.success for move, each in choice_odds(view).items()}
    dice = [
        _die(sight, sides, face, odds.get(f"keep d{sides}"))
        for sides, face in zip(view.dice, view.faces, strict=True)
    ]
    others = [_other_move(move, odds[move]) for move in sight.moves if move.startswith(("spend", "concede"))]
    outcome = el("div.stack.centre.tight.outcome", _total(view, seat), el("div.row.others", others))
    return [el("div.row.dice", dice), outcome]


def _die(sight: Sight[View], sides: int, face: int | None, chance: Fraction | None) -> Node:
    view, move = sight.view, f"keep d{sides}"
    kept = sides in view.kept
    look = "kept" if kept else "waiting" if face is None else "rolled"
    picture = die_figure(
        sides, face, look, key="kept" if kept else f"{view.round} {view.acting} {view.rolls} {face}"
    )
    if move in sight.moves and chance is not None:
        keep = WORDS("stage.keep", face=face or 0), aloud(WORDS("stage.on_die", sides=sides))
        caption = el("span.action.stack", keep, _chance(sight, chance))
        size = el("span.small.under", f"d{sides}", aria_hidden="true")
        return move_button(move, picture, size, caption, look="piece.stack.tight.throw", key=sides)
    caption = el("span.small.under", kept and icon("icon-lock", 13), f"d{sides}")
    tip = Joined([WORDS("tip.die", sides=sides), *([WORDS("tip.kept")] if kept else [])])
    shows = aloud(WORDS("stage.shows", face="?" if face is None else face))
    return piece(None, tip, picture, caption, shows, look="stack.tight.centre.throw", key=sides)


def _total(view: View, seat: int) -> Node:
    player = view.players[seat]
    bid, total = player.bid or 0, view.total
    terms = " + ".join("?" if face is None else str(face) for face in view.faces)
    working = WORDS("stage.with_bonus", terms=terms, bonus=signed(player.bonus)) if player.bonus else terms
    verdict: Text = WORDS("stage.needs", bid=bid)
    if view.taking == "won":
        verdict = WORDS("stage.made" if (total or 0) >= bid else "stage.made_with_chips", bid=bid)
    elif total is not None:
        verdict = WORDS("stage.short", n=bid - total, bid=bid)
    return el(
        "div.panel.stack.centre.total" + (".made" if view.taking == "won" else ""),
        el("span.small", WORDS("stage.roll", n=view.rolls + (total is None)), " · ", working),
        el(
            "div.row",
            el("b.big.sum", "?" if total is None else total),
            el("b", view.taking == "won" and icon("icon-check"), verdict),
            key=f"{view.rolls} {total}",
        ),
    )


def _other_move(move: str, success: Fraction) -> Node:
    if move == "concede":
        return move_button(move, WORDS("stage.concede"), look="action.quiet")
    chips = int(move.removeprefix("spend "))
    return move_button(
        move, icon("chip", 22), WORDS("stage.spend" if success else "stage.spend_to_14", n=chips)
    )


def _dice_entry(view: View) -> Node:
    loose = loose_dice(view.dice, view.kept)
    fields = [
        el(
            "label.stack.tight.centre",
            die_figure(sides, face, "kept" if face else ""),
            el("span.small", f"d{sides}"),
            face is None and el("input", type="number", name=f"d{sides}", min=1, max=sides, required=True),
        )
        for sides, face in zip(view.dice, view.faces, strict=True)
    ]
    return el(
        "form.row.entry",
        fields,
        el("button.action", WORDS("stage.enter")),
        data_form="roll " + " ".join(f"d{sides}={{d{sides}}}" for sides in loose),
        key=f"{view.round} {view.acting} {view.rolls}",
    )


def _card_entry(view: View) -> Node:
    buttons = [
        move_button(f"deal {card.name}", aloud(card_label(card)), card_figure(card, 0.5), look="piece")
        for card in dict.fromkeys(view.pile)
    ]
    return el("div.row.deck", buttons)
