"""What seldom changes in a widget, and so is sent once: its symbols and its styles."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from xml.etree import ElementTree

from sheepwidgets.scene.nodes import Data


@dataclass(frozen=True)
class Art:
    symbols: tuple[Data, ...] = ()
    css: str = ""

    @staticmethod
    @cache
    def read(package: str, *names: str) -> "Art":
        """From SVG files of symbols, and CSS files, in a package's folder."""
        art = Art()
        for name in names:
            text = (files(package) / name).read_text("utf-8")
            if name.endswith(".css"):
                art += Art(css=" ".join(text.split()))
            else:
                art += Art(tuple(data_of(part) for part in ElementTree.fromstring(text)))
        return art

    def __add__(self, other: "Art") -> "Art":
        return Art(self.symbols + other.symbols, self.css + other.css)


def data_of(element: ElementTree.Element) -> Data:
    children: list[Data | str | None] = [element.text]
    for child in element:
        children += [data_of(child), child.tail]
    drawn = [child for child in children if child and not (isinstance(child, str) and child.isspace())]
    return [element.tag.rpartition("}")[2], dict(element.attrib), *drawn]


def icons() -> Art:
    return Art.read("sheepwidgets.scene", "icons.svg")
