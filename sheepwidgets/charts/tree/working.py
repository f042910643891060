"""What a tree is asked, and the sum that answers it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import Any

from sheepwidgets.charts.naming import name_of
from sheepwidgets.charts.tree.folding import Twig, ends
from sheepwidgets.charts.tree.names import WORDS
from sheepwidgets.probability import Event, Question, distribution
from sheepwidgets.probability.stages import Law, Staged
from sheepwidgets.words import Joined, Mean, Probability, Text, Voice

_MOST_TERMS = 6


@dataclass(frozen=True)
class Sought:
    """`value` turns a value of the tree's laws into one of the question."""

    question: Question
    law: Law
    value: Callable[[Any], Any] = lambda value: value

    @property
    def is_event(self) -> bool:
        return isinstance(self.question, Event)

    def law_after(self, twig: Twig) -> Law:
        law: defaultdict[Any, Fraction] = defaultdict(Fraction)
        for outcome, chance in twig.branch.law.items():
            law[self.value(outcome)] += chance
        return law

    def figure(self, law: Law) -> Fraction | None:
        """The probability of an event, or the mean of a variable that has one."""
        if not all(isinstance(value, int | Fraction) for value in self.law):
            return None
        return sum((value * chance for value, chance in law.items()), Fraction(0))


@dataclass(frozen=True)
class Figure:
    """An exact number, rounded where its fraction would have more than `digits` digits below the bar."""

    value: Fraction
    is_chance: bool = True
    digits: int = 8

    def say(self, voice: Voice) -> str:
        kind = Probability if self.is_chance else Mean
        if voice.notation != "fraction" or self.value.denominator < 10**self.digits:
            return kind(self.value).say(voice)
        rounded = kind(self.value, "decimal").say(voice)
        return rounded if rounded[0] in "<>" else f"≈ {rounded}"


@dataclass(frozen=True)
class Equals:
    """The end of a sum, as in "= 55/192 ≈ 28.6%"."""

    value: Fraction
    is_chance: bool = True

    def say(self, voice: Voice) -> str:
        notation = "decimal" if voice.notation == "decimal" or not self.is_chance else "percent"
        rounded = (Probability if self.is_chance else Mean)(self.value, notation).say(voice)
        is_exact = (self.value * (1000 if self.is_chance else 100)).denominator == 1
        near = rounded if rounded[0] in "<>" else f"{'=' if is_exact else '≈'} {rounded}"
        if self.value.denominator >= 10**24:
            return near
        exact = f"= {Mean(self.value, 'fraction').say(voice)}"
        return exact if self.value.denominator == 1 else f"{exact} {near}"


@dataclass(frozen=True)
class PathChance:
    """The product along a path, not reduced, so that paths of one length can be added at sight."""

    twig: Twig

    def say(self, voice: Voice) -> str:
        out_of = prod(factor.out_of for factor in self.twig.factors)
        if voice.notation != "fraction" or out_of >= 10**9 or out_of == 1:
            return Figure(self.twig.chance).say(voice)
        return f"{self.twig.chance * out_of}/{out_of}"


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
    is_folded = False
    for twig in ends(twigs):
        if after := asked.figure(asked.law_after(twig)):
            weight = [] if asked.is_event and after == 1 else [Figure(after, asked.is_event)]
            terms[voice.say(Joined([PathChance(twig), *weight], " × "))] += 1
            is_folded |= bool(weight) and twig.is_folded
    if not terms and asked.is_event:
        return WORDS("working.never", event=name_of(asked.question))
    added = [term if times == 1 else f"{times} × {term}" for term, times in terms.items()]
    if len(added) > _MOST_TERMS:
        added[3:-1] = ["…"]
    key = "mean" if not asked.is_event else "folded" if is_folded else "event"
    return WORDS(f"working.{key}", sum=_sum(asked, added, figure))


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
    return WORDS("working.p" if asked.is_event else "working.e", name=name_of(asked.question))


def _sum(asked: Sought, terms: Sequence[Text], figure: Fraction) -> Text:
    repeats = not terms or list(terms) == [str(figure)]
    middle: list[Text] = [] if repeats else ["=", Joined(terms, " + ")]
    return Joined([_symbol(asked), *middle, Equals(figure, asked.is_event)])
