"""A number that a pupil is to find, and the marking of what they type for it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from sheepwidgets.questions.exercise.rounding import (
    AMPLE_FIGURES,
    LEAST_FIGURES,
    fits,
    fits_roughly,
    has_drifted,
    is_near,
    to_figures,
    to_step,
)
from sheepwidgets.questions.exercise.task import RIGHT, WORDS, WRONG, Mark, sent_back, slipped
from sheepwidgets.questions.typed import LONGEST, Meaning, Typed, is_ratio, likeliest, meanings_of
from sheepwidgets.words import Precise, Whole

_FOLLOWS = Mark(True, WORDS("mark.follows"))


@dataclass(frozen=True)
class Target:
    kind: str
    """A "probability", a "count" of cases, a "mean", a "variance", or the "value" of a variable."""
    answer: Fraction
    lang: str = "en"
    slips: Callable[[], Iterable[tuple[Mark, Fraction]]] = tuple
    """What each slip leads to. It can be slow to count, and an exact answer does not need it."""
    follows: Callable[[], Iterable[Fraction]] = tuple
    """What right working leads to from rounded branches."""
    has_working: bool = False
    """Whether those are the pupil's own branches, as in a tree that they fill in."""
    limits: tuple[Fraction, Fraction] | None = None
    """The least and the most that make sense."""

    def mark(self, typed: str) -> Mark:
        mark = self._mark_text(typed)
        is_bare = re.fullmatch(r"\d+" if self.kind == "count" else r"-?[\d.,]+(/\d+|%)?", typed.strip())
        return mark if is_bare else replace(mark, is_worded=True)

    def _mark_text(self, typed: str) -> Mark:
        # No count has decimals, so there a comma can only group thousands.
        meanings = meanings_of(typed, "en" if self.kind == "count" else self.lang)
        if not meanings:
            is_odds = self.kind == "probability" and len(typed) <= LONGEST and is_ratio(typed)
            return sent_back(WORDS("form.odds" if is_odds else f"form.{self.kind}"))
        taken = likeliest(meanings, self._is_possible)
        if not taken:
            return sent_back(WORDS("form.unequal"))
        marks = [*map(self._mark_meaning, taken)]
        if right := next((mark for mark in marks if mark.correct), None):
            return right
        for other in meanings:
            if other not in taken and other.holds and self._mark_meaning(other).correct:
                one, another = sorted([taken[0].typed.value, other.typed.value])
                way = "number" if other.typed.step else "calculation"
                return sent_back(WORDS(f"form.ambiguous_{way}", one=Precise(one), other=Precise(another)))
        return marks[0]

    def _is_possible(self, value: Fraction) -> bool:
        limits = (0, 1) if self.kind == "probability" else self.limits
        return limits is None or limits[0] <= value <= limits[1]

    def _mark_meaning(self, meaning: Meaning) -> Mark:
        typed = meaning.typed
        if self.kind == "count":
            return self._mark_count(typed)
        if self.kind != "probability" and typed.is_percent and typed.step:
            return sent_back(WORDS(f"form.{self.kind}"))
        if self.kind == "probability" and meaning.has_unit and typed.step == 1:  # "3 eigths", "1 chance"
            return sent_back(WORDS("form.probability"))
        if not typed.is_exact:
            marks = [*map(self._mark_number, meaning.sides)]
            misread = [mark for mark in marks if mark.slip not in (None, "rounding")]
            return next(iter(misread or [mark for mark in marks if mark.correct]), marks[-1])
        mark = self._mark_number(typed)
        if mark.correct and any(self._is_misrounded(side) for side in meaning.sides):
            return Mark(True, WORDS("mark.right_but_rounding"))
        return mark

    def _is_misrounded(self, side: Typed) -> bool:
        return bool(
            side.step and to_step(self.answer, side.step) != side.value and not fits(side, self.answer)
        )

    def _mark_count(self, typed: Typed) -> Mark:
        count = typed.value
        if typed.parts and self.limits and typed.parts[0] <= typed.parts[1] == self.limits[1]:
            count = Fraction(typed.parts[0])
        elif self.limits and (typed.is_percent or 0 < count < 1):
            return sent_back(WORDS("form.share", whole=Whole(int(self.limits[1]))))
        if count.denominator != 1 or count < 0 or typed.is_percent:
            return sent_back(WORDS("form.count"))
        if count == self.answer:
            return RIGHT
        return next((slip for slip, value in self.slips() if value == count), WRONG)

    def _mark_number(self, typed: Typed) -> Mark:
        answer, is_chance = self.answer, self.kind == "probability"
        if typed.value == answer:
            return RIGHT
        if self.kind == "value" and answer.denominator == 1:
            return WRONG
        if is_chance and typed.value == 1 and typed.step and fits_roughly(typed, answer):
            return sent_back(WORDS("mark.not_certain"))
        slips = [(slip, value) for slip, value in self.slips() if fits(typed, value)]
        is_slip = any(value == typed.value and not typed.step for _, value in slips)
        is_ample = not typed.step or typed.figures[-1] >= AMPLE_FIGURES
        if fits(typed, answer) and not is_slip:
            return RIGHT if is_ample or not slips else sent_back(WORDS("mark.more_digits"))
        if self.has_working and 0 < typed.value < 1 and any(fits(typed, value) for value in self.follows()):
            return _FOLLOWS
        if is_chance and not 0 <= typed.value <= 1 and not slips:
            lacks_sign = 1 < typed.value <= 100 and typed.step and not typed.is_percent
            return sent_back(WORDS("mark.percent_sign" if lacks_sign else "mark.range"))
        if not is_chance and typed.step == 1 and abs(typed.value - answer) <= Fraction(1, 2):
            return sent_back(WORDS("mark.not_whole"))
        if (is_chance or typed.value.denominator > 1) and fits_roughly(typed, answer):
            return sent_back(WORDS("mark.two_figures"))
        if slips:
            return slips[0][0]
        if is_chance and (mark := self._mark_from_rounded_branches(typed)):
            return mark
        if has_drifted(typed, answer):
            return sent_back(WORDS("mark.rounded_early"))
        if is_near(typed, answer):
            return slipped("rounding" if typed.step else "approximate_fraction")
        return WRONG

    def _mark_from_rounded_branches(self, typed: Typed) -> Mark | None:
        """Two figures with no working are not enough, as a wrong answer could hit on them."""
        if typed.is_exact or typed.value >= 1 or abs(typed.value - self.answer) > self.answer / 5:
            return None
        is_telling = not typed.step or typed.value != to_figures(typed.value, LEAST_FIGURES)
        if is_telling and typed.value in self.follows():
            return _FOLLOWS
        if any(fits(typed, value) for value in self.follows()):
            return sent_back(WORDS("mark.rounded_early"))
        return None
