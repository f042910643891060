"""The sentences that explain a two-way table."""

from dataclasses import dataclass
from fractions import Fraction

from sheepwidgets.charts.amounts import Count, chance, equal_to, is_long, worked
from sheepwidgets.charts.two_way.crossing import WORDS, Crossing
from sheepwidgets.words import Joined, Text


@dataclass(frozen=True)
class Counted:
    asked: Text
    ways: int
    whole: int
    """0 for a condition that cannot happen."""
    working: Text

    def equation(self, notation: str) -> list[Text]:
        if not self.whole:
            return [WORDS("undefined", asked=self.asked)]
        return [self.asked, *equal_to(Fraction(self.ways, self.whole), notation)]


def plain(event: Text, ways: int, whole: int, *more: Text) -> Counted:
    counted = WORDS(
        "working.plain", event=event, ways=Count(ways), n=ways, whole=Count(whole), sum=worked(ways, whole)
    )
    return Counted(WORDS("p", event=event), ways, whole, Joined([counted, *more]))


def conditional(event: Text, given: Text, both: int, of_event: int, of_given: int) -> Counted:
    """With the condition turned round as well, since the two are so often confused."""
    asked = WORDS("p_given", event=event, given=given)
    if not of_given:
        return Counted(asked, 0, 0, WORDS("working.impossible", given=given))
    counts: dict[str, Text] = {"ways": Count(both), "n": both, "whole": Count(of_given)}
    parts = [WORDS("working.given", event=event, given=given, sum=worked(both, of_given), **counts)]
    if of_event:
        turned = WORDS("p_given", event=given, given=event)
        parts.append(WORDS("working.turned", asked=turned, sum=worked(both, of_event)))
    return Counted(asked, both, of_given, Joined(parts))


def independence(crossing: Crossing, row: int, column: int) -> tuple[Text, Text]:
    """The verdict, and the check on this cell, or on another if this one would mislead."""
    rows, columns, exception = crossing.rows, crossing.columns, crossing.exception()
    if exception and crossing.multiplies(row, column):
        row, column = exception
    a, b = rows.symbol(row), columns.symbol(column)
    counts = (rows.totals[row], columns.totals[column], crossing.cells[row][column])
    first, second, both = (Fraction(ways, crossing.whole) for ways in counts)
    figures = {"first": first, "second": second, "both": both, "product": first * second}
    written = {name: chance(value, "fraction") for name, value in figures.items()}
    kind = "events" if rows.is_event and columns.is_event else "variables"
    verdict = "differs" if exception else "equal"
    check = [
        WORDS("check.sum", a=a, b=b, joint=crossing.join("and", a=a, b=b), **written),
        WORDS(f"check.{verdict}"),
    ]
    if kind == "variables" and not exception:
        check.append(WORDS("check.every"))
    if any(map(is_long, figures.values())):
        check.append(WORDS("check.exact"))
    return WORDS(f"{kind}.{verdict}", a=rows.letter, b=columns.letter), Joined(check)
