"""`sw.Review`."""

import os
from typing import Any

from sheepwidgets.analysis.screens.review import ReviewScreen
from sheepwidgets.present.match import Match, as_match
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.widgets.base import SceneWidget
from sheepwidgets.widgets.packages import wants_stills
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.words import language
from sheepwidgets.words.refusals import refuses_in_its_lang


class Review(SceneWidget):
    """A chart of what was luck and what was skill, with the moments that mattered.

    Args:
        match: A match, or the path of a saved game. A game with secrets must be over.
        lang: "en" or "fr".
        wait: True does all the work before it shows, so that the notebook's saved picture is whole.

    Attributes:
        results: The figures, as `sw.review` gives them. None until every event is judged.

    Examples:
        >>> chart = sw.Review(sw.Match("pig"))
        >>> frame = chart.to_pandas()
    """

    results = Shown(lambda screen: screen.reviewer.result() if screen.reviewer.done else None)

    @refuses_in_its_lang
    def __init__(
        self, match: Match | str | os.PathLike[str], *, lang: str = "en", wait: bool = False
    ) -> None:
        self._review = ReviewScreen(as_match(match), Preferences(language(lang)))
        # With no page to ask for the slices, nothing else would finish it.
        if wait or wants_stills():
            self._review.reviewer.finish(lang=self._review.preferences.lang)
        super().__init__(self._review)

    def to_pandas(self) -> Any:
        """A DataFrame with a row for each event. Those not yet judged are judged first."""
        with self._review.changing():
            self._review.reviewer.finish(lang=self._review.preferences.lang)
        return self._review.reviewer.result().to_pandas()

    def __repr__(self) -> str:
        return f"<Review: {repr(self._review.match)[1:]}"
