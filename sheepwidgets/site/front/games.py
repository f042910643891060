"""The games on the site, and a notebook for each that holds only its table."""

from collections.abc import Iterator

from sheepwidgets.core.registry import find_game
from sheepwidgets.course.notebook import as_notebook
from sheepwidgets.words import LANGUAGES, Catalogue, Voice

WORDS = Catalogue("sheepwidgets.site.front")
PLAYERS = {"volle-wolle": 3, "wooly-bully": 2, "dogs-life": 3}
"""Each game, with the seats that its table opens with."""


def play_path(game: str, lang: str) -> str:
    return f"play/{game}-{lang}.ipynb"


def game_notebooks() -> Iterator[tuple[str, str]]:
    """Each notebook's path among the site's files, and its JSON."""
    for game, players in PLAYERS.items():
        for lang in LANGUAGES:
            line = Voice(lang).say(WORDS("notebook", pitch=WORDS(f"pitch.{game}")))
            arguments = f'"{game}", players={players}, set_up=True' + (
                "" if lang == "en" else f', lang="{lang}"'
            )
            cells = [
                ("markdown", f"# {find_game(game).title}\n\n{line}"),
                ("code", f"import sheepwidgets as sw\n\nsw.play({arguments})"),
            ]
            yield play_path(game, lang), as_notebook(cells)
