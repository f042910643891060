"""A position's open questions, with the names and pictures that the game's presenter gives them."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any
from weakref import WeakKeyDictionary

from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.history import Position
from sheepwidgets.present.presenter import Presenter, presenter_of
from sheepwidgets.probability import Question, pin
from sheepwidgets.probability.expression import Node, Operation
from sheepwidgets.probability.labels import LOOKS, NAMES, Look
from sheepwidgets.scene import Art
from sheepwidgets.words import Text

_ASKED: WeakKeyDictionary[Position, dict[int | None, dict[str, Question]]] = WeakKeyDictionary()


@dataclass(frozen=True)
class _About:
    """It must hold no question, or the weak tables of labels would never let go of it."""

    presenter: Callable[[], Presenter[Any]]
    view: object
    id: str

    def name(self, *, part: bool) -> Text | None:
        return self.presenter().name_question(self.view, self.id.split(), part=part)

    def art(self) -> Art:
        return self.presenter().art()

    def look(self, item: Hashable) -> Look | None:
        return self.presenter().look(self.view, self.id.split(), item)

    def itself(self) -> "_About":
        return self


def questions_at(position: Position, seat: int | None) -> dict[str, Question]:
    """Kept, so that questions asked in two calls share their experiments."""
    asked = _ASKED.setdefault(position, {})
    if seat not in asked:
        asked[seat] = _open_questions(position.game, position.game.view(position.state, seat))
    return asked[seat]


def _open_questions(game: AnyGame, view: object) -> dict[str, Question]:
    questions, presenter = dict(game.odds(view)), cache(partial(presenter_of, game))
    pin(questions, object())
    for name, question in questions.items():
        about = _About(presenter, view, name)
        NAMES.setdefault(question.node, partial(about.name, part=False))
        for part in _parts(question.node):
            NAMES.setdefault(part, partial(about.name, part=True))
        for experiment in question.node.experiments:
            LOOKS.setdefault(experiment, about.itself)
    return questions


def _parts(node: Node) -> Iterator[Node]:
    """The events that an "or" joins, such as each draw of "a wolf within four draws"."""
    if isinstance(node, Operation) and node.symbol == "|":
        yield node.operands[1]
