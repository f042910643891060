"""A lesson as a value, cut into sections. Each reader's screens are made from it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from sheepwidgets.core.luck import digest
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.scene import Node
from sheepwidgets.scene.markup import as_plain
from sheepwidgets.scene.screen import Screen
from sheepwidgets.words import Catalogue, Voice
from sheepwidgets.work.record import Cover, Slot

WORDS = Catalogue("sheepwidgets.work.booklet")
_PARTS_TO_A_PAGE = 5
"""In a lesson that has no headings."""
_HEADING = re.compile(
    r"^(?:```|~~~)[\s\S]*?^(?:```|~~~)|<details>[\s\S]*?</details>|^## +(\S.*)", re.MULTILINE
)
_SOLUTION = re.compile(
    r"(<details[^>]*>\s*<summary>(?:<\w+>)*[^<]*"
    r"(?:try first|solution|answer|après avoir|d['’]abord|réponse|corrig)[\s\S]*?</details>)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Solution:
    """Markdown that the lesson folds away after a question. A reader gets it once that question is done."""

    markdown: str
    question: Slot


@dataclass(frozen=True)
class NotShown:
    """Stands for what only a notebook can show, such as a slider."""

    what: str


Prose = str | Node | NotShown | Solution
"""Markdown, or something still, such as a picture."""
Content = Prose | Slot | Screen


@dataclass(frozen=True)
class Part:
    """A screen of which each reader gets a copy."""

    name: str
    model: Screen
    slot: Slot | None = None
    """None if it is only shown, and no work on it is kept."""

    @property
    def is_question(self) -> bool:
        return self.slot is not None and isinstance(self.model, ExerciseScreen | PredictScreen)


@dataclass
class Section:
    title: str
    blocks: dict[str, Part | list[Prose]] = field(default_factory=dict)
    """By the names that they have on a page."""

    @property
    def parts(self) -> list[Part]:
        return [block for block in self.blocks.values() if isinstance(block, Part)]

    @property
    def questions(self) -> list[Part]:
        return [part for part in self.parts if part.is_question]


@dataclass(frozen=True)
class Outline:
    cover: Cover
    items: Sequence[Content]
    """In order, with nothing of the teacher's. A line of Markdown that begins with "## " begins a section."""

    @cached_property
    def parts(self) -> dict[str, Part]:
        return {part.name: part for section in self.sections for part in section.parts}

    @cached_property
    def slots(self) -> list[Slot]:
        return [part.slot for part in self.parts.values() if part.slot]

    @cached_property
    def sections(self) -> list[Section]:
        """One at least. What comes before the first heading is on the first page."""
        pieces = list(self._pieces())
        cut = _at_headings(pieces) or self._by_number(pieces)
        sections = []
        for number, (title, inside) in enumerate(cut):
            sections.append(section := Section(title))
            for piece in inside:
                if isinstance(piece, Part):
                    section.blocks[f"part-{piece.name}"] = piece
                elif isinstance(last := next(reversed(section.blocks.values()), None), list):
                    last.append(piece)
                else:
                    section.blocks[f"prose-{number}-{len(section.blocks)}"] = [piece]
        return sections

    def _pieces(self) -> Iterator[Prose | Part]:
        """A screen that is only shown is named by its title, so that its name outlasts an edit elsewhere."""
        seen: Counter[str] = Counter()
        shown: dict[int, Part] = {}
        asked: Slot | None = None
        for item in self.items:
            if isinstance(item, Slot):
                yield (part := Part(item.id, item.screen, item))
                asked = item if part.is_question else asked
            elif isinstance(item, Screen):
                if id(item) not in shown:
                    seen[kind := digest(type(item).__name__, item.voice().say(item.title()))] += 1
                    shown[id(item)] = Part(f"shown-{kind}-{seen[kind]}", item)
                yield shown[id(item)]
            elif isinstance(item, str):
                for place, text in enumerate(_SOLUTION.split(item)):
                    yield from [Solution(text, asked)] if asked and place % 2 else _before_each_heading(text)
            else:
                yield item

    def _by_number(self, pieces: list[Prose | Part]) -> list[tuple[str, list[Prose | Part]]]:
        pages: list[list[Prose | Part]] = [[]]
        for place, piece in enumerate(pieces):
            is_full = sum(isinstance(each, Part) for each in pages[-1]) >= _PARTS_TO_A_PAGE
            if is_full and any(isinstance(each, Part) for each in pieces[place:]):
                pages.append([])
            pages[-1].append(piece)
        say = Voice(self.cover.lang).say
        return [(say(WORDS("page", n=number)), page) for number, page in enumerate(pages, 1)]


def _before_each_heading(markdown: str) -> list[str]:
    starts = [found.start() for found in _HEADING.finditer(markdown) if found[1]]
    texts = (markdown[a:b] for a, b in zip([0, *starts], [*starts, len(markdown)], strict=True))
    return [text for text in texts if text.strip()]


def _at_headings(pieces: list[Prose | Part]) -> list[tuple[str, list[Prose | Part]]]:
    """A heading with nothing under it makes no page."""
    opening: list[Prose | Part] = []
    cut: list[tuple[str, list[Prose | Part]]] = []
    for piece in pieces:
        if isinstance(piece, str) and (found := _HEADING.match(piece)) and found[1]:
            cut.append((as_plain(found[1]), [found[0], *filter(str.strip, [piece[found.end() :]])]))
        else:
            (cut[-1][1] if cut else opening).append(piece)
    cut = [(title, inside) for title, inside in cut if len(inside) > 1]
    if cut:
        cut[0][1][:0] = opening
    return cut
