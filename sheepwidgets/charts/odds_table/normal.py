"""The normal curve that has the mean and the variance of a distribution."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from statistics import NormalDist

from sheepwidgets.charts.odds_table.laws import AxisLaw, is_number


def can_fit(laws: Sequence[AxisLaw]) -> bool:
    """Only evenly spaced bars can be compared with a curve."""
    values = laws[0].values
    return (
        all(map(is_number, values))
        and len(values) > 2
        and len({b - a for a, b in pairwise(values)}) == 1
        and all(sum(map(bool, law.ways)) > 1 for law in laws)
    )


@dataclass(frozen=True)
class Curve:
    """Measured in places of the axis: the bar of place n runs from n to n + 1."""

    normal: NormalDist

    @classmethod
    def of(cls, law: AxisLaw) -> "Curve":
        step = Fraction(law.values[1] - law.values[0])
        centre, spread = (law.mean - law.values[0]) / step, float(law.variance / step**2) ** 0.5
        return cls(NormalDist(float(centre) + 0.5, max(spread, 1e-9)))

    def over(self, places: range) -> float:
        """The area over these bars, which is the continuity correction."""
        return self.normal.cdf(places.stop) - self.normal.cdf(places.start) if places else 0
