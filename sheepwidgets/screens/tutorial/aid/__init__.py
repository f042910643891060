"""A game's player aid: one page to print."""

import os
from base64 import b64encode
from html import escape
from importlib.resources import files

from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.registry import find_game
from sheepwidgets.present.lessons import AidSection
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.scene import Node, to_data
from sheepwidgets.scene.still import figure_to_svg
from sheepwidgets.screens.stepper.offline import write_page
from sheepwidgets.screens.tutorial.scene import WORDS
from sheepwidgets.screens.tutorial.staging import lessons_of
from sheepwidgets.words import Catalogue, Text, Voice, language

_OWN_WORDS = Catalogue(__name__)
# Styles are inline, as a notebook drops a style sheet from an output that it does not trust.
_STYLES = {
    "page": "max-width:190mm;padding:4mm;background:#fff;color:#33261d;font:9.5pt/1.28 Arial,sans-serif",
    "title": "font-size:17pt;font-weight:bold",
    "credit": "margin-bottom:2.5mm",
    "columns": "column-count:2;column-width:75mm;column-gap:6mm;text-align:left",
    "section": "break-inside:avoid;padding-bottom:2mm",
    "heading": "margin:0 0 1.2mm;padding:0.6mm 2mm;background:#fff1c2;font-size:11pt;font-weight:bold",
    "line": "display:flex;flex-wrap:wrap;align-items:center;gap:0 2mm;margin-bottom:1.1mm",
    "words": "flex:1 1 30mm",
}
_LEVELS = {"title": 1, "heading": 2}


def _block(kind: str, *html: str) -> str:
    role = f' role="heading" aria-level="{_LEVELS[kind]}"' if kind in _LEVELS else ""
    return f'<div style="{_STYLES[kind]}"{role}>{"".join(html)}</div>'


class PlayerAid:
    """The rules on one page. Show it in a notebook, or save it to print.

    Examples:
        >>> sw.player_aid("dogs-life").save("aid.html")
    """

    def __init__(self, rules: type[AnyGame], lang: str) -> None:
        self._lessons, self._voice = lessons_of(rules), Voice(language(lang))
        self._art = presenter_of(rules(rules.player_counts[0])).art()
        self._title = self._voice.say(WORDS("aid", game=rules.title))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the page to `path`, which must end in .html."""
        write_page(path, f"{self._opening()}{self._page()}</body></html>\n")

    def _repr_html_(self) -> str:
        script = (files(__name__) / "static" / "print.js").read_text("utf-8")
        data = f'data-label="{self._said(_OWN_WORDS("print"))}" data-head="{escape(self._opening())}"'
        return f"<div><script {data}>{script}</script></div>{self._page()}"

    def _opening(self) -> str:
        return (
            f'<!doctype html><html lang="{self._voice.lang}"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f"<title>{escape(self._title)}</title><style>@page{{margin:8mm}}</style>"
            '<body style="margin:0;-webkit-print-color-adjust:exact;print-color-adjust:exact">'
        )

    def _page(self) -> str:
        heading = _block("title", escape(self._title)), _block("credit", self._said(self._lessons.credit))
        return _block("page", *heading, _block("columns", *map(self._section, self._lessons.aid)))

    def _said(self, text: Text) -> str:
        return escape(self._voice.say(text))

    def _section(self, section: AidSection) -> str:
        lines = [
            _block("line", self._picture(figure) if figure else "", _block("words", self._said(text)))
            for figure, text in section.lines
        ]
        return _block("section", _block("heading", self._said(section.heading)), *lines)

    def _picture(self, figure: Node) -> str:
        svg = b64encode(figure_to_svg(to_data(figure, self._voice), self._art).encode()).decode()
        return f'<img alt="" style="flex:none;max-width:100%;margin:0" src="data:image/svg+xml;base64,{svg}">'

    def __repr__(self) -> str:
        return f"<{self._title}>"


def player_aid(game: str | type[AnyGame], *, lang: str = "en") -> PlayerAid:
    """The rules of `game` on one A4 page in `lang`, with where our pieces and rulings differ from the box.

    Examples:
        >>> aid = sw.player_aid("dogs-life", lang="fr")
    """
    return PlayerAid(find_game(game), lang)
