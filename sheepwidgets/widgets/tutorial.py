"""`sw.tutorial`."""

from collections.abc import Iterable
from typing import Self

from sheepwidgets.core.errors import quoted
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.lessons import Step
from sheepwidgets.core.options import whole_number
from sheepwidgets.core.shelf import find_game
from sheepwidgets.scene.screen import Reading
from sheepwidgets.teaching.tutorial.model import TutorialModel
from sheepwidgets.teaching.tutorial.staging import lessons_of
from sheepwidgets.widgets.base import SceneWidget
from sheepwidgets.widgets.hosts import kept_folder
from sheepwidgets.widgets.still.games import tutorial_still
from sheepwidgets.widgets.still.output import WORDS, Drawn
from sheepwidgets.words import Refusal, language
from sheepwidgets.words.refusals import refuses_in_its_lang


class Tutorial(SceneWidget):
    """A game taught by playing it. `sw.tutorial` makes one."""

    _usual_name = "tutorial"

    def __init__(self, model: TutorialModel) -> None:
        self._tutorial = model
        super().__init__(model)

    def play(self, move: str | None = None) -> Self:
        """Try a move. With none, be shown the move that is asked for, or else go on to the next step."""
        model = self._tutorial
        with self._from_python():
            if model.is_asking:
                self._act("show") if move is None else self._act("move", move)
                self._act("skip")
            elif move is not None:
                raise Refusal(WORDS("tutorial.no_move"))
            elif model.index + 1 < len(model.stages):
                self._act("go", str(model.index + 1))
            if not self._is_live:  # with no widgets, this is the learner's click
                model.keep_ticks()
        return self

    def _still(self, name: str) -> Drawn:
        return tutorial_still(self._tutorial, name)

    def __repr__(self) -> str:
        model = self._tutorial
        return f"<Tutorial: {model.rules.title}, step {model.numbers[model.index]} of {model.of}>"


@refuses_in_its_lang
def tutorial(
    game: str | type[AnyGame], *, lang: str = "en", steps: Iterable[int | Step] | None = None
) -> Tutorial:
    """Learn a game step by step. `steps` picks ours by number, from 1, or gives your own `sw.Step`s."""
    rules, reading = find_game(game), Reading(language(lang))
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
    return Tutorial(TutorialModel(rules, numbered, of, reading, kept_folder()))
