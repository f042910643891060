"""The sentences that explain a two-way table."""

from dataclasses import dataclass
from fractions import Fraction

from sheepwidgets.charts.amounts import Count, chance, equal_to, is_long, worked
from sheepwidgets.charts.decimals import InFull, is_short_decimal
from sheepwidgets.charts.naming import name_of
from sheepwidgets.charts.two_way.crossing import Crossing
from sheepwidgets.charts.two_way.sides import WORDS
from sheepwidgets.charts.units import Unit
from sheepwidgets.charts.working import working_of
from sheepwidgets.probability import Event
from sheepwidgets.words import Joined, Text

_CONDITION = "G"


@dataclass(frozen=True)
class Counted:
    asked: Text
    ways: int
    whole: int
    """0 for a condition that cannot happen."""
    working: Text


@dataclass(frozen=True)
class Teller:
    """Writes the figures of one table: as counts where they are counts, and as probabilities otherwise."""

    unit: Unit
    whole: int
    given: Event | None
    notation: str

    def _is_in_full(self, share: Fraction) -> bool:
        return self.unit == "weights" and self.notation == "decimal" and is_short_decimal(share)

    def chance(self, share: Fraction) -> Text:
        return InFull(share) if self._is_in_full(share) else chance(share, self.notation)

    def figure(self, ways: int) -> Text:
        return self.chance(Fraction(ways, self.whole)) if self.unit == "weights" else Count(ways)

    def equation(self, answer: Counted) -> list[Text]:
        if not answer.whole:
            return [WORDS("undefined", asked=answer.asked)]
        share = Fraction(answer.ways, answer.whole)
        return [
            answer.asked,
            *(["=", InFull(share)] if self._is_in_full(share) else equal_to(share, self.notation)),
        ]

    def p(self, event: Text, given: Text | None = None) -> Text:
        if self.given is not None:
            given = _CONDITION if given is None else WORDS("variables.and", a=given, b=_CONDITION)
        return WORDS("p", event=event) if given is None else WORDS("p_given", event=event, given=given)

    def condition(self) -> Text | None:
        return None if self.given is None else WORDS("given", letter=_CONDITION, name=name_of(self.given))

    def plain(self, event: Text, ways: int, *more: Text) -> Counted:
        said = WORDS(
            f"working.{self.unit}",
            event=event,
            ways=self.figure(ways),
            n=ways,
            whole=Count(self.whole),
            sum=worked(ways, self.whole),
        )
        return Counted(self.p(event), ways, self.whole, Joined([said, *more]))

    def conditional(self, event: Text, given: Text, both: int, of_event: int, of_given: int) -> Counted:
        """With the condition turned round as well, since the two are so often confused."""
        asked = self.p(event, given)
        if not of_given:
            return Counted(asked, 0, 0, WORDS("working.impossible", given=given))
        key = "working.given" if self.unit == "cases" else f"working.given_{self.unit}"
        counts: dict[str, Text] = {"ways": Count(both), "n": both, "whole": Count(of_given)}
        parts = [WORDS(key, event=event, given=given, sum=self._divided(both, of_given), **counts)]
        if of_event:
            parts.append(
                WORDS("working.turned", asked=self.p(given, event), sum=self._divided(both, of_event))
            )
        return Counted(asked, both, of_given, Joined(parts))

    def _divided(self, ways: int, whole: int) -> Text:
        if self.unit != "weights":
            return worked(ways, whole)
        return Joined(
            [self.figure(ways), "÷", self.figure(whole), *equal_to(Fraction(ways, whole), self.notation)]
        )

    def origin(self, event: Event) -> list[Text]:
        """Where a figure comes from. Cases and data are simply counted, which the table has said."""
        return working_of(event, self.given) if self.unit in ("hands", "weights") else []


def independence(crossing: Crossing, teller: Teller, row: int, column: int) -> tuple[Text, Text]:
    """The verdict, and the check on this cell, or on another if this one would mislead."""
    rows, columns, exception = crossing.rows, crossing.columns, crossing.exception()
    if exception and crossing.multiplies(row, column):
        row, column = exception
    a, b = rows.symbol(row), columns.symbol(column)
    counts = (rows.totals[row], columns.totals[column], crossing.cells[row][column])
    first, second, both = (Fraction(ways, crossing.whole) for ways in counts)
    figures = {"first": first, "second": second, "both": both, "product": first * second}
    in_decimals = teller.unit == "weights" and all(map(is_short_decimal, (first, second, both)))
    written = {
        name: InFull(value) if in_decimals else chance(value, "fraction") for name, value in figures.items()
    }
    kind = "events" if rows.is_event and columns.is_event else "variables"
    verdict = "differs" if exception else "equal"
    check = [
        WORDS(
            "check.sum",
            a=teller.p(a),
            b=teller.p(b),
            joint=teller.p(crossing.join("and", a=a, b=b)),
            **written,
        ),
        WORDS(f"check.{verdict}"),
    ]
    if kind == "variables" and not exception:
        check.append(WORDS("check.every"))
    if not exception and (rows.is_grouped or columns.is_grouped):
        kind = "classes"
    if any(map(is_long, figures.values())):
        check.append(WORDS("check.exact"))
    return under(teller, WORDS(f"{kind}.{verdict}", a=rows.letter, b=columns.letter)), Joined(check)


def under(teller: Teller, verdict: Text) -> Text:
    """Events can be independent under a condition and not without it."""
    return verdict if teller.given is None else WORDS("check.given", verdict=verdict, letter=_CONDITION)
