"""The stepper's scene: the controls, the board as it stood, its odds, and the list of moves."""

from typing import TYPE_CHECKING, Any

from sheepwidgets.core.events import CHANCE
from sheepwidgets.core.history import LONGEST_COMMENT, Position
from sheepwidgets.present.eyes import EVERYONE, teller_of
from sheepwidgets.present.presenter import nameplate
from sheepwidgets.present.sight import Sight, seen_event
from sheepwidgets.scene import Child, Node, act_button, choices, confirming, el, icon, switch
from sheepwidgets.screens.frame import framed
from sheepwidgets.screens.stepper.cursor import UNITS
from sheepwidgets.words import Capital, Catalogue, Joined, Probability, Text, Who

if TYPE_CHECKING:
    from sheepwidgets.screens.stepper.screen import StepperScreen

WORDS = Catalogue("sheepwidgets.screens.stepper")
PAGE = 10
"""The list holds the page of the present event and its two neighbours, so a long game costs no more."""


def stepper_scene(stepper: "StepperScreen") -> Node:
    sight, here = stepper.sight(), stepper.cursor.here
    tools = [
        stepper.allowed.odds
        and switch("odds", stepper.odds, icon("icon-odds"), el("span.caption", WORDS("tool.odds"))),
        stepper.may_save
        and act_button("save", "", icon("icon-save"), el("span.caption", WORDS("tool.save"))),
        act_button("svg", "", icon("icon-picture"), el("span.caption", WORDS("tool.svg"))),
        not stepper.is_read_only
        and act_button("html", "", icon("icon-stepper"), el("span.caption", WORDS("tool.html"))),
    ]
    return laid_out(
        stepper,
        top=[
            stepper.header(stepper.presenter.progress(sight), tools),
            transport(stepper, _eyes(stepper), playing=stepper.playing),
        ],
        above=[banner(stepper, here, sight), stepper.aside(), stepper.notices()],
        board=stepper.presenter.board(sight),
        log=[
            _moves(stepper),
            not stepper.is_read_only and _comment(stepper),
            _what_if(stepper, sight),
            secrets(stepper, here, sight),
        ],
        odds=stepper.odds_panel(sight),
    ).set(data_position=stepper.cursor.index)


def laid_out(
    stepper: "StepperScreen", *, top: Child, above: Child, board: Node, log: Child, odds: Child
) -> Node:
    edge = [el("div.log.stack.tight", log, key="log"), odds]
    name = stepper.title()
    return framed("stepper", top=top, above=above, board=board, edge=edge, aria_label=name, data_steps=True)


def transport(stepper: "StepperScreen", eyes: Child, *, playing: bool) -> Node:
    cursor = stepper.cursor

    def button(act: str, value: Text, name: str, *, enabled: bool = True) -> Node:
        return act_button(act, value, icon(f"icon-{name}"), key=act if act == "playing" else name).set(
            aria_label=WORDS(f"go.{name}"),
            aria_disabled=None if enabled else "true",
            data_repeat=act == "step",
        )

    can_back, can_go_on = cursor.index > cursor.first, cursor.index < cursor.last
    slider = el(
        "input", type="range", min=cursor.first, max=cursor.last, value=cursor.index, data_slider="go"
    )
    return el(
        "div.row.transport",
        el(
            "div.row.tight",
            button("go", cursor.first, "first", enabled=can_back),
            button("step", "-1", "back", enabled=can_back),
            button("playing", *(("off", "pause") if playing else ("on", "play"))),
            button("step", 1, "next", enabled=can_go_on),
            button("go", cursor.last, "skip", enabled=can_go_on),
        ),
        choices("unit", {unit: WORDS(f"unit.{unit}") for unit in UNITS}, stepper.unit, WORDS("unit.name")),
        slider.set(aria_label=WORDS("go.slider")),
        el("span.count", f"{cursor.index} / {cursor.last}"),
        eyes,
        key="transport",
    )


def _eyes(stepper: "StepperScreen") -> Node:
    eyes = [
        el(
            "option",
            Capital(Who(int(name))) if name.isdigit() else WORDS(f"eyes.{name}"),
            value=name,
            key=name,
        )
        for name in stepper.eyes_on_offer()
    ]
    return el("label.row", WORDS("eyes.name"), el("select", eyes, value=stepper.eyes, data_slider="eyes"))


def banner(stepper: "StepperScreen", here: Position, sight: Sight[Any]) -> Node:
    happened = stepper.told(here) if here.parent else WORDS("list.start")
    likelihood = _likelihood(stepper, here) if stepper.odds else None
    ahead = stepper.presenter.prompt(sight) if sight.outcomes or sight.to_move is None else None
    return el(
        "div.banner",
        el(
            "div.status",
            el("p.prompt", happened),
            el("p.happened", Joined([text for text in (likelihood, ahead) if text])),
            (here.comment and el("p.comment", icon("icon-comment"), here.comment)) or None,
            role="status",
            aria_atomic="true",
        ),
        key="banner",
    )


def _likelihood(stepper: "StepperScreen", position: Position) -> Text | None:
    step = seen_event(position, teller_of(position, stepper.eyes))
    if step is None or position.parent is None or step.event.who != CHANCE:
        return None
    if said := stepper.presenter.likelihood(step):
        return said
    if position.game.has_secrets:  # the referee's outcomes may depend on what these eyes cannot see
        return None
    return WORDS("chance.of_result", chance=Probability(stepper.presentation.log.chance(position)))


def secrets(stepper: "StepperScreen", here: Position, sight: Sight[Any]) -> Child:
    if stepper.eyes != EVERYONE:
        return None
    shown = [
        (seat, stepper.presenter.secrets(here.game.view(here.state, seat)))
        for seat in range(here.game.players)
    ]
    rows = [el("div.row", nameplate(sight, seat, current=False), secret) for seat, secret in shown if secret]
    return bool(rows) and el("div.secrets.row", el("span", icon("icon-lock"), WORDS("eyes.secrets")), rows)


def _what_if(stepper: "StepperScreen", sight: Sight[Any]) -> Node:
    fork = stepper.cursor.fork
    delete = act_button("delete", "", WORDS("vary.delete"), look="action")
    return el(
        "div.row.varying",
        bool(sight.moves) and el("span.small", WORDS("vary.try")),
        stepper.guards_secrets and stepper.allowed.undo and el("span.small", WORDS("vary.secrets")),
        stepper.may_choose_chance
        and switch("choosing_chance", stepper.choosing_chance, WORDS("vary.chance")),
        stepper.may_vary and sight.to_move is not None and act_button("play_on", "", WORDS("vary.play_on")),
        stepper.may_vary and fork is not None and act_button("promote", "", WORDS("vary.promote")),
        fork is not None
        and not stepper.guards_secrets
        and confirming(WORDS("vary.delete"), WORDS("vary.delete_means"), delete).set(key=id(fork)),
        key="varying",
    )


def _moves(stepper: "StepperScreen") -> Node:
    cursor = stepper.cursor
    first = max(cursor.first + 1, (cursor.index // PAGE - 1) * PAGE)
    last = min(cursor.last, (cursor.index // PAGE + 2) * PAGE)
    items = [item for position in cursor.line[first : last + 1] for item in _move(stepper, position)]
    return el(
        "div.stack.tight.moves",
        el("h3", WORDS("list.main" if cursor.fork is None else "list.variation")),
        el(
            "div.entries",
            first > cursor.first + 1 and act_button("go", first - 1, WORDS("list.earlier"), key="earlier"),
            el("ol", items),
            last < cursor.last and act_button("go", last + 1, WORDS("list.later"), key="later"),
            data_group=True,
            data_scrolls=True,
        ),
        key="moves",
    )


def _move(stepper: "StepperScreen", position: Position) -> list[Node]:
    """An event, and under it the others that were tried in its place."""
    assert position.parent
    others = [
        other for other in position.parent.children if other is not position and not stepper.guards_secrets
    ]
    return [
        listed(stepper, position, current=position is stepper.cursor.here),
        *(listed_instead(stepper, other) for other in others),
    ]


def listed(stepper: "StepperScreen", position: Position, *, current: bool = False) -> Node:
    comment = position.comment and el("span.comment", icon("icon-comment", 14), position.comment[:80])
    button = act_button(
        "go",
        position.depth,
        el("span.number", position.depth),
        el("span", stepper.told(position), comment or None),
        look="listed",
    )
    return el("li", button.set(aria_current="step" if current else None), key=position.depth)


def listed_instead(stepper: "StepperScreen", other: Position) -> Node:
    assert other.parent
    number = other.parent.children.index(other)
    said = WORDS("list.or" if number else "list.or_main", told=stepper.told(other))
    value = f"{other.parent.depth} {number}"
    return el("li.variation", act_button("variation", value, said, look="listed"), key=value)


def _comment(stepper: "StepperScreen") -> Node:
    here = stepper.cursor.here
    # In capitals it is only the field's default, so our echo cannot pull back what is being typed.
    field = el("input", name="comment", VALUE=here.comment, maxlength=LONGEST_COMMENT, autocomplete="off")
    return el(
        "form.row.commenting",
        field.set(aria_label=WORDS("comment.name"), placeholder=WORDS("comment.name"), key=id(here)),
        data_submit=f"comment {here.depth}",
        key="comment",
    )
