"""What a tree is asked, and the sum that answers it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import Any

from sheepwidgets.charts.naming import name_of
from sheepwidgets.charts.tree.figures import CROWD, Equals, Expected, Figure, Product
from sheepwidgets.charts.tree.folding import Twig, ends, everyone
from sheepwidgets.charts.tree.goal import RULED_OUT, Onwards
from sheepwidgets.charts.tree.names import WORDS
from sheepwidgets.probability import Event, Question, distribution
from sheepwidgets.probability.stages import Law, Staged
from sheepwidgets.probability.tail import Tail
from sheepwidgets.words import Joined, Text, Voice, Whole

_MOST_TERMS, _LARGEST_CROWD = 6, 10**6


def remaining(twig: Twig) -> Fraction:
    """In a tree with a condition, the chance that it holds after this path."""
    return 1 - twig.branch.law.get(RULED_OUT, Fraction(0))


@dataclass(frozen=True)
class Sought:
    """`value` turns a value of the tree's laws into one of the question. `law` is under any `given`."""

    question: Question
    law: Law
    value: Callable[[Any], Any] = lambda value: value
    given: Event | None = None

    @property
    def is_event(self) -> bool:
        return isinstance(self.question, Event)

    def law_after(self, twig: Twig) -> Law:
        """It is empty where the condition rules the path out."""
        law: defaultdict[Any, Fraction] = defaultdict(Fraction)
        for outcome, chance in twig.branch.law.items():
            if self.given is None:
                law[self.value(outcome)] += chance
            elif outcome != RULED_OUT:
                law[outcome[0]] += chance / remaining(twig)
        return law

    def figure(self, law: Law) -> Fraction | None:
        """The probability of an event, or the mean of a variable that has one."""
        if not all(isinstance(value, int | Fraction | Tail) for value in self.law):
            return None
        return sum((_mean(value) * chance for value, chance in law.items()), Fraction(0))


def _mean(value: Any) -> Any:
    value = value.tail if isinstance(value, Onwards) else value
    return value.moment(1) if isinstance(value, Tail) else value


def are_decimal(twigs: Sequence[Twig]) -> bool:
    typed = [twig.branch.is_decimal for twig in everyone(twigs) if twig.branch.chance < 1]
    return bool(typed) and all(typed)


def headline(asked: Sought) -> Text:
    figure, name = asked.figure(asked.law), name_of(asked.question)
    if figure is None:
        return name
    return Joined([_symbol(asked), Equals(figure, asked.is_event)])


def of_paths(asked: Sought | None, twigs: Sequence[Twig], voice: Voice) -> Text:
    figure = asked.figure(asked.law) if asked else None
    if asked is None or figure is None:
        return WORDS("working.products")
    terms: Counter[str] = Counter()
    is_folded, is_decimal = False, are_decimal(twigs)
    for twig in ends(twigs):
        if after := asked.figure(asked.law_after(twig)):
            factor = Figure(after, asked.is_event, is_decimal=is_decimal)
            weight = [] if asked.is_event and after == 1 else [factor]
            terms[voice.say(Joined([Product(twig.factors), *weight], " × "))] += 1
            is_folded |= bool(weight) and twig.is_folded
    if not terms and asked.is_event:
        return WORDS("working.never", event=name_of(asked.question))
    added = [term if times == 1 else f"{times} × {term}" for term, times in terms.items()]
    if len(added) > _MOST_TERMS:
        added[3:-1] = ["…"]
    if is_decimal and added == [voice.say(Figure(figure, is_decimal=True))] and "≈" not in added[0]:
        added = []
    key = "mean" if not asked.is_event else "folded" if is_folded else "event"
    return WORDS(f"working.{key}", sum=_sum(asked, added, figure, is_decimal=is_decimal))


def of_counts(asked: Sought | None, given: Event | None, twigs: Sequence[Twig]) -> list[Text]:
    """What to expect of the whole crowd, and what it means that a count is not whole."""
    lines: list[Text] = [WORDS("counts.crowd", crowd=Whole(CROWD))]
    figure = asked.figure(asked.law) if asked and asked.is_event else None
    kept = sum((twig.chance * remaining(twig) for twig in twigs), Fraction(0)) if given is not None else 1
    if given is not None:
        lines.append(WORDS("counts.event", event=name_of(given), count=Expected(Fraction(kept))))
    if asked and figure is not None:
        key = "counts.event" if given is None else "counts.among"
        count, share = Expected(figure * kept), Joined([_symbol(asked), Equals(figure)])
        lines.append(WORDS(key, event=name_of(asked.question), count=count, share=share))
    whole = lcm(CROWD, *(twig.chance.denominator for twig in everyone(twigs)))
    if whole > CROWD:
        lines.append(WORDS("counts.not_whole", crowd=Whole(CROWD)))
    if CROWD < whole <= _LARGEST_CROWD:
        size = next((10**n for n in range(4, 7) if 10**n % whole == 0), whole)
        lines.append(WORDS("counts.whole", size=Whole(size)))
    return lines


def of_endings(asked: Sought, outcome: Question, source: Staged) -> Text | None:
    """For an experiment that was solved in stages: one term for each way in which it can end.

    None for an event with one ending, whose only term would repeat its probability.
    """
    figure = asked.figure(asked.law)
    if figure is None:
        return WORDS("working.products")
    chances = {end: p for end, p in reversed(distribution(outcome).items()) if asked.value(end)}
    if not chances and asked.is_event:
        return WORDS("working.never", event=name_of(asked.question))
    if len(chances) == 1 and asked.is_event:
        return None
    terms: list[Text] = []
    for end, chance in chances.items():
        weight: list[Text] = (
            [] if asked.is_event else [Figure(Fraction(asked.value(end)), is_chance=False), "×"]
        )
        terms.append(Joined([*weight, Figure(chance, digits=12), Joined(["(", source.ending(end), ")"], "")]))
    return Joined([_sum(asked, terms, figure), "."], "")


def _symbol(asked: Sought) -> Text:
    name = name_of(asked.question)
    if asked.given is not None:
        name = WORDS("working.knowing", name=name, given=name_of(asked.given))
    return WORDS("working.p" if asked.is_event else "working.e", name=name)


def _sum(asked: Sought, terms: Sequence[Text], figure: Fraction, *, is_decimal: bool = False) -> Text:
    repeats = not terms or list(terms) == [str(figure)]
    middle: list[Text] = [] if repeats else ["=", Joined(terms, " + ")]
    return Joined([_symbol(asked), *middle, Equals(figure, asked.is_event, is_decimal)])
