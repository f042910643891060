"""What an odds table says of its event: the probability, the working, and what the mode adds."""

from fractions import Fraction

from sheepwidgets.charts.amounts import FourFigures, rounded
from sheepwidgets.charts.naming import given_name, name_of, value_look
from sheepwidgets.charts.odds_table.controls import WORDS
from sheepwidgets.charts.odds_table.laws import AxisLaw, is_number
from sheepwidgets.charts.odds_table.normal import Curve
from sheepwidgets.charts.odds_table.odds import Odds
from sheepwidgets.probability.experiments import Series
from sheepwidgets.probability.expression import Reading
from sheepwidgets.words import Joined, Text, Voice


class _Short:
    """A number to four figures, without the zeros that end it."""

    def __init__(self, value: Fraction) -> None:
        self.value = value

    def say(self, voice: Voice) -> str:
        said = FourFigures(self.value).say(voice)
        is_decimal = "×" not in said and not said.lstrip("−").isdigit()
        return said.rstrip("0").rstrip(".,") if is_decimal else said


def value_text(odds: Odds, value: object) -> Text:
    return value_look(odds.laws[0].variable.node, value).name


def asked(odds: Odds, law: AxisLaw) -> Text:
    """Such as "P(42 ≤ total ≤ 62)"."""
    event = odds.event(law.variable)
    name = name_of(event)
    if (
        odds.kind == "between"
        and given_name(event.node) is None
        and all(map(is_number, (odds.threshold, odds.upper)))
    ):
        name = Joined(
            [value_text(odds, odds.threshold), "≤", name_of(law.variable), "≤", value_text(odds, odds.upper)]
        )
    if odds.given is None:
        return WORDS("p", event=name)
    return WORDS("p_given", event=name, given=name_of(odds.given))


def finding(odds: Odds, law: AxisLaw) -> list[Text]:
    """The quantile or the interval of the first variable, and then why it is that one."""
    if law is not odds.laws[0] or odds.mode not in ("quantile", "interval"):
        return []
    lit, low, high = odds.lit, value_text(odds, odds.threshold), value_text(odds, odds.upper)
    level = _Short(odds.level * 100)

    def share(places: range) -> Text:
        return _Short(Fraction(100 * law.within(places), law.whole))

    if odds.mode == "quantile":
        why = WORDS("quantile.why", level=level, value=low, before=share(lit[:-1]), upto=share(lit))
        return [WORDS("quantile.is", level=level, value=low), why]
    below, above = share(range(lit.start)), share(range(lit.stop, len(odds.values)))
    half = _Short((1 - odds.level) * 50)
    lines: list[Text] = [
        WORDS("interval.is", level=level, low=low, high=high),
        WORDS("interval.why", half=half, low=low, high=high, below=below, above=above),
    ]
    node = law.variable.node
    if isinstance(node, Reading) and node.summary.kind == "count" and isinstance(node.experiment, Series):
        size = node.experiment.length or 1
        first, last = (_Short(Fraction(end, size)) for end in (odds.threshold, odds.upper))
        lines.append(WORDS("interval.frequency", n=size, low=first, high=last))
    return lines


def approximation(odds: Odds, law: AxisLaw) -> Text:
    size, lit = len(odds.values), odds.lit
    far = 100 * size  # "At least" and "at most" take in the curve's whole tail.
    places = range(
        -far if odds.kind == "at most" else lit.start, far if odds.kind == "at least" else lit.stop
    )
    exact = rounded(Fraction(law.within(lit), law.whole))
    return WORDS("normal.area", area=rounded(Curve.of(law).over(places)), exact=exact)
