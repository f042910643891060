"""Take the pictures of the README and the docs, in real JupyterLab. Run: python -m scripts.screenshots"""

from pathlib import Path

from tests.browser.lab import running_lab

IMAGES = Path(__file__).parents[1] / "docs" / "images"

_PLAY_UNTIL = """
import sheepwidgets as sw

def play_until(table, reached):
    match, bot = table.match, sw.bot(table.match.game)
    while not reached(table.play().match):
        table.play(bot(match.view(0), match.legal_moves(0)))
    return table
"""

SCENES = {
    "volle-wolle": """play_until(
        sw.play("volle-wolle", players=3, seed=7),
        lambda match: match.view(0).round > 4 and len(match.view(0).offer) > 3 and "keep d8" in match.legal_moves(),
    )""",
    "wooly-bully": """play_until(
        sw.play("wooly-bully", players=3, seed=5), lambda match: len(match.view(0).board) > 22
    )""",
}


def main() -> None:
    with running_lab() as lab:
        notebook = lab.open([_PLAY_UNTIL, *SCENES.values()], reduced_motion=True)
        for cell, name in enumerate(SCENES, 1):
            notebook.screenshot(cell, IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
