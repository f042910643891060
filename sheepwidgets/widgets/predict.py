"""`sw.Predict`."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, Self

from sheepwidgets.core.options import whole_number
from sheepwidgets.probability import Event, Question
from sheepwidgets.questions.predict.quantity import WORDS as PREDICT
from sheepwidgets.questions.predict.screen import MOST_HANDS, PredictScreen
from sheepwidgets.scene.still import Drawn, Line
from sheepwidgets.widgets.chart import ChartWidget, reading
from sheepwidgets.widgets.still.output import WORDS
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.widgets.typed import as_typed, place_among
from sheepwidgets.words import Refusal
from sheepwidgets.words.refusals import refuses_in_its_lang


def _guessed(screen: PredictScreen) -> object:
    guess, quantity = screen.committed, screen.quantity
    if isinstance(guess, list):
        return list(guess)
    return guess if guess is None or quantity.edges else quantity.values[int(guess)]


class Predict(ChartWidget):
    """Commit to a guess, then see it beside a simulation and the exact value.

    Args:
        text: The question, in your words.
        question: An event, whose probability is guessed, or a variable.
        given: An event that is known to happen. Say so in the text. Trials that miss it are set aside.
        ask: For a variable, "likeliest" or "mean". By default the likeliest, if it has at most 40 values.
        hands: True opens on a show of hands.
        seed: The simulation's seed.
        lang: "en" or "fr".

    Attributes:
        guessed: The guess that is committed: a number, a value, or a list for a show of hands. Else None.

    Examples:
        >>> seven = sw.Predict("How likely is a seven?", sw.dice("2d6").total == 7)
        >>> picture = seven.guess("20%").show_working().svg()
    """

    _screen: PredictScreen
    _usual_name = "prediction"
    guessed = Shown(_guessed)

    @refuses_in_its_lang
    def __init__(
        self,
        text: str,
        question: Question,
        *,
        given: Event | None = None,
        ask: Literal["likeliest", "mean"] | None = None,
        hands: bool = False,
        seed: int | None = None,
        lang: str = "en",
    ) -> None:
        super().__init__(
            PredictScreen(reading(lang), text, question, given=given, ask=ask, hands=hands, seed=seed)
        )

    def guess(self, guess: object) -> Self:
        """Commit to a `guess`, and reveal. A list is a show of hands: how many for each range or value."""
        screen = self._screen
        with self._from_python():
            hands = self._hands(guess) if isinstance(guess, list | tuple) else None
            alone = None if hands else self._read(guess)
            screen.start()
            screen.by_hands, screen.guess, screen.hands = bool(hands), alone, hands or screen.hands
            self._act("commit", "{}")
        return self

    def show_working(self) -> Self:
        """Unfold the working, as its button does once a guess is committed."""
        with self._from_python():
            self._screen.shows_working = self._screen.committed is not None
        return self

    def _options(self) -> list[str]:
        return [self._screen.voice().say(option) for option in self._screen.quantity.options]

    def _read(self, guess: object) -> Fraction:
        quantity = self._screen.quantity
        if quantity.edges:
            return quantity.read(as_typed(guess), self._screen.preferences.lang)
        is_value = guess in quantity.values
        return Fraction(quantity.values.index(guess) if is_value else place_among(self._options(), guess))

    def _hands(self, counts: Sequence[object]) -> list[int]:
        hands = [whole_number(PREDICT("error.count"), n, 0, MOST_HANDS) for n in counts]
        options = self._options()
        if len(hands) != len(options) or not any(hands):
            raise Refusal(PREDICT("error.hands", n=len(options), options=", ".join(options)))
        return hands

    def _still(self, name: str) -> Drawn:
        screen, options = self._screen, self._options()
        if screen.committed is not None:
            how = Line(PREDICT("after.working"), f"{name}.show_working()")
            return self.svg(), [] if screen.shows_working else [how]
        guess = str([0] * len(options)) if screen.by_hands else '"…"'
        lines = [Line(WORDS("predict.guess"), f"{name}.guess({guess})")]
        if screen.by_hands or not screen.quantity.edges:
            lines.append(
                Line(WORDS("predict.hands" if screen.by_hands else "predict.values"), choices=options)
            )
        else:
            low, high = (screen.quantity.mark(screen.quantity.edges[end]) for end in (0, -1))
            lines.append(Line(PREDICT(f"unreadable.{screen.quantity.kind}", low=low, high=high)))
        return self.svg(), lines
