"""What stands beside the grid, and the pages that it opens."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.gradebook.answers import AnswerColumn
from sheepwidgets.gradebook.book import MarkedClass
from sheepwidgets.gradebook.column import GridColumn, counted, sign
from sheepwidgets.gradebook.names import Names
from sheepwidgets.gradebook.problems import WORDS, without_names
from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.questions.exercise.task import slip_label
from sheepwidgets.questions.heading import heading, worth
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.scene import Child, Node, act_button, el, icon
from sheepwidgets.scene.markup import marked_up
from sheepwidgets.words import Capital, Text, clipped
from sheepwidgets.work.record import AskedQuestion

_MOST_SLIPS = 6
_FEW_PROBLEMS = 3


def problems(book: MarkedClass, names: Names) -> Child:
    if not book.problems:
        return None
    texts = without_names(book.problems) if names.hidden else [each.text for each in book.problems]
    return el(
        "details.doubts",
        el("summary", WORDS("page.problems", n=len(book.problems))),
        el("ul", [el("li", text) for text in texts]),
        open=len(texts) <= _FEW_PROBLEMS or not book.pupils,
        key="problems",
    )


def findings(book: MarkedClass, names: Names, *, by_question: bool = False) -> Node:
    """The commonest slips, and who is stuck on what."""
    found = _slip_of_each(book, names) if by_question else _commonest_slips(book)
    slips, who = [], []
    for n, said, columns in found:
        words = el("span", el("b", WORDS("page.pupils", n=n)), " ", said)
        slips.append(el("li", words, _links(book, columns, "question")))
    stuck = {pupil: on for pupil in names.pupils if (on := book.where(pupil, "stuck"))}
    for pupil, on in sorted(stuck.items(), key=lambda each: -len(each[1])):
        name = act_button("pupil", names.place[pupil], names.of(pupil), look="name")
        who.append(el("li", name, _links(book, on, "cell", names.place[pupil])))
    return el(
        "aside.stack",
        el("h3", WORDS("page.slip_of_each" if by_question else "page.slips")),
        el("ul.findings", slips, data_group=True) if slips else el("p.remark", WORDS("page.no_slips")),
        el("h3", WORDS("page.stuck")),
        el("ul.findings", who, data_group=True) if who else el("p.remark", WORDS("page.nobody")),
        el("p.small.remark", WORDS("page.guide")),
        key="findings",
    )


def _commonest_slips(book: MarkedClass) -> Iterator[tuple[int, Text, list[AnswerColumn]]]:
    for slip in book.slips(book.marked)[:_MOST_SLIPS]:
        yield len(slip.pupils), slip_label(slip.id, len(slip.pupils)), slip.columns


def _slip_of_each(book: MarkedClass, names: Names) -> Iterator[tuple[int, Text, list[AnswerColumn]]]:
    """Or the commonest wrong answer, where more pupils gave it than made any slip that we know."""
    for column in book.marked:
        known = [(len(s.pupils), slip_label(s.id, len(s.pupils))) for s in book.slips([column])[:1]]
        if miss := column.commonest_miss(names):
            known.append((miss[1], WORDS("page.gave", n=miss[1], answer=clipped(str(miss[0]), 80))))
        if known:
            yield *max(known, key=lambda each: each[0]), [column]


def _links(book: MarkedClass, columns: Sequence[GridColumn[Any]], act: str, row: int = 0) -> Node:
    """To these questions, or to their cells in one row."""
    start = row * len(book.columns)
    links = [
        act_button(act, start + book.columns.index(column), column.label, look="head", title=column.text)
        for column in columns
    ]
    return el("span.links", links)


def pupil_page(book: MarkedClass, names: Names, pupil: Pupil, only: GridColumn[Any] | None) -> Node:
    parts: list[Child] = []
    for column in [only] if only else book.columns:
        state = column.cell(pupil).state
        nothing = el("p", sign(state), " ", WORDS(f"state.{state}"))
        did = column.of_pupil(pupil, names) if pupil in column.work else nothing
        then = _wordings(column, [pupil], names)
        parts.append(el("div.stack.tight.part", _asked_of(pupil, column), then, did, key=column.id))
    parts += [] if only else [_extra(pupil, key, names) for key in book.extras(pupil)]
    close = act_button("shut", "", icon("icon-cross"), aria_label=WORDS("page.shut"))
    return el(
        "aside.stack",
        el("div.row.heading", el("h3.big", names.of(pupil)), close),
        not names.hidden and bool(pupil.file) and el("p.small.remark", pupil.file),
        parts,
        only is not None and el("div", act_button("pupil", names.place[pupil], WORDS("page.all_work"))),
        key="pupil",
        aria_live="polite",
    )


def question_page(book: MarkedClass, names: Names, column: GridColumn[Any]) -> Node:
    tabs = [
        act_button(
            "question", n, each.label, key=n, aria_pressed=str(each is column).lower(), title=each.text
        )
        for n, each in enumerate(book.columns)
    ]
    back = act_button("shut", "", icon("icon-back"), WORDS("page.back"), data_first=True)
    states = [column.cell(pupil).state for pupil in book.pupils]
    counts = [
        el("span", sign(state), " ", el("b", states.count(state)), " ", WORDS(f"state.{state}"))
        for state in ("right", "late", "stuck", "untried", "unfit")
        if state in states
    ]
    slips = book.slips([column]) if isinstance(column, AnswerColumn) else []
    rows = [(el("b", Capital(slip_label(slip.id, len(slip.pupils)))), slip.pupils) for slip in slips]
    return el(
        "div.stack.question",
        el("div.row.tight", back, tabs, data_group=True),
        el("h3.big", _asked(column)),
        _wordings(column, book.pupils, names),
        _board(column.screen),
        el("div.row.legend", counts),
        bool(rows) and counted(WORDS("page.slip"), rows, names),
        el("div.stack", column.of_class(names), key=column.id) if column.work else None,
        _model_reason(column),
        key="question",
    )


def _wordings(column: GridColumn[Any], pupils: Sequence[Pupil], names: Names) -> Child:
    texts = [pupil.wordings[column.id] for pupil in pupils if column.id in pupil.wordings]
    return [el("p.remark", WORDS("page.reworded", text=names.veiled(text))) for text in dict.fromkeys(texts)]


def _extra(pupil: Pupil, key: str, names: Names) -> Child:
    """What was answered to a question that the workbook no longer has, unmarked."""
    entry, asked = pupil.record.entries[key], pupil.record.questions.get(key, AskedQuestion())
    if not isinstance(entry, KeptAnswers):
        return None
    options = {str(place): option for place, option in enumerate(asked.options)}
    typed = [*entry.attempts, " ".join(entry.drafts.get("answer", {}).values())]
    return el(
        "div.stack.tight.part",
        el("p.asked", WORDS("page.extra", text=names.veiled(asked.text) or "?")),
        [el("p.written", names.veiled(options.get(each, each))) for each in typed if each.strip()],
    )


def _asked(column: GridColumn[Any], own: ExerciseScreen | None = None) -> Child:
    screen = own or column.screen
    if not isinstance(screen, ExerciseScreen | PredictScreen):
        return WORDS("page.asked", label=column.label, text=column.text)
    marks = screen.marks if isinstance(screen, ExerciseScreen) else None
    return [heading(column.label, screen.text), marks is not None and [" (", worth(marks), ")"]]


def _asked_of(pupil: Pupil, column: GridColumn[Any]) -> Child:
    """With the pupil's own numbers, or their own position."""
    screen, entry, own = column.screen, pupil.record.entries.get(column.id), None
    if isinstance(screen, ExerciseScreen) and screen.source.note and isinstance(entry, KeptAnswers):
        with suppress(Unfit):
            own = screen.as_set(screen.source.as_kept(entry))
    return [el("p.asked", _asked(column, own)), _board(own)]


def _board(screen: object) -> Child:
    """As a picture, since it has its own art and its own names for the seats."""
    if not isinstance(screen, ExerciseScreen) or (board := screen.posed.board) is None:
        return None
    svg = board.presentation.picture_at(board.setup, board.position, screen.voice(), seat=board.seat)
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return el("img.position", src=source, alt=WORDS("page.position"))


def _model_reason(column: GridColumn[Any]) -> Child:
    screen = column.screen
    if isinstance(column, AnswerColumn) or not isinstance(screen, ExerciseScreen) or not screen.solution:
        return None
    return el("details", el("summary", WORDS("answer.key")), el("p.working", marked_up(screen.solution)))
