"""`sw.Predict`."""

from typing import Literal

from sheepwidgets.probability import Question
from sheepwidgets.teaching.predict.screen import PredictScreen
from sheepwidgets.widgets.chart import ChartWidget, reading


class Predict(ChartWidget):
    """Commit to a guess, then see it beside a simulation and the exact value.

    For an event the guess is its probability. For a variable, `ask` is "likeliest" or "mean".
    """

    def __init__(
        self,
        text: str,
        question: Question,
        *,
        ask: Literal["likeliest", "mean"] | None = None,
        hands: bool = False,
        seed: int | None = None,
        lang: str = "en",
    ) -> None:
        super().__init__(PredictScreen(reading(lang), text, question, ask=ask, hands=hands, seed=seed))
