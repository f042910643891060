"""Write the tutorials' notebooks from each game's lessons. `scripts/notebooks` does this first."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from sheepwidgets.core.registry import built_in_games, find_game
from sheepwidgets.course.notebook import Cell, as_notebook
from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.screens.tutorial.scene import WORDS
from sheepwidgets.words import LANGUAGES, Voice

FOLDER = Path(__file__).parents[1] / "notebooks" / "learn"


def tutorials() -> Iterator[tuple[Path, list[Cell]]]:
    for game in built_in_games():
        rules = find_game(game)
        lessons = presenter_of(rules(rules.player_counts[0])).lessons()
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


def write_changed(notebooks: Iterable[tuple[Path, list[Cell]]]) -> None:
    """One whose cells are still right keeps its stored outputs."""
    for path, cells in notebooks:
        if cells != stored_cells(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(as_notebook(cells), "utf-8")


if __name__ == "__main__":
    write_changed(tutorials())
