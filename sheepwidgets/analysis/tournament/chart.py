"""A tournament's result as a chart, and in words."""

from collections.abc import Iterator
from fractions import Fraction
from textwrap import wrap

from sheepwidgets.analysis.tournament.referee import WORDS
from sheepwidgets.analysis.tournament.result import Fault, Result
from sheepwidgets.scene import Art, Node, el, figure, label, to_data, to_svg
from sheepwidgets.scene.axes import Scale
from sheepwidgets.scene.layout import INK
from sheepwidgets.words import Mean, Probability, Text, Voice

WIDTH, TOP, ROW = 780, 78, 58
SOFT, RULE = "#6b5a4a", "#e6dcc8"
COLOURS = ("#7dbb8a", "#f5c04a", "#86b6e2", "#f0a083", "#bfa3dc", "#7fcfca")
LONGEST_LABEL = 18
_ACROSS = Scale(0, 1, 190, 620)


def summary(result: Result) -> str:
    lines: list[Text] = [_title(result)]
    for entrant, name in enumerate(result.names):
        rate, interval = _percent(result.rates[entrant]), _interval(result, entrant)
        lines.append(WORDS("row", name=name, wins=_wins(result, entrant), rate=rate, interval=interval))
    for heading, fault in _troubles(result):
        lines += [heading, repr(fault)]
    return "\n".join(map(Voice(result.lang).say, lines))


def picture(result: Result) -> str:
    voice = Voice(result.lang)
    scene = el(
        "div",
        _chart(result),
        el("p", WORDS("key")),
        [_report(heading, fault) for heading, fault in _troubles(result)],
    )
    return to_svg([(to_data(scene, voice), WIDTH)], Art(), voice.say(_title(result)))


def _title(result: Result) -> Text:
    return WORDS("title", game=result.title, games=result.games)


def _percent(rate: float) -> Text:
    return Probability(Fraction(str(rate)), "percent")


def _interval(result: Result, entrant: int) -> Text:
    low, high = result.intervals[entrant]
    return WORDS("interval", low=_percent(low), high=_percent(high))


def _wins(result: Result, entrant: int) -> Text:
    wins = result.wins[entrant]
    return WORDS("wins", wins=int(wins) if wins.is_integer() else Mean(Fraction(wins), "decimal", 1))


def _troubles(result: Result) -> Iterator[tuple[Text, Fault]]:
    """For each bot with faults, and for the unfinished games: how many there were, and the first."""
    firsts = {fault.entrant: fault for fault in reversed(result.faults)}
    for entrant, name in enumerate(result.names):
        if entrant in firsts:
            yield WORDS("forfeits", name=name, games=result.forfeits[entrant]), firsts[entrant]
    if None in firsts:
        yield WORDS("unfinished", games=result.unfinished), firsts[None]


def _chart(result: Result) -> Node:
    entrants = len(result.names)
    bottom, fair = TOP + ROW * entrants, _ACROSS(1 / entrants)
    axis = [
        (
            el("path", d=f"M{_ACROSS(tick / 100):g} {TOP}V{bottom}", stroke=RULE),
            _plain(WORDS("tick", percent=tick), _ACROSS(tick / 100), bottom + 14, 15),
        )
        for tick in range(0, 101, 25)
    ]
    return figure(
        WIDTH,
        bottom + 32,
        label(_title(result), 0, 18, 22, text_anchor="start"),
        axis,
        [_bar(result, entrant) for entrant in range(entrants)],
        el("path", d=f"M{fair:g} {TOP - 10}V{bottom}", stroke=SOFT, stroke_width=2, stroke_dasharray="5 4"),
        _plain(WORDS("fair", entrants=entrants), fair, TOP - 22, 15),
        [_figures(result, entrant) for entrant in range(entrants)],
    )


def _middle(entrant: int) -> float:
    return TOP + ROW * (entrant + 0.5)


def _bar(result: Result, entrant: int) -> Node:
    left, colour = _ACROSS(0), COLOURS[entrant % len(COLOURS)]
    length = _ACROSS(result.rates[entrant]) - left
    return el("rect", x=left, y=_middle(entrant) - 18, width=length, height=36, rx=4, fill=colour)


def _figures(result: Result, entrant: int) -> list[Node]:
    y, name, rate = _middle(entrant), result.names[entrant], result.rates[entrant]
    low, high = map(_ACROSS, result.intervals[entrant])
    if len(name) > LONGEST_LABEL:
        name = f"{name[: LONGEST_LABEL - 6]}…{name[-5:]}"  # the end tells namesakes apart
    whisker = f"M{low:.1f} {y - 9:g}v18m0-9H{high:.1f}m0-9v18"
    return [
        label(name, _ACROSS(0) - 12, y - 9, 18 if len(name) < 15 else 15, text_anchor="end"),
        _plain(_wins(result, entrant), _ACROSS(0) - 12, y + 12, 14, "end"),
        el("path", d=whisker, fill="none", stroke=INK, stroke_width=2.5),
        el("circle", cx=_ACROSS(rate), cy=y, r=4, fill=INK),
        label(_percent(rate), WIDTH - 4, y - 9, 22, text_anchor="end"),
        _plain(_interval(result, entrant), WIDTH - 4, y + 13, 15, "end"),
    ]


def _plain(text: Text, x: float, y: float, size: float, anchor: str = "middle") -> Node:
    return label(text, x, y, size, SOFT, font_weight="normal", text_anchor=anchor)


def _report(heading: Text, fault: Fault) -> Node:
    """Wrapped by letters, as code and messages may have no spaces to break at."""
    lines = [part for line in repr(fault).splitlines() for part in wrap(line, 86)][:12]
    height = 44 + 20 * len(lines)
    return figure(
        WIDTH,
        height,
        el("rect", width=WIDTH, height=height, rx=8, fill="#fde9e2"),
        label(heading, 14, 20, 16, "#a12d16", text_anchor="start"),
        [
            el("text", line, x=14, y=48 + 20 * number, font_size=14, font_family="monospace", fill=INK)
            for number, line in enumerate(lines)
        ],
    )
