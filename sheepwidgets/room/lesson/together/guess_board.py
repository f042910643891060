"""The class's guesses, on the projector and before the teacher."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from copy import copy
from fractions import Fraction
from statistics import median
from typing import TYPE_CHECKING

from sheepwidgets.charts.bars import Bar, bar_chart
from sheepwidgets.charts.chart import LIT, SECOND
from sheepwidgets.questions.heading import heading
from sheepwidgets.questions.predict.quantity import WORDS as PREDICT
from sheepwidgets.questions.predict.quantity import Quantity
from sheepwidgets.questions.predict.reveal import cards, options_named
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.room.lesson.together.shares import WORDS, room_art
from sheepwidgets.scene import Art, Child, Node, act_button, el, figure, label
from sheepwidgets.scene.axes import Scale
from sheepwidgets.scene.controls import confirming
from sheepwidgets.scene.fittings import header
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Screen
from sheepwidgets.words import Joined, Listed, Text

if TYPE_CHECKING:
    from sheepwidgets.room.lesson.together.guesses import Guesses

_FLOOR, _TALLEST, _DOT = 176, 140, 15


def guess_chart(model: PredictScreen, guesses: Sequence[Fraction], *, is_revealed: bool) -> Child:
    quantity, counts = model.quantity, Counter(guesses)
    about = Joined(
        [WORDS("guess.count", guess=quantity.name(each), n=n) for each, n in sorted(counts.items())]
    )
    if quantity.edges:
        answer = quantity.average(model.cases.by_value) if is_revealed else None
        return [_dots(quantity, guesses, answer, about), el("p.small", WORDS("guess.dots"))]
    right = quantity.modes(model.cases.by_value) if is_revealed else []
    bars = [
        Bar(
            Joined([name, "✓"]) if n in right else name,
            Fraction(counts[Fraction(n)], len(guesses) or 1),
            lit=n in right,
        )
        for n, name in enumerate(quantity.options)
    ]
    score = WORDS("guess.right", n=sum(counts[Fraction(n)] for n in right), all=len(guesses))
    chart = bar_chart(bars, WORDS("guess.bars"), about, height=230, top=0.2)
    return [chart, bool(right and guesses) and el("p", el("b", score))]


def _dots(quantity: Quantity, guesses: Sequence[Fraction], answer: Fraction | None, about: Text) -> Node:
    """Near guesses are piled up, each at its own place along the line."""
    x = Scale(float(quantity.edges[0]), float(quantity.edges[-1]), 36, 664)
    marks = "".join(f"M{x(float(edge)):.1f} 28V{_FLOOR + 6}" for edge in quantity.edges)
    drawn = [el("path", d=marks, stroke="#8885"), el("path", d=f"M36 {_FLOOR}H664", stroke="currentColor")]
    for place, edge in enumerate(quantity.edges):
        tick = label(quantity.mark(edge), x(float(edge)), _FLOOR + 22, 15, "currentColor")
        drawn.append(tick.set(class_="label minor") if place % 2 else tick)
    ends: list[float] = []
    dots = []
    for across in sorted(x(float(guess)) for guess in guesses):
        level = next((n for n, end in enumerate(ends) if across - end >= _DOT), len(ends))
        ends[level : level + 1] = [across]
        dots.append((across, level))
    rise = min(_DOT + 1, _TALLEST / max(1, len(ends)))
    spots = "".join(f"M{across:.1f} {_FLOOR - 9 - rise * level:.1f}h0" for across, level in dots)
    drawn.append(el("path.guesses", d=spots, stroke=SECOND, stroke_width=_DOT, stroke_linecap="round"))
    if answer is not None:
        at = x(float(answer))
        drawn.append(el("path", d=f"M{at:.1f} 28V{_FLOOR + 6}", stroke=LIT, stroke_width=4))
        drawn.append(label(PREDICT("line.exact"), at, 13, 17, "currentColor"))
    return figure(700, _FLOOR + 38, drawn, look="lines", aria_label=about)


def _of_the_class(quantity: Quantity, guesses: Sequence[Fraction]) -> tuple[Text, Text]:
    if quantity.edges:
        return WORDS("guess.median"), quantity.name(median(guesses))
    counts = Counter(map(int, guesses))
    most = max(counts.values())
    return WORDS("guess.commonest"), options_named(quantity, sorted(n for n in counts if counts[n] == most))


class GuessBoard(Screen):
    def __init__(self, together: Guesses) -> None:
        super().__init__(copy(together.model.preferences))
        self.together, self._art = together, together.model.own_art() + room_art()
        together.shares.subscribers.append(self.changed)

    def own_art(self) -> Art:
        return self._art

    def title(self) -> Text:
        return self.together.model.title()

    def controls(self) -> Child:
        return None

    def scene(self) -> Node:
        together, model = self.together, self.together.model
        guesses = sorted(together.shares.given().values())
        progress = WORDS("guess.progress", n=len(guesses), all=len(together.shares.classroom.pupils))
        results = [_of_the_class(model.quantity, guesses)] if guesses else []
        body = el(
            "div.stack.predict.gathered",
            cards([*results, together.answer])
            if together.is_revealed
            else el("p.big", PREDICT(f"ask.{model.quantity.kind}")),
            guess_chart(model, guesses, is_revealed=together.is_revealed),
            self.controls(),
        )
        top = header(heading(model.number, model.text), progress, (), has_back=False)
        return el("section.table.bench", top, self.notices(), body, aria_label=self.title())


class TeachersGuessBoard(GuessBoard):
    """It too hides the answer until the reveal, as the teacher's screen is often projected."""

    def do_reveal(self, message: Message) -> None:
        self.notice = None
        self.together.reveal(is_revealed=message.is_on)

    def controls(self) -> Child:
        shares = self.together.shares
        missing = sorted(pupil.name for key, pupil in shares.classroom.pupils.items() if key not in shares.of)
        button = act_button("reveal", "on", WORDS("guess.reveal"), look="action.big")
        if self.together.is_revealed:
            hide = act_button("reveal", "off", WORDS("guess.hide"))
            button = confirming(WORDS("guess.hide"), WORDS("guess.hide_warning"), hide)
        names = el("details", el("summary", WORDS("guess.missing", n=len(missing))), el("p", Listed(missing)))
        return el("div.row.live", button, bool(missing) and names.set(key="missing"), key="controls")
