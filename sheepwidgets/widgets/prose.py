"""Markdown as the output of a cell."""

from dataclasses import dataclass


@dataclass(frozen=True, repr=False)
class Markdown:
    text: str

    def _repr_markdown_(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return self.text


class Key(Markdown):
    """Answers, which a lesson's pages never show."""
