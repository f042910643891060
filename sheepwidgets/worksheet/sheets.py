"""A class's sheets and their key, as two files. No sheet is made before it is needed."""

import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from sheepwidgets.core.errors import BadFile, quoted
from sheepwidgets.core.files import as_path, write_text
from sheepwidgets.core.options import whole_number
from sheepwidgets.scene import Data, Node
from sheepwidgets.words import Joined, Text, Voice, language
from sheepwidgets.worksheet.dealing import Maker, Sheet, SheetDealer
from sheepwidgets.worksheet.document import document
from sheepwidgets.worksheet.pages import key_scene, pages_for, sheet_scene
from sheepwidgets.worksheet.question import WORDS

MOST_PUPILS, MOST_SEED, LONGEST_TITLE = 500, 10**12, 150


class Worksheets:
    def __init__(self, dealer: SheetDealer, pupils: int, seed: int, title: str, voice: Voice) -> None:
        self._dealer, self.pupils, self.seed, self.title, self.voice = dealer, pupils, seed, title, voice

    def deal(self) -> list[Sheet]:
        return self._dealer.sheets(self.pupils)

    def summary(self) -> Text:
        """How many sheets there are and, once they are all made, how many differ."""
        n, different = self.pupils, self._dealer.different
        if self._dealer.dealt < n or n == 1:
            counted = WORDS("count.sheets", n=n)
        elif different == n:
            counted = WORDS("count.all_differ", n=n)
        else:
            counted = WORDS("count.same" if different == 1 else "count.some_differ", n=n, different=different)
        return Joined([counted, WORDS("count.long")]) if self._pages > 2 else counted

    def advice(self) -> Text | None:
        return WORDS("count.more") if self._dealer.different < self._dealer.dealt else None

    def scenes(self, number: int) -> list[Node]:
        return [
            sheet_scene(sheet, place, title=self.title, seed=self.seed, pages=self._pages)
            for place, sheet in enumerate(self._dealer.sheets(number), 1)
        ]

    def symbols(self, number: int) -> tuple[Data, ...]:
        questions = [question for sheet in self._dealer.sheets(number) for question in sheet]
        used = [symbol for each in questions for picture in each.pictures for symbol in picture.symbols]
        return tuple({symbol[1]["id"]: symbol for symbol in used}.values())

    @cached_property
    def html(self) -> str:
        return document(self.title, self.scenes(self.pupils), self.symbols(self.pupils), self.voice)

    @cached_property
    def key_html(self) -> str:
        sheets = self.deal()
        key = key_scene(sheets, self.voice, title=self.title, seed=self.seed, summary=self.summary())
        return document(self.voice.say(WORDS("key.title", title=self.title)), [key], [], self.voice)

    def key_name(self, stem: str) -> str:
        return f"{stem}-{self.voice.say(WORDS('key.file'))}"

    def save(self, path: str | os.PathLike[str]) -> str:
        """Both files are checked before either is written, so that no key lies beside other sheets."""
        file = _html_file(as_path(path, "path"))
        key = file.with_stem(self.key_name(file.stem))
        texts = {file: self.html, key: self.key_html}
        for each, text in texts.items():
            if os.path.lexists(each) and not _holds(each, text):
                raise BadFile(WORDS("save.exists", name=each.name))
        for each, text in texts.items():
            write_text(each, text)
        said = [WORDS("save.done", sheets=str(file), key=str(key)), self.summary(), self.advice()]
        return self.voice.say(Joined([line for line in said if line], "\n"))

    @cached_property
    def _pages(self) -> int:
        """Every sheet aims at the first one's length, so that a class's pile can be printed on both sides."""
        return pages_for(self._dealer.sheets(1)[0])


def sheets_of(makers: Sequence[Maker], *, pupils: int, seed: int, title: str | None, lang: str) -> Worksheets:
    pupils = whole_number("pupils", pupils, 1, MOST_PUPILS)
    seed = whole_number("seed", seed, 0, MOST_SEED)
    voice = Voice(language(lang))
    if not isinstance(title, str | None):
        raise TypeError(f'A title is a text, as in title="Two dice", not {quoted(title)}.')
    if title and len(title) > LONGEST_TITLE:
        raise ValueError(f"A title has at most {LONGEST_TITLE} characters. Shorten it.")
    title = " ".join((title or "").split()) or voice.say(WORDS("title"))
    return Worksheets(SheetDealer(makers, seed, voice), pupils, seed, title, voice)


def _html_file(path: Path) -> Path:
    if os.path.isdir(path) or "\0" in str(path):  # noqa: PTH112 (Path.is_dir raises on a name too long)
        raise BadFile(WORDS("save.folder", name=str(path)))
    if path.suffix.lower() in (".html", ".htm"):
        return path
    if path.suffix[1:].isalpha():
        raise BadFile(WORDS("save.ending", name=path.name))
    return path.with_name(f"{path.name}.html")


def _holds(file: Path, text: str) -> bool:
    data = text.encode()
    try:
        return file.is_file() and file.stat().st_size == len(data) and file.read_bytes() == data
    except OSError:
        return False
