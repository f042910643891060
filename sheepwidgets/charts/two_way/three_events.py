"""The screen of a Venn diagram of three events."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import reduce
from itertools import combinations, product
from math import prod

from sheepwidgets.charts.amounts import chance
from sheepwidgets.charts.chart import ChartScreen
from sheepwidgets.charts.decimals import is_short_decimal
from sheepwidgets.charts.two_way.crossing import count_together
from sheepwidgets.charts.two_way.screen import headline_of
from sheepwidgets.charts.two_way.sides import WORDS, Side
from sheepwidgets.charts.two_way.three_circles import REGIONS, Region, three_circles
from sheepwidgets.charts.two_way.working import Counted, Teller, under
from sheepwidgets.probability import Event
from sheepwidgets.scene import Child, choices, el
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Joined, Text
from sheepwidgets.words.refusals import WrongKind


def _where(holds: Callable[[Region], bool]) -> frozenset[Region]:
    return frozenset(filter(holds, REGIONS.values()))


def _meeting(wanted: Sequence[bool | None]) -> frozenset[Region]:
    """None stands for an event that may happen or not."""
    return _where(lambda region: all(w in (None, inside) for w, inside in zip(wanted, region, strict=True)))


_MEETINGS = {wanted: _meeting(wanted) for wanted in product((True, False, None), repeat=3)}
SHADINGS = {
    "A": _MEETINGS[True, None, None],
    "B": _MEETINGS[None, True, None],
    "C": _MEETINGS[None, None, True],
    "all": _where(all),
    "any": _where(any),
    "one": _where(lambda region: sum(region) == 1),
    "two": _where(lambda region: sum(region) == 2),
    "none": _where(lambda region: not any(region)),
}


def _joined(word: str, names: Sequence[Text]) -> Text:
    return reduce(lambda a, b: WORDS(f"events.{word}", a=a, b=b), names)


def name_of_shading(shaded: frozenset[Region]) -> Text:
    """A short name for any of the 256 shadings: a union of intersections, the largest taken first."""
    if len(shaded) in (0, len(REGIONS)):
        return "Ω" if shaded else "∅"
    inside = [wanted for wanted, regions in _MEETINGS.items() if regions <= shaded]
    left, terms = set(shaded), []
    while left:
        wanted = max(inside, key=lambda each: (len(_MEETINGS[each] & left), len(_MEETINGS[each])))
        left -= _MEETINGS[wanted]
        letters = [(letter, w) for letter, w in zip("ABC", wanted, strict=True) if w is not None]
        # The negations come last, as "not A and B" could be read as "not (A and B)".
        letters.sort(key=lambda pair: not pair[1])
        terms.append([letter if w else WORDS("not", event=letter) for letter, w in letters])
    names = [_joined("and", term) for term in terms]
    if len(terms) > 1:
        names = [
            Joined(["(", name, ")"], "") if len(t) > 1 else name for name, t in zip(names, terms, strict=True)
        ]
    return _joined("or", names)


class ThreeEventsScreen(ChartScreen):
    styles = "sheepwidgets.charts.two_way"

    def __init__(
        self, preferences: Preferences, subjects: Sequence[object], given: Event | None = None
    ) -> None:
        events = [subject for subject in subjects if isinstance(subject, Event)]
        if len(events) < len(subjects):
            raise WrongKind(WORDS("three.no_events"))
        self.counts, self.unit = count_together(events, given, unordered=True)
        self.given, self.shaded, whole = given, SHADINGS["all"], self.counts.total()
        self.sides = [
            Side(event, letter, [True, False], [ways := self._ways(SHADINGS[letter]), whole - ways])
            for event, letter in zip(events, "ABC", strict=True)
        ]
        if self.unit == "weights" and all(is_short_decimal(Fraction(n, whole)) for n in self.counts.values()):
            preferences.notation = "decimal"
        super().__init__(preferences, events)

    @property
    def teller(self) -> Teller:
        return Teller(self.unit, self.counts.total(), self.given, self.preferences.notation)

    def do_shade(self, message: Message) -> None:
        self.shaded, self.notice = SHADINGS[message.one_of(SHADINGS)], None

    def do_region(self, message: Message) -> None:
        self.shaded, self.notice = self.shaded ^ {REGIONS[message.one_of(REGIONS)]}, None

    def title(self) -> Text:
        return WORDS("title.venn")

    def subtitle(self) -> Text | None:
        return self.teller.condition()

    def headline(self) -> Text:
        return headline_of(self.sides, self.teller, self.answer())

    def _ways(self, regions: frozenset[Region]) -> int:
        return sum(self.counts[region] for region in regions)

    def answer(self) -> Counted:
        written, ways = self.teller.figure, self._ways(self.shaded)
        more = []
        if len(self.shaded) > 1:
            terms = [written(self.counts[region]) for region in REGIONS.values() if region in self.shaded]
            more.append(WORDS("three.added", terms=Joined(terms, " + "), ways=written(ways)))
        if self.shaded == SHADINGS["any"]:
            circles = [SHADINGS[letter] for letter in "ABC"]
            singles = Joined([written(self._ways(circle)) for circle in circles], " + ")
            pairs = Joined([written(self._ways(a & b)) for a, b in combinations(circles, 2)], " − ")
            middle = written(self._ways(SHADINGS["all"]))
            more.append(WORDS("three.sieve", singles=singles, pairs=pairs, all=middle, ways=written(ways)))
        return self.teller.plain(name_of_shading(self.shaded), ways, *more)

    def _independence(self) -> tuple[Text, Text]:
        """Each pair must multiply, and the three together. The check shown is the first that fails."""
        teller = self.teller
        for letters in ("AB", "AC", "BC", "ABC"):
            circles = [SHADINGS[letter] for letter in letters]
            shares = [Fraction(self._ways(circle), teller.whole) for circle in circles]
            both = Fraction(self._ways(frozenset.intersection(*circles)), teller.whole)
            if differs := both != prod(shares):
                break
        check = WORDS(
            "three.check",
            each=Joined([teller.p(letter) for letter in letters], " × "),
            shares=Joined([chance(share, "fraction") for share in shares], " × "),
            product=chance(Fraction(prod(shares)), "fraction"),
            joint=teller.p(_joined("and", letters)),
            both=chance(both, "fraction"),
        )
        verdict = under(teller, WORDS("three.differs" if differs else "three.equal"))
        return verdict, Joined([check, WORDS("check.differs" if differs else "three.pairs")])

    def body(self) -> Child:
        teller, answer = self.teller, self.answer()
        figures = {region: teller.figure(self.counts[region]) for region in REGIONS.values()}
        drawing = three_circles(figures, {r: name_of_shading(frozenset({r})) for r in figures}, self.shaded)
        names = {key: key if len(key) == 1 else WORDS(f"three.{key}") for key in SHADINGS}
        chosen = next((key for key, regions in SHADINGS.items() if regions == self.shaded), "")
        verdict, check = self._independence()
        told = el("p.answer.big", el("b", Joined(teller.equation(answer)))), el("p.working", answer.working)
        legend = [el("p.big", side.legend()) for side in self.sides]
        return el(
            "div.two-way.halves",
            el("div.stack", legend, drawing, el("p.small.live", WORDS("help.venn"))),
            el(
                "div.stack",
                choices("shade", names, chosen, WORDS("ask")),
                el("div.stack", told, aria_live="polite"),
                el("div.check.stack.tight", el("h3", verdict), el("p", check)),
            ),
            key="two-way",
        )
