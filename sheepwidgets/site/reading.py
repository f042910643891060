"""A notebook's cells, and what its code says. Nothing is run."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sheepwidgets.course.pupils import unpacked
from sheepwidgets.site.errors import CannotBuild
from sheepwidgets.words import Refusal

Cells = list[dict[str, Any]]

_STRING_OR_COMMENT = re.compile(r"""#.*|('{3}|"{3})((?s:.*?))\1|(['"])((?:\\.|(?!\3)[^\\\n])*)\3""")


def cells_of(data: bytes, name: str) -> Cells:
    try:
        cells = json.loads(data)["cells"]
        if isinstance(cells, list) and all(c["cell_type"] in ("code", "markdown", "raw") for c in cells):
            return [cell | {"source": "".join(cell["source"])} for cell in cells]
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise CannotBuild(
        f"{name} is not a notebook that can be read. "
        "Open it in Jupyter and save it again, or move it out of the folder."
    )


@dataclass(frozen=True)
class Source:
    """Read by patterns, as a cell may hold magics or a gap for the pupil, which Python's parser refuses."""

    code: str
    prose: str = ""

    @classmethod
    def of(cls, cells: Cells) -> "Source":
        code = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")
        return cls(code, "\n\n".join(cell["source"] for cell in cells if cell["cell_type"] != "code"))

    @property
    def opened(self) -> "Source":
        """With the code that a pupils' copy has packed into its first cell."""
        with suppress(Refusal):  # the page will say that it is damaged
            if packed := re.search(r"""\bpacked=["']([\w+/=]+)""", self.code):
                return Source(
                    "\n".join([self.code, *(cell.source for cell in unpacked(packed[1]))]), self.prose
                )
        return self

    @property
    def is_lesson(self) -> bool:
        return bool(re.search(r"\b(Workbook|lesson)\(", self.statements))

    @property
    def strings(self) -> set[str]:
        return {text for found in _STRING_OR_COMMENT.finditer(self.code) if (text := found[2] or found[4])}

    @property
    def statements(self) -> str:
        """The code, less its comments."""
        return _STRING_OR_COMMENT.sub(lambda found: "" if found[0][0] == "#" else found[0], self.code)

    @property
    def headings(self) -> list[str]:
        """Each with its # signs."""
        prose = re.sub(r"(?s)```.*?```", "", self.prose)
        return [re.sub(r"[*`]", "", line).strip() for line in re.findall(r"(?m)^#{1,6} +.*\w.*", prose)]
