"""Take the pictures of the README and the docs, in real JupyterLab. Run: python -m scripts.screenshots"""

from pathlib import Path

from scripts.room_picture import picture_room
from scripts.sample_class import write_class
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


_ROLL = 'sw.dice("d8 + d10 + d12")'
CELLS = {
    **{
        game: f"play_until(sw.play({game!r}, players=3, seed={seed}), lambda match, view: {reached})"
        for game, (seed, reached) in SCENES.items()
    },
    "outcome-grid": 'sw.OutcomeGrid(sw.dice("2d6").total >= 9)',
    "odds-table": f"sw.OddsTable({_ROLL}.total >= 20)",
    "tree": (
        'ill = sw.chance(0.02, "ill")\n'
        'positive = ill.then({True: sw.chance(0.99), False: sw.chance(0.03)}).named("positive")\n'
        "sw.Tree(ill, given=positive)"
    ),
    "simulation": f"sw.Simulation({_ROLL}.total, seed=1).run(2000)",
    "exercise": f'sw.Exercise("What is the chance of 20 or more?", {_ROLL}.total >= 20).answer("0.71")',
    "show-of-hands": 'sw.lesson(1, teacher=True).show("guess")',
    "class-work": 'sw.lesson(6).collect("handed-in")',
    "new-game": 'sw.play("pig", seed=3, options={"goal": 30}).play("roll").play("roll")',
}


def main() -> None:
    with running_lab() as lab:
        picture_room(lab.browser, IMAGES / "room.png")
        notebook = lab.open(
            [_PLAY_UNTIL, *CELLS.values()], reduced_motion=True, run=False, width=1440, height=800
        )
        write_class(6, notebook.folder / "handed-in", pupils=14)
        notebook.run_all()
        hands = notebook.output(1 + list(CELLS).index("show-of-hands")).locator("[data-act=raise]")
        for place, raised in enumerate([0, 2, 3, 5, 9, 7, 2]):
            for _ in range(raised):
                hands.nth(place).click()
        notebook.page.mouse.move(0, 0)
        for cell, name in enumerate(CELLS, 1):
            if name in (*SCENES, "new-game"):  # a table fills the window, so that must not grow
                notebook.output(cell).locator(".sheepwidgets").screenshot(path=IMAGES / f"{name}.png")
            else:
                notebook.screenshot(cell, IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
