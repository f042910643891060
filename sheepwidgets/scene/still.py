"""A scene as one SVG picture, for places where no widget runs: GitHub, an export, a sheet of paper."""

import json
import re
import zlib
from base64 import b64encode
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from sheepwidgets.scene.art import Art
from sheepwidgets.scene.layout import INK, Pen, beside, lay_out, markup
from sheepwidgets.scene.nodes import Data
from sheepwidgets.words import Text

_MARGIN = 10
_REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')
_NAMING = re.compile(r'( id="|href="#|="url\(#)[\w-]+')  # in text, a quotation mark is escaped
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(columns: Sequence[tuple[Data, float]], art: Art, title: str) -> str:
    """Scenes side by side, each with the width that it may take."""
    box = beside([lay_out(scene, width, Pen()) for scene, width in columns], _MARGIN, align=0)
    width, height = round(box.width + 2 * _MARGIN), round(box.height + 2 * _MARGIN)
    picture = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" role="img" font-family="Arial, Helvetica, sans-serif" color="{INK}">'
        f"<title>{escape(title)}</title><defs>{''.join(_symbols_used(box.svg, art))}</defs>"
        f'<rect width="{width}" height="{height}" rx="12" fill="#fffaf0"/>'
        f'<g transform="translate({_MARGIN} {_MARGIN})">{box.svg}</g></svg>'
    )
    return _with_own_ids(_NOT_XML.sub("\N{REPLACEMENT CHARACTER}", picture))


def figure_to_svg(figure: Data, art: Art) -> str:
    """One figure as a file of its own, with no ground."""
    attributes, inside = figure[1], markup(["g", {}, *figure[2:]])
    size = " ".join(f'{name}="{attributes[name]}"' for name in ("viewBox", "width", "height"))
    return _with_own_ids(
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="Arial, sans-serif" color="{INK}">'
        f"<defs>{''.join(_symbols_used(inside, art))}</defs>{inside}</svg>"
    )


def as_output(svg: str) -> dict[str, str]:
    """A picture as a cell's output. JupyterLab shows no SVG in a notebook that it does not trust yet, but
    it does show an HTML image."""
    title = svg.partition("<title>")[2].partition("</title>")[0]
    source = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
    return {"image/svg+xml": svg, "text/html": f'<img alt="{title}" style="max-width:100%" src="{source}">'}


def _with_own_ids(svg: str) -> str:
    """Pictures that stand inline in one page share its ids, so each marks its own by its content."""
    mark = f"{zlib.crc32(svg.encode(errors='replace')):x}"
    return _NAMING.sub(rf"\g<0>-{mark}", svg)


def _symbols_used(svg: str, art: Art) -> Iterator[str]:
    left = {symbol[1].get("id"): symbol for symbol in art.symbols}
    wanted = _REFERENCE.findall(svg)
    for name in wanted:  # grows, as symbols use other symbols
        if name in left:
            text = markup(left.pop(name))
            wanted += _REFERENCE.findall(text)
            yield text


@dataclass(frozen=True)
class Line:
    """What stands under a picture where no widget runs: a sentence, with code or choices to copy."""

    text: Text
    code: str = ""
    choices: Sequence[str] = ()


Drawn = tuple[str, list[Line]]
"""A picture, and the lines that go under it."""


def literal(value: object) -> str:
    """A value as it is written in a line of code."""
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)
