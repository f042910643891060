"""Any exercise whose answer is a number, with a teacher's own key, decimal places and feedback."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from math import isclose, isfinite
from numbers import Rational, Real

from sheepwidgets.core.errors import quoted
from sheepwidgets.probability import E, Event, Variable
from sheepwidgets.questions.exercise.rounding import fits, to_step
from sheepwidgets.questions.exercise.target import Target
from sheepwidgets.questions.exercise.task import RIGHT, WORDS, WRONG, Mark, Task, sent_back, with_feedback
from sheepwidgets.questions.typed import Typed, read_number
from sheepwidgets.words import Joined, Mean, Precise, Refusal, Text, Voice
from sheepwidgets.words.refusals import WrongKind

_TOO_LONG_TO_READ = 10**9


class NumericTask(Task):
    answer: Fraction
    digits: int | None = None
    """How many decimal places a rounded answer needs."""
    feedback: Mapping[Fraction, str] = {}

    @abstractmethod
    def usual_mark(self, typed: str) -> Mark: ...

    @abstractmethod
    def usual_guide(self) -> Text: ...

    def guide(self) -> Text:
        return self.usual_guide() if self.digits is None else WORDS("guide.digits", n=self.digits)

    def take_feedback(self, feedback: Mapping[object, str]) -> None:
        taken = {}
        for wrong, words in feedback.items():
            value = self.value_of(wrong) if isinstance(wrong, Event | Variable) else exact(wrong, self.lang)
            if value is None:
                raise WrongKind(WORDS("error.feedback_number", given=quoted(wrong)))
            if value != self.answer:  # numbers drawn at random may make a slip harmless
                taken[value] = words
        self.feedback = taken

    def value_of(self, question: Event | Variable) -> Fraction:
        return E(question)

    def mark(self, typed: str) -> Mark:
        mark = self.usual_mark(typed)
        if self.digits is None and not self.feedback:
            return mark
        number = read_number(typed, "en" if self.kind == "count" else self.lang)
        if number and self.digits is not None:
            mark = self._to_digits(number, mark, self.digits)
        if number is None or mark.correct:
            return mark
        if number.value in self.feedback:
            return with_feedback(replace(mark, counts=True), self.feedback[number.value])
        near = (words for wrong, words in self.feedback.items() if fits(number, wrong))
        return with_feedback(mark, next(near, None)) if mark.counts else mark

    def _to_digits(self, number: Typed, usual: Mark, digits: int) -> Mark:
        step = Fraction(1, 10**digits)
        if usual.correct and number.is_exact:
            return usual
        if to_step(number.value, step) == to_step(self.answer, step):
            return usual if usual.correct else RIGHT
        if number.step and number.step > step and to_step(self.answer, number.step) == number.value:
            return sent_back(WORDS("mark.digits", n=digits))
        if usual.correct:
            return WRONG if number.step else sent_back(WORDS("mark.rounded_early"))
        return usual

    def written_answer(self) -> Text:
        """Exactly, and as the question asks for it."""
        if self.digits is None:
            return exact_and_rounded(self.answer)
        scaled = int(to_step(self.answer * 10**self.digits, Fraction(1)))
        rounded = f"{Decimal(f'{scaled}e-{self.digits}'):f}".replace("-", "−")
        rounded = rounded.replace(".", ",") if self.lang == "fr" else rounded
        if self.answer * 10**self.digits == scaled or self.answer.denominator >= _TOO_LONG_TO_READ:
            return rounded
        return Joined([Mean(self.answer, "fraction"), "≈", rounded])


class OwnNumberTask(NumericTask):
    """Nothing that the pupil sees beforehand tells whether the key is whole, or could be a probability."""

    def __init__(self, ask: str, answer: Fraction) -> None:
        if ask == "probability" and not 0 <= answer <= 1:
            raise Refusal(WORDS("error.no_probability", given=str(answer)))
        self.kind, self.answer = ask, answer

    def usual_mark(self, typed: str) -> Mark:
        as_chance = Target("probability", self.answer, self.lang)
        if self.kind == "probability":
            return as_chance.mark(typed)
        mark = Target("value", self.answer, self.lang).mark(typed)
        if mark.correct or not 0 <= self.answer <= 1:
            return mark
        lacks_sign = self.answer < 1 and as_chance.mark(f"{typed}%").correct
        return as_chance.mark(typed) if lacks_sign or mark.reason == WORDS("form.value") else mark

    def usual_guide(self) -> Text:
        return WORDS(f"guide.{self.kind}")

    def solution(self) -> Text:
        return WORDS("solution.number", answer=self.written_answer())

    def key(self, voice: Voice) -> str:
        return voice.say(self.written_answer())


def exact(value: object, lang: str = "en") -> Fraction | None:
    """The number that a teacher meant: 1/6 for the float 1 / 6, and 3/8 for "3/8". None if it is none."""
    if isinstance(value, str):
        number = read_number(value, lang)
        return number.value if number else None
    if isinstance(value, bool):
        return None
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    if not isinstance(value, Real | Decimal) or not isfinite(value):
        return None
    simple = Fraction(float(value)).limit_denominator(10**6)
    return simple if isclose(simple, value, rel_tol=1e-14) else Fraction(f"{float(value):.15g}")


def exact_and_rounded(value: Fraction) -> Text:
    """The fraction, and a decimal with three significant figures or more."""
    if value.denominator == 1:
        return Mean(value, "fraction")
    rounded = Precise(value)
    exact = [Mean(value, "fraction")] if value.denominator < _TOO_LONG_TO_READ else []
    return Joined(
        [*exact, "=" if rounded.is_exact else "≈", rounded] if exact or not rounded.is_exact else [rounded]
    )
