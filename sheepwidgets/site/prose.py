"""A notebook's Markdown, as the HTML of its page."""

import posixpath
import re
from html import escape
from urllib.parse import quote, unquote, urlsplit

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from sheepwidgets.scene import Node
from sheepwidgets.scene.markup import marked_up

_HARMLESS = re.compile(
    r"<!--.*?-->|</?(?:details|summary|b|i|u|em|strong|br|hr|p|sub|sup|small|kbd|code)\s*/?>", re.DOTALL
)
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


class NeedsJupyter(Exception):
    """It has an attached picture, or HTML that Jupyter would have to make safe."""


def as_html(markdown: str, notebook: str, root: str) -> str:
    """`notebook` is the path that its links start from, and `root` leads from its page to the site's top."""
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    parser.use(
        dollarmath_plugin,
        allow_labels=False,
        allow_digits=False,
        double_inline=True,
        renderer=lambda latex, how: _written(
            marked_up("{0}{1}{0}".format("$" * (1 + how["display_mode"]), latex.strip()))
        ),
    )
    tokens = parser.parse(markdown)
    for token in (each for block in tokens for each in (block, *(block.children or ()))):
        if token.type.startswith("html"):
            if "<" in _HARMLESS.sub("", token.content):
                raise NeedsJupyter
            token.content = _COMMENT.sub("", token.content)
        for name in {"href", "src"} & set(token.attrs):
            token.attrs[name] = _address(str(token.attrs[name]), notebook, root)
    return str(parser.renderer.render(tokens, parser.options, {}))


def _address(given: str, notebook: str, root: str) -> str:
    parts = urlsplit(given)
    if parts.scheme == "attachment":
        raise NeedsJupyter
    if parts.scheme or not parts.path or given.startswith("/"):
        return given
    path = quote(posixpath.normpath(posixpath.join(posixpath.dirname(notebook), unquote(parts.path))))
    return f"{root}{path.removesuffix('.ipynb')}/" if path.endswith(".ipynb") else f"{root}lite/files/{path}"


def _written(node: object) -> str:
    if not isinstance(node, Node):
        return escape(str(node))
    attributes = "".join(f' {name}="{escape(str(value))}"' for name, value in node.attributes.items())
    return f"<{node.tag}{attributes}>{''.join(map(_written, node.children))}</{node.tag}>"
