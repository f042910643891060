"""The pages that a site has when the teacher adds none."""

import json
import re
from pathlib import Path

from sheepwidgets.site.front import Page
from sheepwidgets.site.front.games import game_notebooks

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def shipped_pages():
    texts = {
        file.relative_to(NOTEBOOKS).as_posix(): file.read_text("utf-8")
        for file in NOTEBOOKS.rglob("[!.]*.ipynb")
    }
    for path, text in {**texts, **dict(game_notebooks())}.items():
        if not re.search(r"(^|/)(\.|teacher/|professeur/)", path):
            prose = "\n".join(
                "".join(c["source"]) for c in json.loads(text)["cells"] if c["cell_type"] == "markdown"
            )
            heading = re.search(r"^# (.*)", prose, re.MULTILINE)
            yield Page(path, f"notebooks/index.html?path={path}", heading[1] if heading else Path(path).stem)
