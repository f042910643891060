"""The open questions of a position, for `match.odds`. docs/wooly-bully.md lists their ids."""

from collections.abc import Sequence

from sheepwidgets.games.wooly_bully.board import written
from sheepwidgets.games.wooly_bully.odds import MOST_DRAWS, fitting, unseen_by_kind
from sheepwidgets.games.wooly_bully.tiles import Tile
from sheepwidgets.games.wooly_bully.view import View
from sheepwidgets.probability import Question, draw


def open_questions(view: View) -> dict[str, Question]:
    """All are about one draw, so they can be combined. None is open when no tile can come."""
    if not view.bag or view.phase == "over":
        return {}
    drawn = list(draw([tile.name for tile in view.unseen], min(MOST_DRAWS, view.bag)))
    kinds = unseen_by_kind(view)
    questions: dict[str, Question] = {"next tile": drawn[0]}
    for kind, tiles in kinds.items():
        questions[f"next tile {kind}"] = drawn[0].is_in([tile.name for tile in tiles])

    def ask_within(subject: str, tiles: Sequence[Tile]) -> None:
        names = [tile.name for tile in tiles]
        so_far = drawn[0].is_in(names)
        for draws in range(1, MOST_DRAWS + 1):
            if 1 < draws <= len(drawn):
                so_far = so_far | drawn[draws - 1].is_in(names)
            questions[f"{subject} within {draws}"] = so_far

    for kind, tiles in kinds.items():
        ask_within(kind, tiles)
    for cell, _ in view.open_cells:
        ask_within(f"fit {written(cell)}", fitting(view, cell))
    return questions
