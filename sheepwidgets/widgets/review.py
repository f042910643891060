"""`sw.Review`."""

import os

from sheepwidgets.analysis.screens.review import ReviewScreen
from sheepwidgets.present.match import Match, as_match
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.widgets.base import SceneWidget
from sheepwidgets.widgets.packages import wants_stills
from sheepwidgets.words import language
from sheepwidgets.words.refusals import refuses_in_its_lang


class Review(SceneWidget):
    """A chart of what was luck and what was skill, with the moments that mattered.

    Args:
        match: A match, or the path of a saved game. A game with secrets must be over.
        lang: "en" or "fr".
        wait: True does all the work before it shows, so that the notebook's saved picture is whole.

    Examples:
        >>> chart = sw.Review(sw.Match("pig"))
    """

    @refuses_in_its_lang
    def __init__(
        self, match: Match | str | os.PathLike[str], *, lang: str = "en", wait: bool = False
    ) -> None:
        self._review = ReviewScreen(as_match(match), Preferences(language(lang)))
        # With no page to ask for the slices, nothing else would finish it.
        while (wait or wants_stills()) and not self._review.reviewer.done:
            self._review.reviewer.step()
        super().__init__(self._review)

    def __repr__(self) -> str:
        return f"<Review: {repr(self._review.match)[1:]}"
