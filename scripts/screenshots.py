"""Take the pictures of the README and the docs, in real JupyterLab. Run: python -m scripts.screenshots"""

from pathlib import Path

from tests.browser.lab import running_lab

IMAGES = Path(__file__).parents[1] / "docs" / "images"

_PLAY_UNTIL = """
import sheepwidgets as sw

def play_until(table, reached):
    match, bot = table.match, sw.bot(table.match.game)
    while not reached(table.play().match, match.view(0)):
        table.play(bot(match.view(0), match.legal_moves(0)))
    return table
"""

SCENES = {
    "volle-wolle": (7, "view.round > 4 and len(view.offer) > 3 and view.phase == 'decide'"),
    "wooly-bully": (5, "len(view.board) > 22"),
    "dogs-life": (2, "view.round > 4 and 'search' in match.legal_moves()"),
}


def main() -> None:
    with running_lab() as lab:
        cells = [
            f"play_until(sw.play({game!r}, players=3, seed={seed}), lambda match, view: {reached})"
            for game, (seed, reached) in SCENES.items()
        ]
        notebook = lab.open([_PLAY_UNTIL, *cells], reduced_motion=True)
        for cell, name in enumerate(SCENES, 1):
            notebook.screenshot(cell, IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
