"""What is written on a tree's branches and at the ends of its paths."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod

from sheepwidgets.charts.naming import name_of
from sheepwidgets.charts.tree.figures import CROWD, Equals, Expected, Figure, Product, signed
from sheepwidgets.charts.tree.folding import Twig, ends, everyone
from sheepwidgets.charts.tree.goal import Onwards
from sheepwidgets.charts.tree.names import WORDS, outcome_name
from sheepwidgets.charts.tree.working import Sought, are_decimal, remaining
from sheepwidgets.scene import Node, el
from sheepwidgets.words import Voice, Whole, clipped

_LONGEST_NAME, _MOST_FACTORS = 26, 4


def cut(text: str) -> str:
    return clipped(text, _LONGEST_NAME)


@dataclass(frozen=True)
class Captions:
    asked: Sought | None
    voice: Voice
    has_condition: bool = False
    as_counts: bool = False

    def is_lit(self, twig: Twig) -> bool:
        return self.asked is not None and self.asked.is_event and list(self.asked.law_after(twig)) == [True]

    def remains(self, twig: Twig) -> bool:
        return self.has_condition and remaining(twig) == 1

    def is_ruled_out(self, twig: Twig) -> bool:
        return self.has_condition and not remaining(twig)

    def headings(self) -> tuple[str, str]:
        """Of the products, and of the results."""
        path = WORDS("column.count", crowd=Whole(CROWD)) if self.as_counts else WORDS("column.path")
        name = name_of(self.asked.question) if self.asked else ""
        return self.voice.say(path), cut(self.voice.say(name))

    def on_line(self, twig: Twig) -> str:
        if twig.stage.is_choice:
            return self.voice.say(WORDS("branch.best")) if twig.branch.is_best else ""
        return self.voice.say(Product([twig.branch]))

    def product(self, twig: Twig) -> str:
        return self.voice.say(Expected(twig.chance) if self.as_counts else Product(twig.factors))

    def factors(self, twig: Twig) -> str:
        """What is multiplied, with the sign that leads to the product; nothing for one, or for too many."""
        factors = [self.voice.say(Product([factor])) for factor in twig.factors]
        if self.as_counts:
            before = prod((factor.chance for factor in twig.factors[:-1]), start=Fraction(1))
            factors = [self.voice.say(Expected(before)), factors[-1]]
        if not 1 < len(factors) <= _MOST_FACTORS:
            return ""
        is_as_written = self.voice.notation == "fraction" or (
            self.voice.notation == "decimal" and all(factor.is_decimal for factor in twig.factors)
        )
        is_exact = is_as_written and not any("≈" in factor for factor in factors)
        sign = "" if signed(self.product(twig))[0] != "=" else " =" if is_exact else " ≈"
        return " × ".join(factor.removeprefix("≈ ") for factor in factors) + sign

    def result(self, twig: Twig) -> str:
        asked, say = self.asked, self.voice.say
        if self.is_ruled_out(twig):
            return say(WORDS("result.ruled_out"))
        if self.has_condition and not self.remains(twig):
            return say(WORDS("result.remains", x=Figure(remaining(twig), digits=4)))
        if asked is None:
            return ""
        law = asked.law_after(twig)
        value = next(iter(law))
        if len(law) == 1 and not isinstance(value, Onwards):
            if isinstance(value, bool):
                return say(WORDS("result.yes" if value else "result.no"))
            return cut(say(outcome_name(asked.question.node, value)))
        after = asked.figure(law)
        if after is None:
            return say(WORDS("result.values", n=len(law)))
        written = Figure(after, asked.is_event, 4 if asked.is_event else 1, are_decimal([twig]))
        return say(WORDS("result.then" if asked.is_event else "result.mean", x=written))

    def under(self, twig: Twig) -> str:
        """Under an open branch: its count, or for a choice the figure to compare it by."""
        if twig.twigs and self.as_counts:
            return self.product(twig)
        asked = self.asked
        if not (asked and twig.twigs and twig.stage.is_choice):
            return ""
        after = asked.figure(asked.law_after(twig))
        symbol = "P " if asked.is_event else "E "
        return "" if after is None else symbol + self.voice.say(Equals(after, asked.is_event))

    def spoken(self, twigs: Sequence[Twig]) -> Node:
        """The paths in sight, for a reader who does not see the drawing."""
        by_path = {twig.path: twig for twig in everyone(twigs)}
        lines = []
        for end in ends(twigs):
            steps = [by_path[end.path[: depth + 1]] for depth in range(len(end.path))][-8:]
            route = " → ".join(
                f"{cut(self.voice.say(s.branch.name))}; {self.on_line(s)}".strip("; ") for s in steps
            )
            result = f" ({said})" if (said := self.result(end)) else ""
            lines.append(el("li", f"{route}: {self.product(end)}{result}"))
        return el("ol.unseen", lines)
