"""What the widgets of the probability bench share."""

from typing import Any

from sheepwidgets.charts.naming import WORDS
from sheepwidgets.probability import Event
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.widgets.base import SceneWidget
from sheepwidgets.widgets.traits import Observable, Shown
from sheepwidgets.words import language
from sheepwidgets.words.progress import progress
from sheepwidgets.words.refusals import WrongKind


def reading(lang: str) -> Preferences:
    """The bench opens on fractions."""
    return Preferences(language(lang), "fraction")


class ChartWidget(SceneWidget):
    def svg(self) -> str:
        """The chart as it is now, as an SVG picture for a worksheet."""
        return self._screen.picture()

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._screen.voice().say(self._screen.headline())}>"


class Asked(Shown):
    """A chart's `question`, as it was given."""

    def get(self, obj: Any, cls: object = None) -> Any:
        return self._read(obj)


class Askable(Observable):
    """A chart whose question can be set. A new screen then takes the place of the old, in the same widget."""

    _asked: tuple[tuple[Any, ...], Event | None]

    def _screen_for(self, preferences: Preferences, subjects: tuple[Any, ...], given: Event | None) -> Screen:
        raise NotImplementedError

    def _first_screen(self, lang: str, subjects: tuple[Any, ...], given: Event | None) -> Any:
        preferences = reading(lang)
        with progress(lang=preferences.lang):
            screen = self._screen_for(preferences, subjects, given)
        self._asked, self._opened_in = (subjects, given), screen.preferences.notation
        return screen

    def _ask(self, subjects: tuple[Any, ...], given: Event | None) -> None:
        """What is refused changes nothing. The reader keeps their language, and any notation they chose."""
        old, opened_in = self._screen, self._opened_in
        new = self._first_screen(old.preferences.lang, subjects, given)
        if old.preferences.notation != opened_in:
            new.preferences.notation = old.preferences.notation
        new.revision = old.revision + 1
        self._follow(new)

    def _question(self) -> object:
        subjects = self._asked[0]
        return subjects[0] if len(subjects) == 1 else subjects

    def _set_question(self, question: object) -> None:
        self._ask(tuple(question) if isinstance(question, tuple | list) else (question,), self._asked[1])

    def _set_given(self, given: Event | None) -> None:
        self._ask(self._asked[0], given)

    question = Asked(_question, _set_question)
    given: Any = Asked(lambda chart: chart._asked[1], _set_given)  # noqa: SLF001 (its own)


def counted(subjects: tuple[Any, ...], *allowed: int) -> tuple[Any, ...]:
    if len(subjects) not in allowed:
        raise WrongKind(WORDS(f"refused.{'one_question' if allowed == (1,) else 'two_questions'}"))
    return subjects
