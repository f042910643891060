"""What a lesson is written with. A lesson's `write(plan)` gives its parts in order, and computes its figures;
its two catalogues give the words, under each part's id."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from sheepwidgets.core.game import AnyGame
from sheepwidgets.present.match import Match
from sheepwidgets.probability import Event, Question, Variable
from sheepwidgets.questions.exercise.marking import Asked, task_for
from sheepwidgets.questions.exercise.task import Task
from sheepwidgets.widgets.class_data import ClassData
from sheepwidgets.widgets.exercise import Exercise
from sheepwidgets.widgets.predict import Predict
from sheepwidgets.widgets.table import play
from sheepwidgets.words import Catalogue, Text, Voice
from sheepwidgets.words.catalogue import PLACEHOLDER

WORDS = Catalogue("sheepwidgets.course")
_MARKDOWN, _ESCAPED = re.compile(r"[*_<\[$]"), r"\\\g<0>"


@dataclass(frozen=True)
class Prose:
    id: str
    markdown: Callable[[], str]
    is_fixed: bool = True
    """Whether it reads the same whatever the dice."""
    for_teacher: bool = False


@dataclass(frozen=True)
class Shown:
    id: str
    make: Callable[[], object]
    label: str | None = None
    """Its column in the teacher's grid, if the pupil's work in it is kept."""


@dataclass(frozen=True)
class Ask:
    """A question, worded by `<id>.text`, `<id>.worked` and perhaps `<id>.hint`.

    The keys of a choice are worded by `<id>.options.<key>`, in the order given.
    """

    id: str
    question: Asked
    given: Event | None = None
    ask: str | None = None
    best: str | Iterable[str] | None = None
    figures: Mapping[str, Text] = field(default_factory=dict)
    """For its own words only."""


Variant = Callable[[Random], Ask]


class Plan:
    def __init__(self, package: str, lang: str, *, is_teachers: bool, has_settings: bool) -> None:
        self.lang, self.words, self.voice = lang, Catalogue(package), Voice(lang)
        self.parts: list[Prose | Shown] = []
        self.figures: dict[str, Text] = {}
        self.minutes: dict[str, int] = {}
        self.questions: dict[int, Ask] = {}
        self.variants: list[Variant] = []
        self.curriculum = ("", "", "")
        self._is_teachers, self._has_settings, self._numbered = is_teachers, has_settings, 0

    # What a lesson calls.

    def references(self, *, us: str, england: str, france: str) -> None:
        self.curriculum = us, england, france

    def know(self, **figures: Text) -> None:
        """Figures for any of the lesson's words, the notes included."""
        if twice := figures.keys() & self.figures.keys():
            raise ValueError(f"{', '.join(sorted(twice))} is given twice.")
        self.figures.update(figures)

    def phase(self, name: str, minutes: int) -> None:
        """A heading, and for the teacher `notes.<name>`."""
        self.minutes[name] = minutes
        self.parts.append(Prose(f"{name}-heading", lambda: f"## {self.stock(f'phase.{name}')}"))
        summary, note = self.stock("folded.note", minutes=minutes), f"notes.{name}"
        self.parts.append(
            Prose(f"{name}-note", lambda: folded(summary, self.text(note)), self.is_fixed(note), True)
        )

    def level(self, name: str) -> None:
        self.parts.append(Prose(f"{name}-heading", lambda: f"### {self.stock(f'level.{name}')}"))

    def say(self, key: str, *, fold: bool = False) -> None:
        """Markdown. With `fold`, the pupil opens it after trying."""

        def markdown() -> str:
            return folded(self.stock("folded.after"), self.text(key)) if fold else self.text(key)

        self.parts.append(Prose(key, markdown, self.is_fixed(key)))

    def show(self, key: str, make: Callable[[], object]) -> None:
        """Something to look at or try, of which nothing is kept."""
        self.parts.append(Shown(key, make))

    def table(
        self,
        key: str,
        game: type[AnyGame] | Callable[[], Match],
        players: int | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        """A new game, or the position that a function gives, with no odds, hints or undo. Moves are kept."""

        def make() -> object:
            start = game if isinstance(game, type) else game()
            return play(start, players, options=options, lang=self.lang, odds=False, hints=False, undo=False)

        self.parts.append(Shown(key, make, self.stock("label.game")))

    def tally(self, key: str, variable: Variable) -> None:
        self.parts.append(
            Shown(key, lambda: ClassData(None, variable, lang=self.lang), self.stock("label.results"))
        )

    def guess(
        self,
        key: str,
        question: Question,
        ask: Literal["likeliest", "mean"] | None = None,
        given: Event | None = None,
    ) -> None:
        """A prediction worded by `<key>`. The teacher's copy opens on a show of hands."""
        number = self._next_number()

        def make() -> Predict:
            text = f"{number}. {self.text(key)}"
            return Predict(text, question, given=given, ask=ask, hands=self._is_teachers, lang=self.lang)

        self.parts.append(Shown(key, make, str(number)))

    def ask(self, ask: Ask) -> None:
        number = self._next_number()
        self.questions[number] = ask
        self.parts.append(Shown(ask.id, lambda: self.exercise(ask, f"{number}. "), str(number)))
        summary = self.stock("folded.answer", number=number)
        self.parts.append(
            Prose(f"{ask.id}-answer", lambda: folded(summary, self.answer(ask)), not self._has_settings, True)
        )

    def worksheet(self, *variants: Variant) -> None:
        """A question for each, made anew for each pupil."""
        self.variants += variants

    def text(self, key: str, /, **figures: Text) -> str:
        return self.voice.say(self.words(key, **{**self.figures, **figures}))

    # What is made of it.

    def stock(self, key: str, /, **values: Text) -> str:
        """Words that every lesson shares."""
        return self.voice.say(WORDS(key, **values))

    def is_fixed(self, *keys: str) -> bool:
        messages = self.words.messages(self.lang)
        return not (self._has_settings and any(PLACEHOLDER.search(messages[key]) for key in keys))

    def wording(self, ask: Ask, part: str) -> str:
        return self.text(f"{ask.id}.{part}", **ask.figures)

    def exercise(self, ask: Ask, prefix: str = "") -> Exercise:
        has_hint = f"{ask.id}.hint" in self.words.messages(self.lang)
        return Exercise(
            prefix + self.wording(ask, "text"),
            self._question(ask),
            given=ask.given,
            ask=ask.ask,
            best=ask.best,
            hint=self.wording(ask, "hint") if has_hint else None,
            lang=self.lang,
        )

    def task(self, ask: Ask) -> Task:
        return task_for(self._question(ask), ask.given, ask.ask, ask.best, lang=self.lang)

    def answer(self, ask: Ask) -> str:
        """The key, from the same task that marks the pupils, and then the working."""
        key = self.task(ask).key(self.voice)
        return "\n\n".join(
            filter(None, [key and f"**{_MARKDOWN.sub(_ESCAPED, key)}**", self.wording(ask, "worked")])
        )

    def _question(self, ask: Ask) -> Asked:
        if isinstance(ask.question, Mapping):
            return {self.wording(ask, f"options.{key}"): value for key, value in ask.question.items()}
        return ask.question

    def _next_number(self) -> int:
        self._numbered += 1
        return self._numbered


def folded(summary: str, markdown: str) -> str:
    return f"<details><summary><b>{summary}</b></summary>\n\n{markdown.strip()}\n\n</details>"
