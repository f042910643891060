"""Beside the town: the card or die just drawn, and the actions that are possible here."""

from sheepwidgets.charts.die_face import die_face
from sheepwidgets.games.dogs_life.odds import box_odds, fight_odds
from sheepwidgets.games.dogs_life.table.cards import drawn_card, reading
from sheepwidgets.games.dogs_life.table.dogs import breed_name, head, portrait
from sheepwidgets.games.dogs_life.table.story import card_drawn
from sheepwidgets.games.dogs_life.table.town import WORDS
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Child, Node, confirming, el, icon, move_button, picture, shared
from sheepwidgets.words import Capital, Probability, Text, Who

REWARDED = {"search": "trash", "beg": "restaurant", "deliver": "delivery"}
_CROWD = 3
"""With "End turn", so many buttons and warnings are more than a column beside the town can hold."""
_SYMBOLS = {
    "search": "can-full",
    "beg": "restaurant",
    "fetch": "newsstand",
    "deliver": "paper",
    "drink": "drop",
    "piddle": "lamppost",
    "bury": "bone",
}


def strip(sight: Sight[View]) -> tuple[list[Child], bool]:
    """And whether it is crowded."""
    view = sight.view
    buttons = [_action(sight, move) for move in sight.moves if not move.startswith(("go ", "van ", "end"))]
    buttons += [_outcome(view, outcome) for outcome in sight.outcomes]
    starving = "end" in sight.moves and view.dogs[view.turn].hunger == 0
    ending = "end" in sight.moves and move_button("end", WORDS("act.end"), look="action.quiet")
    return [
        el(
            "div.row.latest", _just_drawn(sight) or _help(sight), bool(sight.moves) and _going(), key="latest"
        ),
        starving
        and el("p.row.starves", icon("icon-warning", 15), el("span", WORDS("act.starving")), key="warning"),
        el(
            "div.row.actions",
            el("div.row", buttons, not starving and ending, data_group=True, key="actions"),
            starving and confirming(WORDS("act.end"), WORDS("act.starves"), ending),
            key="strip",
        ),
    ], len(buttons) + starving >= _CROWD


def _help(sight: Sight[View]) -> Child:
    walks = any(move.startswith("go ") for move in sight.moves)
    return walks and [el(f"p.small.live.for-{hand}", WORDS(f"walk.{hand}")) for hand in ("finger", "mouse")]


@shared
def _going() -> Node:
    """The page shows it once a finger has chosen a square, and fills in what that way costs."""
    words = el("span.small", data_way=True), el("b", WORDS("walk.go"))
    return el("button.action.live", words, type="button", data_go=True, key="go")


def _just_drawn(sight: Sight[View]) -> Child:
    if sight.view.die:
        return die_face(sight.view.die).set(
            key="die", role="img", aria_hidden="false", aria_label=WORDS("card.die", n=sight.view.die)
        )
    last = sight.last
    if last is None or not last.event.what.startswith("card "):
        return None
    seat = last.before.drawer or 0
    card = drawn_card(card_drawn(last), last.before.box or "")
    return el("div.row.tight.dealt", portrait(sight.view.dogs[seat], seat, 26), card, key=sight.depth)


def _action(sight: Sight[View], move: str) -> Node:
    view = sight.view
    verb, *words = move.split()
    dog, chances = view.dogs[view.turn], None
    name: Text = WORDS(f"act.{verb}")
    symbol = None
    if verb in REWARDED:
        odds = box_odds(dog, REWARDED[verb])
        bone, food = (Probability(odds[reward]) for reward in ("bone", "food"))
        chances = WORDS("act.reward_odds", bone=bone, food=food)
    elif verb == "attack":
        rival = int(words[0])
        win, _, loss = fight_odds(dog, view.dogs[rival])
        name, symbol = WORDS("act.attack", who=Who(rival)), portrait(view.dogs[rival], rival, 26)
        chances = WORDS("act.fight_odds", win=Probability(win), loss=Probability(loss))
    elif words:
        name = WORDS(f"act.{verb}_{words[0]}", n=words[-1])
    caption = el("span.stack.tight", name, sight.odds and chances is not None and el("span.small", chances))
    look, first = ("action.quiet", None) if verb in ("drop", "attack") else ("action", True)
    symbol = symbol or picture(_SYMBOLS.get(verb) or words[0], 26)
    return move_button(move, symbol, caption, look=look, data_first=first)


def _outcome(view: View, outcome: str) -> Node:
    kind, *_, value = outcome.split()
    shown: Child = value
    if kind == "dog":
        shown = picture(head(value), 30, 40), Capital(breed_name(value))
    elif kind == "card" and view.drawer is not None:
        card = next(card for card in view.dogs[view.drawer].left if card.number == int(value))
        shown = el("span.stack.tight", value, el("span.small", reading(card, view.box or "")))
    return move_button(outcome, shown, look="action.quiet")
