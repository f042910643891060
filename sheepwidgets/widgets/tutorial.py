"""`sw.tutorial`."""

from collections.abc import Iterable
from typing import Self

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.options import whole_number
from sheepwidgets.core.registry import find_game
from sheepwidgets.present.lessons import Step
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.screens.tutorial.scene import WORDS
from sheepwidgets.screens.tutorial.screen import TutorialScreen
from sheepwidgets.screens.tutorial.staging import lessons_of
from sheepwidgets.widgets.base import SceneWidget
from sheepwidgets.widgets.hosts import kept_folder
from sheepwidgets.widgets.traits import Shown
from sheepwidgets.words import Refusal, language
from sheepwidgets.words.refusals import refuses_in_its_lang


class Tutorial(SceneWidget):
    """A game taught by playing it. `sw.tutorial` makes one.

    Attributes:
        step: The number of the step that is open.
        ticked: The numbers of the steps that are done.
        done: Whether they all are.

    Examples:
        >>> tutorial = sw.tutorial("volle-wolle").play()
    """

    _usual_name = "tutorial"
    _screen: TutorialScreen
    step = Shown(lambda screen: screen.numbers[screen.index])
    ticked = Shown(lambda screen: [screen.numbers[index] for index in sorted(screen.solved)])
    done = Shown(lambda screen: len(screen.solved) == len(screen.stages))

    def play(self, move: str | None = None) -> Self:
        """Try a `move`. With none, be shown the move that is asked for, or else go on to the next step."""
        screen = self._screen
        with self._from_python():
            screen.keeps_ticks |= not self._is_live  # with no widgets, this is the learner's click
            if screen.is_asking:
                screen.try_move(move)
                self._act("skip")
            elif move is not None:
                raise Refusal(WORDS("still.no_move"))
            elif screen.index + 1 < len(screen.stages):
                self._act("go", str(screen.index + 1))
        return self

    def __repr__(self) -> str:
        screen = self._screen
        return f"<Tutorial: {screen.rules.title}, step {screen.numbers[screen.index]} of {screen.of}>"


@refuses_in_its_lang
def tutorial(
    game: str | type[AnyGame], *, lang: str = "en", steps: Iterable[int | Step] | None = None
) -> Tutorial:
    """Learn a game step by step, on its real table.

    Args:
        game: An id, a title or a game class.
        lang: "en" or "fr".
        steps: The steps to take: ours by number, from 1, and your own as `sw.Step`. By default, all of ours.

    Examples:
        >>> tutorial = sw.tutorial("wooly-bully", lang="fr", steps=[1, 2])
    """
    rules, preferences = find_game(game), Preferences(language(lang))
    if steps is not None and (isinstance(steps, str) or not isinstance(steps, Iterable)):
        raise TypeError(f"steps must be a list of step numbers or sw.Step objects, not {quoted(steps)}.")
    chosen = list(range(1, len(lessons_of(rules).steps) + 1) if steps is None else steps)
    if not chosen:
        raise ValueError("A tutorial needs at least one step.")
    are_own = [isinstance(step, Step) for step in chosen]
    ours = [] if all(are_own) else lessons_of(rules).steps
    numbered = []
    for place, step in enumerate(chosen, 1):
        if isinstance(step, Step):
            numbered.append((place, step))
        else:
            number = whole_number("A step's number", step, 1, len(ours))
            numbered.append((place if any(are_own) else number, ours[number - 1]))
    of = len(chosen if any(are_own) else ours)
    return Tutorial(TutorialScreen(rules, numbered, of, preferences, kept_folder()))
