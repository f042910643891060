"""Write the tutorials' notebooks from each game's lessons. `scripts/notebooks` does this first."""

import json
from collections.abc import Iterator
from pathlib import Path

from sheepwidgets.core.shelf import find_game, shelved
from sheepwidgets.teaching.tutorial.scene import WORDS
from sheepwidgets.words import LANGUAGES, Voice

FOLDER = Path(__file__).parents[1] / "notebooks" / "learn"
Cell = tuple[str, str]


def tutorials() -> Iterator[tuple[Path, list[Cell]]]:
    for game in shelved():
        rules = find_game(game)
        lessons = rules(rules.player_counts[0]).presenter().lessons()
        for lang in LANGUAGES:
            if lessons is None:
                continue
            say, first = Voice(lang).say, 1
            arguments = f'"{game}"' if lang == "en" else f'"{game}", lang="{lang}"'
            opening = f"# {say(WORDS('notebook.title', game=rules.title))}\n\n{say(lessons.credit)}"
            cells = [
                ("markdown", f"{opening}\n\n{say(WORDS('notebook.start'))}"),
                ("code", "import sheepwidgets as sw"),
            ]
            for chapter in lessons.chapters:
                steps = list(range(first, first + len(chapter.steps)))
                first += len(steps)
                cells.append(("markdown", f"## {say(chapter.title)}\n\n{say(chapter.prose)}"))
                cells.append(("code", f"sw.tutorial({arguments}, steps={steps})"))
            cells.append(
                ("markdown", f"## {say(WORDS('notebook.aid'))}\n\n{say(WORDS('notebook.aid_prose'))}")
            )
            cells.append(("code", f"sw.player_aid({arguments})"))
            yield FOLDER / f"{game}-{lang}.ipynb", cells


def stored_cells(path: Path) -> list[Cell]:
    cells = json.loads(path.read_bytes())["cells"] if path.exists() else []
    return [(cell["cell_type"], "".join(cell["source"])) for cell in cells]


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for path, cells in tutorials():
        if cells != stored_cells(path):
            unrun: dict[str, dict[str, object]] = {
                "code": {"outputs": [], "execution_count": None},
                "markdown": {},
            }
            written = [
                {"cell_type": kind, "metadata": {}, "source": text, **unrun[kind]} for kind, text in cells
            ]
            path.write_text(
                json.dumps({"cells": written, "metadata": {}, "nbformat": 4, "nbformat_minor": 5})
            )


if __name__ == "__main__":
    main()
