"""A teacher's Markdown and LaTeX, as a scene. Raw HTML stays text. Never give it what a pupil typed."""

import re
from functools import cache, lru_cache
from html import unescape
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element

from sheepwidgets.scene.nodes import Node, el

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

_MAY_BE_MARKED = re.compile(r"[*_`$\[\\\n]")
_TIMES = re.compile(r"(\$[^$]+\$|`[^`]+`)|(?<=[^\W_]|\))\*(?=[^\W_]|\()")
"""The stars of 2*3*4 are no emphasis."""
_FOLDED = re.compile(r"<details>\s*<summary>(?:<b>)?(.*?)(?:</b>)?</summary>(.*?)</details>", re.DOTALL)
_ADDRESS = re.compile(r"https?://|mailto:|data:image/(png|jpeg|gif|webp);", re.IGNORECASE)
_OF_MATHS = {
    "display",
    "linethickness",
    "mathvariant",
    "stretchy",
    "accent",
    "displaystyle",
    "width",
    "minsize",
}
_TAGS = {"strong": "b", "h1": "h2"}


def marked_up(text: str) -> Node | str:
    """One line is read as a line, so that "1. Roll a die" is not a list."""
    if not _MAY_BE_MARKED.search(text):
        return text
    marked = _marked(text.strip(), "\n" in text.strip())
    return (
        marked
        if isinstance(marked, str)
        else Node(marked.tag, dict(marked.attributes), list(marked.children))
    )


def prose(text: str) -> Node:
    """A Markdown cell, with the parts that <details> folds away."""
    first, *folded = _FOLDED.split(text)
    blocks = [_marked(first, True)]
    for summary, inside, after in zip(folded[::3], folded[1::3], folded[2::3], strict=True):
        blocks += [
            el("details", el("summary", marked_up(summary)), _marked(inside, True)),
            _marked(after, True),
        ]
    return el("div.prose", blocks)


def as_plain(text: str) -> str:
    """For a title, a spreadsheet, or a screen reader."""
    return " ".join(_plain(marked_up(text)).split())


def _plain(node: Any) -> str:
    if not isinstance(node, Node):
        return str(node)
    if node.tag in ("math", "img"):
        return str(node.attributes["alttext" if node.tag == "math" else "alt"])
    return "".join(map(_plain, node.children)) + " " * (node.tag in ("p", "li", "td", "th", "br", "h2", "h3"))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    # "$5 or $10" is no formula.
    options = {"allow_labels": False, "allow_space": False, "allow_digits": False, "double_inline": True}
    return MarkdownIt("commonmark", {"html": False}).enable("table").use(dollarmath_plugin, **options)


@lru_cache(1024)
def _marked(text: str, as_blocks: bool) -> Node | str:
    try:
        from markdown_it.tree import SyntaxTreeNode
    except ImportError:  # an install with --no-deps
        return text
    read = _parser().parse if as_blocks else _parser().parseInline
    tree = SyntaxTreeNode(read(_TIMES.sub(lambda found: found[1] or "\\*", text)))
    whole = el("div.marked" if as_blocks else "span.marked", _node(tree))
    is_plain = all(isinstance(child, str) for child in whole.children)
    return "".join(map(str, whole.children)) if is_plain else whole


def _node(token: "SyntaxTreeNode") -> Any:
    inside = [_node(child) for child in token.children]
    if token.is_root or token.type == "inline" or token.hidden:
        return inside
    if token.type.startswith("math"):
        return _formula(token.content, is_apart=token.type != "math_inline")
    address = str(token.attrs.get("href") or token.attrs.get("src") or "")
    match token.type:
        case "text" | "softbreak":
            return token.content or " " * (token.type == "softbreak")
        case "code_inline":
            return el("code", token.content)
        case "fence" | "code_block":
            return el("pre", token.content)
        case "link":
            return (
                el("a", inside, href=address, target="_blank", rel="noreferrer")
                if _ADDRESS.match(address)
                else inside
            )
        case "image":
            return el("img", src=address, alt=token.content) if _ADDRESS.match(address) else token.content
    return el(_TAGS.get(token.tag, token.tag), inside, **token.attrs)


def _formula(latex: str, *, is_apart: bool) -> Node:
    from latex2mathml.converter import convert_to_element

    try:
        formula = convert_to_element(latex, display="block" if is_apart else "inline")
        return _mathml(formula).set(alttext=" ".join(_in_a_line(formula).split()))
    except Exception:  # It has a class of error for each slip, and no base for them.
        return el("code", latex)


def _mathml(element: Element) -> Node:
    attributes: dict[str, Any] = {name: value for name, value in element.attrib.items() if name in _OF_MATHS}
    return el(element.tag, unescape(element.text or "") or None, map(_mathml, element), **attributes)


def _in_a_line(element: Element) -> str:
    parts = [_in_a_line(child) for child in element]
    grouped = [part if len(part) < 2 or part.isalnum() else f"({part})" for part in parts]
    text = unescape(element.text or "")
    match element.tag, grouped:
        case "mfrac", [above, below]:
            return f"{parts[0]}; {parts[1]}" if element.get("linethickness") == "0" else f"{above}/{below}"
        case "msup" | "msub", [_, small]:
            return f"{parts[0]}{'^' if element.tag == 'msup' else '_'}{small}"
        case "mover", [_, _]:
            return f"{grouped[0]}\N{COMBINING OVERLINE}"
        case "msqrt", _:
            return f"√({''.join(parts)})"
        case "mo", _ if text in "=+−×≈≤≥<>∩∪|∣":
            return f" {text} "
    return text + "".join(parts)
