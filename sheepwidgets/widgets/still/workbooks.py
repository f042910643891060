"""The still of a workbook's bar."""

from sheepwidgets.present.named_cells import named_picture
from sheepwidgets.scene import el
from sheepwidgets.scene.still import Drawn, Line
from sheepwidgets.widgets.still.output import WORDS, why_still
from sheepwidgets.work.bar import WorkbookScreen
from sheepwidgets.work.problems import WORDS as WORK


def bar_still(bar: WorkbookScreen, name: str) -> Drawn:
    """Without the pupil's name, since it is saved in the notebook."""
    bar.catch_up()
    questions = [bool(held.is_done) for held in bar.keeper.questions()]
    done = bool(questions) and el("p", WORK("bar.done", n=sum(questions), all=len(questions)))
    picture = named_picture(bar, (el("section", el("h2", bar.title()), done), bar.still_width))
    store = bar.keeper.store
    troubles = [Line(text) for text in (store.failure, *store.news[-1:]) if text]
    offers = [] if bar.desk.is_known else bar.desk.offers()
    ways = [
        (bool(offers), Line(WORK("still.go_on"), f'{name}.go_on("…")')),
        (any(not kept.record.name for kept in offers), Line(WORK("still.nameless"), f"{name}.go_on()")),
        (bool(store.record.name), Line(WORK("still.new_pupil"), f"{name}.new_pupil()")),
    ]
    handing = Line(WORDS("how.workbook"), f'{name}.hand_in(".", name="…")')
    return picture, [*troubles, *(line for applies, line in ways if applies), handing, *why_still()]
