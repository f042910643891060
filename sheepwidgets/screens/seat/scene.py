"""A seat's scene: the table, less all that is the host's, and with what people apart must ask each other."""

from typing import TYPE_CHECKING, Any

from sheepwidgets.core.apart import LONGEST_MOMENT, is_sealing
from sheepwidgets.present.sight import Sight
from sheepwidgets.scene import Child, Node, act_button, el, icon
from sheepwidgets.screens.table.scene import banner, laid_out, preferences, save_button, skip_button, tools
from sheepwidgets.words import Catalogue, Joined, Listed, Text, Who

if TYPE_CHECKING:
    from sheepwidgets.screens.seat.screen import SeatScreen

WORDS = Catalogue("sheepwidgets.screens.seat")


def seat_scene(table: "SeatScreen") -> Node:
    sight = table.sight()
    controls = [_moment(table, sight)] if table.shown.game.has_moves_out_of_turn else []
    is_yours = sight.moves and sight.seat == sight.to_move and not table.gives_way
    return laid_out(
        table,
        sight,
        tools=tools(table, sight, plays=table.seat is not None, replays=True),
        menu=table.settings.menu and el("div.menu.row", save_button(table), preferences(table), key="menu"),
        above=[
            banner(table, _prompt(table, sight), controls or (bool(table.sitting.ahead) and skip_button())),
            _plea(table),
        ],
        state="over" if sight.to_move is None else "yours" if is_yours else "waiting",
    )


def _prompt(table: "SeatScreen", sight: Sight[Any]) -> Text:
    live, seat = table.live, table.seat
    if live.is_held:
        is_own = seat is not None and live.has_a_moment(seat)
        return WORDS("moment.yours", n=LONGEST_MOMENT) if is_own else WORDS("moment.held")
    if table.gives_way:
        return WORDS("moment.give_way")
    if is_sealing(table.shown) and not table.sitting.ahead and not sight.moves and live.awaited:
        return WORDS("awaited", people=Listed([Who(each) for each in live.awaited]))
    return table.presenter.prompt(sight)


def _moment(table: "SeatScreen", sight: Sight[Any]) -> Child:
    """Anyone may ask, whatever they hold, and the others are not told who did."""
    live, seat = table.live, table.seat
    if seat is not None and live.has_a_moment(seat):
        return act_button("moment", "off", WORDS("moment.end"), key="moment")
    is_offered = seat is not None and bool(sight.moves) and live.may_ask_for_a_moment(seat)
    return is_offered and act_button("moment", "on", icon("icon-pause"), WORDS("moment.ask"), key="moment")


def _plea(table: "SeatScreen") -> Node:
    live, seat, plea = table.live, table.seat, table.live.plea
    said: list[Text] = []
    buttons: list[Child] = []
    act = f"agree {table.plea_name}"
    if plea and seat in plea.undecided:
        said = [WORDS("plea.all" if is_sealing(plea.back_to) else "plea.asks", who=Who(plea.seat))]
        said += [WORDS("plea.seen")] if live.has_shown_more(plea.seat, plea.back_to) else []
        buttons = [act_button(act, "on", WORDS("plea.yes")), act_button(act, "off", WORDS("plea.no"))]
    elif plea:
        said = [WORDS("plea.waiting", people=Listed([Who(each) for each in plea.undecided]))]
        buttons = [seat == plea.seat and act_button(act, "off", WORDS("plea.withdraw"))]
    elif seat is not None and live.refused == seat:
        said = [WORDS("plea.refused")]
    note = bool(said) and el(
        "div.note.hint", icon("icon-undo"), el("p", Joined(said)), el("div.row", buttons)
    )
    return el("div.notices.live", note, role="alert", key="plea")
