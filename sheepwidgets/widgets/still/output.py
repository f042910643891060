"""A still as a cell's output. What is to be copied is text, beneath the picture."""

import re
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from html import escape

from sheepwidgets.scene import as_output
from sheepwidgets.scene.screen import Screen
from sheepwidgets.scene.still import Drawn, Line
from sheepwidgets.widgets.packages import OLDEST, SWITCH, lacking, wants_stills
from sheepwidgets.words import Catalogue, Voice

WORDS = Catalogue("sheepwidgets.widgets.still")
FEW = 24
_CODE = "user-select:all;padding:1px 5px;border:1px solid #8888;border-radius:4px;display:inline-block"


class Still:
    """`draw` is given what the notebook calls the owner, so that its lines of code work as they stand."""

    def __init__(self, owner: object, screen: Screen, draw: Callable[[str], Drawn], usual_name: str) -> None:
        name = _name_in_notebook(owner) or screen.call
        with screen.lock:
            self._picture, lines = draw(name or usual_name)
            notices = [Line(screen.notice.text)] if screen.notice else []
            self._title, self._voice = repr(owner), screen.voice()
        uses = [n for n, line in enumerate(lines) if line.code.startswith(f"{usual_name}.")]
        if uses and name is None:
            lines.insert(uses[0], Line(WORDS("name_it"), f"{usual_name} ="))
        self._lines = [*notices, *lines]

    def __repr__(self) -> str:
        return self._title

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        output = as_output(self._picture)
        output["text/html"] += "".join(_as_html(line, self._voice) for line in self._lines)
        plain = [_as_text(line, self._voice) for line in self._lines]
        return {**output, "text/plain": "\n".join([self._title, *plain])}


def _name_in_notebook(thing: object) -> str | None:
    names = list(vars(sys.modules["__main__"]).items())
    return next((name for name, value in names if value is thing and not name.startswith("_")), None)


def why_still() -> list[Line]:
    if package := lacking():
        return [Line(WORDS("why.lacking", package=package, version=".".join(map(str, OLDEST[package]))))]
    return [Line(WORDS("why.switch", switch=SWITCH))] if wants_stills() else []


def grouped(choices: Sequence[str]) -> dict[str, list[str]]:
    """Many moves by their first word, or by their first two where that still leaves several in a group."""
    groups: dict[str, list[str]] = {}
    for verb, moves in _by_words(sorted(choices, key=_in_counting_order), 1).items():
        finer = _by_words(moves, 2)
        groups |= finer if len(moves) > FEW and 2 * len(finer) <= len(moves) else {verb: moves}
    return groups


def _by_words(moves: Sequence[str], words: int) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for move in moves:
        groups[" ".join(move.split()[:words])].append(move)
    return groups


def _in_counting_order(move: str) -> list[int | str]:
    return [int(part) if n % 2 else part for n, part in enumerate(re.split(r"(-?[0-9]{1,9})", move))]


def _as_text(line: Line, voice: Voice) -> str:
    groups = [line.choices] if len(line.choices) <= FEW else list(grouped(line.choices).values())
    listed = ["  " + " | ".join(group) for group in groups if group]
    return "\n".join([f"{voice.say(line.text)} {line.code}".rstrip(), *listed])


def _as_html(line: Line, voice: Voice) -> str:
    said = escape(voice.say(line.text))
    if len(line.choices) <= FEW:
        return _paragraph(said + _codes([line.code] if line.code else line.choices))
    groups = grouped(line.choices)
    folded = [
        f"<details><summary><code>{escape(start)} …</code> ({len(moves)})</summary>{_codes(moves)}</details>"
        for start, moves in groups.items()
        if len(moves) > 1
    ]
    return _paragraph(said + _codes([m[0] for m in groups.values() if len(m) == 1])) + "".join(folded)


def _paragraph(inside: str) -> str:
    # The classes keep MathJax from reading a $ in a name or an answer as the start of a formula.
    return f'<p class="tex2jax_ignore mathjax_ignore" style="margin:.4em 0;text-align:left">{inside}</p>'


def _codes(texts: Sequence[str]) -> str:
    return "".join(f' <code style="{_CODE}">{escape(text)}</code>' for text in texts)
