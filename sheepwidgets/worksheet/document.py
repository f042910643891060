"""Scenes as one HTML file, which needs nothing else. Each symbol and each picture is written once."""

import re
from collections.abc import Iterable
from html import escape

from sheepwidgets.scene import Art, Data, Node, to_data
from sheepwidgets.scene.layout import markup
from sheepwidgets.words import Voice
from sheepwidgets.worksheet.question import WORDS

_NOT_TEXT = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


def document(title: str, scenes: Iterable[Node], symbols: Iterable[Data], voice: Voice) -> str:
    drawings: dict[str, str] = {}
    body = "\n".join(_html(to_data(scene, voice), drawings) for scene in scenes)
    shared = [*map(markup, symbols), *(f'<g id="{name}">{drawn}</g>' for drawn, name in drawings.items())]
    page = (
        f'<!doctype html>\n<html lang="{voice.lang}"><head><meta charset="utf-8">'
        f'<meta name="viewport" content="width=device-width"><title>{escape(title)}</title>\n'
        f"<style>{Art.read(WORDS.package, 'style.css', 'print.css').css}</style></head>\n"
        f'<body><svg class="shared" aria-hidden="true"><defs>{"".join(shared)}</defs></svg>\n'
        f"{body}\n</body></html>\n"
    )
    return _NOT_TEXT.sub("\N{REPLACEMENT CHARACTER}", page)


def _html(data: Data | str, drawings: dict[str, str]) -> str:
    if isinstance(data, str):
        return escape(data)
    tag, attributes, *children = data
    if tag == "svg":
        name = drawings.setdefault("".join(map(markup, children)), f"p{len(drawings)}")
        inside = f'<use href="#{name}"/>'
    else:
        inside = "".join(_html(child, drawings) for child in children)
    written = "".join(f' {name}="{escape(value)}"' for name, value in attributes.items())
    return f"<{tag}{written}>" + ("" if tag in ("br", "hr", "img") else f"{inside}</{tag}>")
