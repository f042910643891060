"""The guess, the simulation and the exact value, side by side."""

from collections.abc import Sequence
from fractions import Fraction

from sheepwidgets.charts.bars import Bar, bar_chart
from sheepwidgets.charts.chart import LIT, PLAIN, SECOND
from sheepwidgets.charts.naming import name_of
from sheepwidgets.charts.simulation.groups import WORDS as SIMULATION
from sheepwidgets.charts.simulation.screen import exactly
from sheepwidgets.charts.simulation.trials import NO_NUMPY, Trials
from sheepwidgets.charts.working import event_of, working_of
from sheepwidgets.probability.measures import Cases
from sheepwidgets.questions.exercise.own_numbers import exact_and_rounded
from sheepwidgets.questions.predict.quantity import WORDS, Quantity
from sheepwidgets.scene import Child, Node, el, figure, label
from sheepwidgets.scene.axes import Scale
from sheepwidgets.words import Joined, Listed, Text, Whole


def reveal(quantity: Quantity, trials: Trials, cases: Cases, guess: Fraction | Sequence[int]) -> Child:
    """`guess` is one person's, or the number of hands for each option."""
    right = quantity.right_options(cases.by_value)
    if isinstance(guess, Fraction):
        guessed = WORDS("result.guess"), quantity.name(guess)
    else:
        popular = [place for place, hands in enumerate(guess) if hands == max(guess)]
        guessed = WORDS("result.hands"), options_named(quantity, popular)
    is_choice = quantity.kind == "likeliest"
    results: list[tuple[Text, Text]] = [guessed, (WORDS("result.exact"), exact_answer(quantity, cases))]
    if trials.kept:
        results.insert(1, simulated(quantity, trials))
    about = Joined([WORDS("result.is", name=name, value=value) for name, value in results])
    if not trials.kept:
        drawing: Child = not trials.done and el("p.small", NO_NUMPY)
    elif is_choice:
        drawing = [_bars(quantity, trials, cases, about), el("p.small", SIMULATION("bars.key"))]
    else:
        marks = [quantity.average(trials.counts), quantity.average(cases.by_value)]
        drawing = _number_lines(quantity, guess, marks, about)
    return [
        cards(results),
        trials.kept < trials.done
        and el("p.small", WORDS("result.kept", n=Whole(trials.kept), all=Whole(trials.done))),
        drawing,
        None if isinstance(guess, Fraction) else _hands(quantity, guess, right),
    ]


def cards(results: Sequence[tuple[Text, Text]]) -> Node:
    drawn = [el("div.panel.stack.tight", el("p", name), el("b.big", value)) for name, value in results]
    return el("div.row.results", drawn, role="status")


def simulated(quantity: Quantity, trials: Trials) -> tuple[Text, Text]:
    """A heading, and what the trials gave."""
    name, counts = WORDS("result.simulation", n=Whole(trials.kept)), trials.counts
    if quantity.kind == "likeliest":
        return name, options_named(quantity, quantity.modes(counts))
    return name, quantity.name(quantity.average(counts))


def options_named(quantity: Quantity, places: list[int]) -> Text:
    if len(places) > 4:
        return WORDS("result.tie", n=len(places))
    return Listed([quantity.options[place] for place in places])


def exact_answer(quantity: Quantity, cases: Cases) -> Text:
    if quantity.kind == "likeliest":
        return options_named(quantity, quantity.modes(cases.by_value))
    value = quantity.average(cases.by_value)
    return exactly(value) if quantity.kind == "chance" or value.denominator == 1 else exact_and_rounded(value)


def working(quantity: Quantity, trials: Trials, cases: Cases) -> list[Text]:
    question = trials.question
    if quantity.kind != "likeliest":
        return working_of(question, trials.given, ask="mean" if quantity.kind == "mean" else "probability")
    value = quantity.values[quantity.modes(cases.by_value)[0]]
    chance = exactly(Fraction(cases.by_value[value], cases.whole))
    about = WORDS("working.likeliest", question=name_of(question), chance=chance)
    return [about, *working_of(event_of(question, value), trials.given)]


def _bars(quantity: Quantity, trials: Trials, cases: Cases, about: Text) -> Node:
    right = quantity.modes(cases.by_value)
    bars = [
        Bar(
            name, Fraction(cases.by_value[value], cases.whole), trials.counts[value] / trials.kept, n in right
        )
        for n, (name, value) in enumerate(zip(quantity.options, quantity.values, strict=True))
    ]
    return bar_chart(bars, name_of(trials.question), about)


def _number_lines(
    quantity: Quantity, guess: Fraction | Sequence[int], marks: list[Fraction], about: Text
) -> Node:
    edges = [float(edge) for edge in quantity.edges]
    x = Scale(edges[0], edges[-1], 36, 664)
    drawn = [el("path", d="".join(f"M{x(edge):.1f} 6V206" for edge in edges), stroke="#8885")]
    for place, edge in enumerate(quantity.edges):
        tick = label(quantity.mark(edge), x(float(edge)), 222, 15, "currentColor")
        drawn.append(tick.set(class_="label minor") if place % 2 else tick)
    drawn.append(
        el("path", d=f"M{x(float(marks[1])):.1f} 6V206", stroke="currentColor", stroke_dasharray="6 4")
    )
    rows = zip(("guess", "simulation", "exact"), (guess, *marks), (SECOND, PLAIN, LIT), strict=True)
    for row, (name, mark, colour) in enumerate(rows):
        y = 52 + 68 * row
        drawn.append(label(WORDS(f"line.{name}"), 40, y - 27, 17, "currentColor", text_anchor="start"))
        drawn.append(el("path", d=f"M36 {y}H664", stroke="#8888", stroke_width=2))
        if isinstance(mark, Fraction):
            drawn.append(el("circle", cx=x(float(mark)), cy=y, r=13, fill=colour, stroke="currentColor"))
            continue
        for place, hands in enumerate(mark):
            if hands:
                centre = x((edges[place] + edges[place + 1]) / 2)
                drawn.append(el("circle", cx=centre, cy=y, r=15 + 6 * hands / max(mark), fill=colour))
                drawn.append(label(hands, centre, y, 18, "#fff"))
    return figure(700, 240, drawn, look="lines", aria_label=about)


def _hands(quantity: Quantity, hands: Sequence[int], right: list[int]) -> Child:
    raised = [WORDS("hands.for", option=quantity.options[place], n=n) for place, n in enumerate(hands) if n]
    score = WORDS("hands.right", n=sum(hands[place] for place in right), all=sum(hands))
    return el("p", el("b", score), " ", Joined(raised, " · "))
