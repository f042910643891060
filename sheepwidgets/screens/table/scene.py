"""The table's scene: the game's board in the middle, and the tools at its edge."""

from itertools import islice
from typing import TYPE_CHECKING, Any

from sheepwidgets.core import saving
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.present.sight import Sight, sight_of
from sheepwidgets.scene import Child, Node, act_button, choices, el, figure, icon, shared, switch, use
from sheepwidgets.screens.frame import framed, log_of
from sheepwidgets.screens.table.kept import KeptGame
from sheepwidgets.screens.table.settings import PACES
from sheepwidgets.screens.table.sitting import WORDS, Sitting
from sheepwidgets.words import LANGUAGES, Capital, Joined, Listed, Text, Who

if TYPE_CHECKING:
    from sheepwidgets.screens.table.screen import TableScreen

_LOG_LENGTH = 20


def table_scene(table: "TableScreen") -> Node:
    sitting, sight, awaited = table.sitting, table.sight(), table.sitting.eyes.curtain
    cutting_in = sitting.may_cut_in and sight.to_move is not None and _cutting_in(sitting)
    curtain = awaited is not None and _curtain(awaited, cutting_in)
    return laid_out(
        table,
        sight,
        tools=tools(table, sight, plays=True, replays="stepper" in table.guests_on_offer()),
        menu=table.settings.menu and _menu(table),
        above=_banner(table, sight),
        over=[unfinished_game(table), not cutting_in and curtain],
        under=cutting_in and (curtain or cutting_in),  # to cut in, one must see the whole board
        state=_state(sitting, sight),
    )


def laid_out(
    table: "TableScreen",
    sight: Sight[Any],
    *,
    tools: Child,
    menu: Child,
    above: Child,
    state: str,
    over: Child = None,
    under: Child = None,
) -> Node:
    """`above` comes before the rule and the notices. `over` and `under` are next to the board."""
    presenter = table.presenter
    rule, odds = presenter.rule(sight) if table.settings.rule else None, table.odds_panel(sight)
    return framed(
        "",
        top=[table.header(presenter.progress(sight), tools), menu],
        above=[
            above,
            rule is not None and el("p.note.rule", icon("icon-rule"), rule, key="rule"),
            table.notices(),
            over,
        ],
        board=presenter.board(sight),
        under=under,
        edge=[odds, _log(table)],
        aria_label=presenter.title(),
        data_state=state,
    )


def tools(table: "TableScreen", sight: Sight[Any], *, plays: bool, replays: bool) -> Child:
    live, settings, allowed, presenter = table.live, table.settings, table.allowed, table.presenter
    return [
        plays and allowed.undo and _tool("undo", live.decisions, enabled=live.may_undo(table.sitting.seats)),
        plays and allowed.hints and presenter.gives_hints and _tool("hint", "", enabled=bool(sight.moves)),
        allowed.odds and _switch("odds", settings.odds),
        presenter.rule(sight) is not None and _switch("rule", settings.rule),
        replays and _tool("stepper", "", enabled=True),
        _switch("menu", settings.menu),
    ]


def _state(sitting: Sitting, sight: Sight[Any]) -> str:
    if sitting.eyes.curtain is not None:
        return "curtain"
    if sight.to_move is None:
        return "over"
    acts = sight.seat in (sight.to_move, sitting.live.asking)
    return "yours" if sight.outcomes or (sight.moves and acts) else "waiting"


@shared
def _tool(name: str, value: str | int, *, enabled: bool) -> Node:
    return act_button(name, value, _caption(name), aria_disabled=None if enabled else "true")


@shared
def _switch(name: str, on: bool) -> Node:
    return switch(name, on, _caption(name))


def _caption(name: str) -> Child:
    return icon(f"icon-{name}"), el("span.caption", WORDS(f"tool.{name}"))


def _menu(table: "TableScreen") -> Node:
    chooser = el("input.unseen", type="file", accept=".json", data_upload="open", data_most=saving.MOST_BYTES)
    return el(
        "div.menu.row",
        act_button("new", table.live.decisions, icon("icon-new"), WORDS("tool.new")),
        _set_up(table),
        save_button(table),
        el("label.tool", icon("icon-open"), WORDS("tool.open"), chooser),
        preferences(table),
        bool(table.keeping.listed) and el("div.row.kept", el("h3", WORDS("kept.list")), _kept(table)),
        key="menu",
    )


def save_button(table: "TableScreen") -> Child:
    may_save = table.live.may_save(table.sitting.seats)
    return may_save and act_button("save", "", icon("icon-save"), WORDS("tool.save"))


def preferences(table: "TableScreen") -> Child:
    paces, name = {pace: WORDS(f"pace.{pace}") for pace in PACES}, WORDS("pace.name")
    return [
        el("span.row.setting", name, choices("pace", paces, table.settings.pace, name)),
        choices("lang", LANGUAGES, table.preferences.lang, WORDS("tool.language")),
    ]


def _set_up(table: "TableScreen") -> Child:
    button = act_button("set_up", "", icon("icon-person"), WORDS("tool.set_up"))
    return "set_up" in table.guests_on_offer() and button


def unfinished_game(table: "TableScreen") -> Child:
    if (kept := table.keeping.offer) is None:
        return None
    return el(
        "div.note.hint.live",
        icon("icon-stepper"),
        el("p", WORDS("kept.offer", game=_described(kept))),
        el(
            "div.row",
            act_button("go_on", kept.name, WORDS("kept.go_on"), look="action"),
            act_button("decline", "", icon("icon-cross"), aria_label=WORDS("kept.decline")),
        ),
        key="offer",
    )


def _kept(table: "TableScreen") -> list[Node]:
    return [act_button("go_on", kept.name, _described(kept), key=kept.name) for kept in table.keeping.listed]


def _described(kept: KeptGame) -> Text:
    """As a spectator would describe it."""
    setup, position, begun = kept.match.setup, kept.match.position, kept.begun
    month = WORDS(f"month.{begun.month}")
    when = WORDS("kept.when", day=begun.day, month=month, hour=begun.hour, minute=f"{begun.minute:02}")
    names = [seat.name for seat in setup.seats if seat.name and not seat.bot]
    progress = presenter_of(position.game).progress(sight_of(position, None))
    parts = [
        when,
        Listed(names) if names else WORDS("kept.players", n=len(setup.seats)),
        WORDS("kept.over") if kept.match.is_over else progress,
    ]
    return Joined([part for part in parts if part], " · ")


def _banner(table: "TableScreen", sight: Sight[Any]) -> Node:
    sitting, settings = table.sitting, table.settings
    curtain = sitting.eyes.curtain
    prompt = table.presenter.prompt(sight) if curtain is None else WORDS("curtain.pass", who=Who(curtain))
    controls: list[Child] = []
    if sight.to_move is None:
        review = act_button("review", "", icon("icon-review"), WORDS("tool.review"))
        again = act_button("new", table.live.decisions, icon("icon-new"), WORDS("tool.new"))
        controls = ["review" in table.guests_on_offer() and review, again, _set_up(table)]
    elif table.is_halted:
        prompt = WORDS("notice.halted")
    elif sitting.can_advance and (sitting.ahead or sight.to_move not in table.setup.people):
        name, value = ("play", "off") if settings.paused else ("pause", "on")
        controls = [
            act_button("paused", value, icon(f"icon-{name}"), aria_label=WORDS(f"pace.{name}")),
            skip_button(),
        ]
    return banner(table, prompt, controls)


def skip_button() -> Node:
    return act_button("skip", "", icon("icon-skip"), el("span.caption", WORDS("pace.skip")))


def banner(table: "TableScreen", prompt: Text, controls: Child) -> Node:
    """What just happened, and what is to happen now. Screen readers hear each change."""
    happened = table.presentation.log.recap(table.shown, table.sitting.eyes.confidant)
    return el(
        "div.banner",
        el(
            "div.status",
            el("p.happened", Joined(happened)),
            el("p.prompt", prompt),
            role="status",
            aria_atomic="true",
        ),
        el("div.row", controls),
        key="banner",
    )


def _curtain(seat: int, cutting_in: Child) -> Node:
    """The board beneath it is a spectator's."""
    return el(
        "div.curtain.row",
        figure(200, 140, use("curtain", 0, 0, 200, 140), scale=0.6),
        el("p.big", WORDS("curtain.look_away")),
        act_button("lift", "", WORDS("curtain.lift", who=Who(seat)), look="action", data_first=True),
        cutting_in,
        key=f"curtain {seat}",
    )


def _cutting_in(sitting: Sitting) -> Node:
    """Always there for everyone, so that it tells nothing of anyone's hand."""

    def button(seat: int) -> Node:
        if seat == sitting.live.asking:
            return act_button("cut_in", "", WORDS("curtain.never_mind", who=Who(seat)), key=seat)
        name = WORDS("curtain.cut_in", who=Who(seat))
        return act_button("cut_in", seat, Capital(Who(seat)), aria_label=name, key=seat)

    label, buttons = el("span", WORDS("curtain.cutting_in")), map(button, sitting.seats)
    return el("div.row.centre.cutting-in", label, buttons, data_group=True, key="cutting in")


def _log(table: "TableScreen") -> Node:
    sitting, settings = table.sitting, table.settings
    told = table.presentation.log.turns(sitting.shown, sitting.eyes.confidant)
    entries = list(told if settings.whole_log else islice(told, _LOG_LENGTH))
    more = next(told, None) is not None
    whole = more and act_button("whole_log", "on", WORDS("log.more"))
    return log_of(map(table.presentation.log.line, entries), whole)
