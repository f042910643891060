"""A pupil's sheet and its part of the key, as scenes."""

from collections.abc import Sequence
from string import ascii_lowercase

from sheepwidgets.charts.amounts import Count, over
from sheepwidgets.probability.expression import has_equal_cases
from sheepwidgets.questions.exercise.cases import is_of_dice_and_bags
from sheepwidgets.questions.exercise.diagram import DiagramTask
from sheepwidgets.questions.exercise.numbers import NumberTask
from sheepwidgets.questions.exercise.own_numbers import NumericTask
from sheepwidgets.questions.exercise.task import Task
from sheepwidgets.questions.exercise.worded import ChoiceTask
from sheepwidgets.scene import Child, Node, el
from sheepwidgets.scene.markup import marked_up
from sheepwidgets.words import Joined, Text, Voice
from sheepwidgets.worksheet.dealing import Sheet
from sheepwidgets.worksheet.pictures import solved
from sheepwidgets.worksheet.question import WORDS, PaperQuestion

_PAGE = 865
"""In pixels: what US Letter, the shorter paper, leaves under a sheet's heading."""
_LEAST_ROOM, _FAIR_ROOM, _MOST_ROOM = 48, 68, 150
_TOO_MANY_CASES_TO_COUNT = 10_000


def pages_for(sheet: Sheet) -> int:
    """One only if that leaves fair room to work."""
    return 1 if _pages(sheet, _FAIR_ROOM) == 1 else max(2, _pages(sheet, _LEAST_ROOM))


def sheet_scene(sheet: Sheet, number: int, *, title: str, seed: int, pages: int) -> Node:
    """The heading comes again on a second page, which may part from the first."""
    rooms = range(_MOST_ROOM, _LEAST_ROOM, -2)
    room = next((room for room in rooms if _pages(sheet, room) <= pages), _LEAST_ROOM)
    blanks = [el(f"p.{what}-line", el("span", WORDS(what)), el("span.gap")) for what in ("name", "date")]
    rounds = any(_may_be_rounded(question.posed.task) for question in sheet)
    heading = el(
        "div.heading",
        el("div.titles.row", el("h2", title), el("b", _sheet_name(number, seed))),
        el("div.blanks.row", blanks),
        rounds and el("p.guide", WORDS("guide.rounding")),
    )
    questions = [question.scene(place, room) for place, question in enumerate(sheet, 1)]
    parts = el("div.top", heading), el("div.questions", questions)
    return el("section.paper", parts)


def _may_be_rounded(task: Task) -> bool:
    if isinstance(task, DiagramTask):
        return task.cells[0].kind == "probability"
    return isinstance(task, NumericTask) and task.kind != "count" and task.digits is None


def key_scene(sheets: Sequence[Sheet], voice: Voice, *, title: str, seed: int, summary: Text) -> Node:
    parts = [
        el(
            "section.answers",
            el("h3", _sheet_name(number, seed)),
            [_solution(question, place, voice) for place, question in enumerate(sheet, 1)],
        )
        for number, sheet in enumerate(sheets, 1)
    ]
    heading = el("h2", WORDS("key.title", title=title)), el("p", summary, " ", WORDS("key.rounding"))
    return el("main.key", heading, el("div.columns", parts))


def _sheet_name(number: int, seed: int) -> Text:
    """With any seed but the usual one, so that nobody marks from the wrong key."""
    return WORDS("sheet" if seed == 1 else "sheet_of_set", number=number, seed=seed)


def _pages(sheet: Sheet, room: int) -> int:
    """A question that would be split starts the next page."""
    pages, filled = 1, 0.0
    for question in sheet:
        height = question.height(room)
        if filled and filled + height > _PAGE:
            pages, filled = pages + 1, 0
        filled += height
    return pages


def _solution(question: PaperQuestion, number: int, voice: Voice) -> Node:
    task, worked = question.posed.task, question.posed.solution
    if isinstance(task, DiagramTask):
        answer = solved(task, voice).scene()
    else:
        said = voice.say(_answer(question, voice)) or (not worked and WORDS("key.reason"))
        answer = el("b", _ticked(question, task) if isinstance(task, ChoiceTask) else said)
    lines: Sequence[Child] = [marked_up(worked)] if worked else []
    if isinstance(task, NumberTask) and task.kind != "count" and not worked:
        lines = [] if task.kind != "variance" and is_of_dice_and_bags(task.nodes) else task.working()
    return el("div.solution", el("b", f"{number}."), el("div", answer, [el("p", line) for line in lines]))


def _ticked(question: PaperQuestion, task: ChoiceTask) -> Child:
    lettered = zip(ascii_lowercase, question.options, strict=False)
    right = [[f"{letter}) ", marked_up(option)] for letter, option in lettered if option in task.right]
    return [[bool(place) and [" ", WORDS("key.or"), " "], each] for place, each in enumerate(right)]


def _answer(question: PaperQuestion, voice: Voice) -> Text:
    task = question.posed.task
    if not isinstance(task, NumberTask):
        return task.key(voice)
    ways, whole = task.cases.favourable, task.cases.whole
    if task.kind == "count":
        return Joined([Count(ways), WORDS("out_of", whole=Count(whole))])
    is_counted = task.kind == "probability" and task.given is None and whole < _TOO_MANY_CASES_TO_COUNT
    if is_counted and has_equal_cases(*task.nodes) and task.answer.denominator < whole:
        return Joined([over(ways, whole), "=", task.written_answer()])
    return task.written_answer()
