"""A tutorial's scene: the progress, what the step says, and the table."""

from itertools import takewhile
from typing import TYPE_CHECKING

from sheepwidgets.present.log import sentences_of
from sheepwidgets.scene import Child, Node, act_button, el, icon
from sheepwidgets.screens.frame import framed
from sheepwidgets.screens.tutorial.staging import worded
from sheepwidgets.words import Catalogue, Joined, Text

if TYPE_CHECKING:
    from sheepwidgets.screens.tutorial.screen import TutorialScreen

WORDS = Catalogue("sheepwidgets.screens.tutorial")
_MOST_TOLD = 5


def tutorial_scene(tutorial: "TutorialScreen") -> Node:
    step, sight = tutorial.stage.step, tutorial.sight()
    state = "done" if tutorial.is_done else "waiting" if tutorial.ahead else "yours"
    progress = WORDS("step", n=tutorial.numbers[tutorial.index], of=tutorial.of)
    return framed(
        "tutorial",
        top=tutorial.header(progress, _progress(tutorial)),
        above=[_speech(tutorial), tutorial.notices()],
        board=None if step.move is None else tutorial.presenter.board(sight),
        edge=tutorial.odds_panel(sight),
        key=f"board {tutorial.index}",
        aria_label=tutorial.title(),
        data_state=state,
    )


def _progress(tutorial: "TutorialScreen") -> Child:
    restart = act_button(
        "restart", "", icon("icon-undo", 14), aria_label=WORDS("restart"), title=WORDS("restart")
    )
    pips = [
        act_button(
            "go",
            index,
            icon("icon-check", 14) if index in tutorial.solved else number,
            look="tool.pip",
            key=index,
            aria_label=WORDS("solved" if index in tutorial.solved else "unsolved", n=number),
            aria_current="step" if index == tutorial.index else None,
        )
        for index, number in enumerate(tutorial.numbers)
    ]
    return pips, bool(tutorial.solved) and restart


def _speech(tutorial: "TutorialScreen") -> Node:
    step = tutorial.stage.step
    said: list[Child] = [el("p.big", worded(step.say))]
    if tutorial.shown is not tutorial.stage.start:
        said = [el("p.happened", Joined(_since_the_move(tutorial)))]
    if tutorial.is_done:
        said = [
            *said[: step.move is not None],
            el("p.big", icon("icon-check"), " ", worded(step.done) or WORDS("right")),
        ]
    return el(
        "div.banner",
        el(
            "div.status",
            bool(step.title) and el("h3", worded(step.title)),
            said,
            role="status",
            aria_atomic="true",
        ),
        el("div.row.live", _buttons(tutorial)),
        key="speech",
    )


def _since_the_move(tutorial: "TutorialScreen") -> list[Text]:
    entries = tutorial.presentation.log.newest_first(tutorial.shown, tutorial.stage.step.seat)
    latest = list(takewhile(lambda entry: entry.end.depth > tutorial.stage.start.depth, entries))
    return sentences_of(latest[:_MOST_TOLD][::-1])


def _buttons(tutorial: "TutorialScreen") -> Child:
    if tutorial.stage.step.move is None:
        return act_button("play", "", icon("icon-play"), WORDS("play"), look="action", data_first=True)
    if tutorial.is_asking:
        return act_button("show", "", icon("icon-hint"), WORDS("show"))
    if tutorial.ahead:
        return act_button("skip", "", icon("icon-skip"), WORDS("skip"))
    again = act_button("go", tutorial.index, WORDS("again"), key="again")
    if tutorial.index + 1 == len(tutorial.stages):
        return again, el("b", WORDS("end" if tutorial.numbers[-1] == tutorial.of else "read_on"))
    return again, act_button(
        "go", tutorial.index + 1, WORDS("next"), look="action", key="next", data_first=True
    )
