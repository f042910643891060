"""La Guerre des moutons at the table: the board, what to do now, the rule that applies, and hints."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from sheepwidgets.core.game import HIDDEN
from sheepwidgets.games.wooly_bully.regions import regions_of
from sheepwidgets.games.wooly_bully.strong import advise
from sheepwidgets.games.wooly_bully.table import reasons, story
from sheepwidgets.games.wooly_bully.table.chances import both_faces, odds_panel
from sheepwidgets.games.wooly_bully.table.choices import choice
from sheepwidgets.games.wooly_bully.table.faces import INKS, WORDS, own_letter, tile_art
from sheepwidgets.games.wooly_bully.table.hand import entry, hand
from sheepwidgets.games.wooly_bully.table.landscape import close_up, landscape
from sheepwidgets.games.wooly_bully.table.players import players_row, score_sheet
from sheepwidgets.games.wooly_bully.tiles import LETTERS
from sheepwidgets.games.wooly_bully.view import View
from sheepwidgets.present.lessons import Lessons
from sheepwidgets.present.presenter import Choice, Comparison, Hint, Presenter
from sheepwidgets.present.sight import SeenEvent, Sight
from sheepwidgets.probability.labels import Look
from sheepwidgets.scene import Art, Child, Node, el, picture
from sheepwidgets.words import Joined, Probability, Text, Who

if TYPE_CHECKING:
    from sheepwidgets.games.wooly_bully.game import WoolyBully

_TIME_TO_CRY_WOLF = 3.5

_FEW_TILES = 20
"""To pick a real tile among more than these takes all of a small board."""


class WoolyBullyPresenter(Presenter[View]):
    def __init__(self, game: "WoolyBully") -> None:
        super().__init__(game)
        self._tiles = dict(game.tiles)
        self._art = super().art() + tile_art(self._tiles.values())

    def art(self) -> Art:
        return self._art

    def progress(self, sight: Sight[View]) -> Text:
        return WORDS("board.progress", n=len(sight.view.board) - 1)

    def board(self, sight: Sight[View]) -> Node:
        found = regions_of(sight.view.board)
        if sight.to_move is None:
            return el("div.felt.stack.meadow.fills.over", landscape(sight, found), score_sheet(sight, found))
        below = entry(sight, self._tiles) if sight.outcomes else hand(sight)
        letter = own_letter(sight.view)
        return el(
            "div.felt.stack.centre.meadow.fills"
            + (".entering" if sight.outcomes else "" if below else ".watched")
            + ".full-bag" * (len(sight.outcomes) > _FEW_TILES),
            players_row(sight, found),
            landscape(sight, found),
            below,
            data_placing=True,
            style=letter and f"--flock:{INKS[letter]}",
        )

    def odds(self, sight: Sight[View]) -> Child:
        return odds_panel(sight)

    def tell(self, step: SeenEvent[View]) -> Sequence[Text]:
        return list(story.tell(step))

    def tell_alone(self, step: SeenEvent[View]) -> Text | None:
        verb, *words = step.event.what.split()
        if verb not in ("colour", "draw"):
            return None
        who, drawn = Who(int(words[0])), words[1]
        if drawn == HIDDEN:
            return WORDS(f"told.secret_{verb}", who=who)
        if verb == "colour":
            return WORDS("told.colour", who=who, colour=WORDS(f"colour.{drawn}"))
        return WORDS("told.drawn", who=who, tile=story.tile_name(self._tiles[drawn], step.after))

    def likelihood(self, step: SeenEvent[View]) -> Text | None:
        """From what the drawer knew, which is less than what the bag held."""
        drawn, view = step.event.what.rpartition(" ")[2], step.before
        if drawn in LETTERS:
            return WORDS("told.colour_likelihood", chance=Probability(Fraction(1, len(LETTERS))))
        if drawn not in self._tiles:
            return None
        name, unseen = story.tile_name(self._tiles[drawn], view), len(view.unseen)
        alike = sum(story.tile_name(tile, view) == name for tile in view.unseen)
        return WORDS("told.likelihood", n=alike, unseen=unseen, chance=Probability(Fraction(alike, unseen)))

    def remark(self, step: SeenEvent[View]) -> Text | None:
        return reasons.remark(step)

    def compare(self, played: SeenEvent[View], better: SeenEvent[View], moves: Sequence[str]) -> Comparison:
        return reasons.compare(played, better)

    def choice(self, step: SeenEvent[View]) -> Choice:
        return choice(step)

    def sketch(self, move: SeenEvent[View], other: SeenEvent[View]) -> Node | None:
        laid, instead = reasons.laying_of(move), reasons.laying_of(other)
        if laid is None:
            return None
        cells = [laid.cell, instead.cell] if instead else [laid.cell]
        return close_up(move.after, laid.cell, cells, WORDS("board.close_up"))

    def secrets(self, view: View) -> Child:
        colour = None if view.seat is None else view.players[view.seat].colour
        if colour is None or view.phase == "over":
            return None
        sheep = picture(f"sheep-{LETTERS[colour]}", 26, 20, aria_label=WORDS(f"colour.{colour}"))
        return sheep, bool(view.hand) and both_faces(view.hand, 8)

    def pause(self, step: SeenEvent[View]) -> float:
        if step.after.phase == "set-up":
            return 0
        if step.after.phase == "draw":
            return 0.25 if step.event.who == "chance" else 0.6
        return 0.9 if step.event.who == "chance" else 1.3

    def grace(self, sight: Sight[View]) -> float:
        return _TIME_TO_CRY_WOLF if _holds_wolf_or_hunter(sight) else 0

    def prompt(self, sight: Sight[View]) -> Text:
        view, mover = sight.view, sight.to_move
        if mover is None:
            return super().prompt(sight)
        if not isinstance(mover, int):
            what = "colour" if any(outcome.startswith("colour") for outcome in sight.outcomes) else "tile"
            return WORDS(f"do.{what}" if sight.outcomes else "wait.draw", who=Who(view.drawing or 0))
        if mover != sight.seat or not sight.moves:
            return WORDS("wait.turn", who=Who(mover))
        step = "second" if view.phase == "second" else "lay"
        if "pass" in sight.moves:
            step = "pass"
        elif not any(move.startswith("place") for move in sight.moves):
            step = "stop" if len(sight.moves) > 1 else "only_stop"
        return WORDS(f"do.{step}", who=Who(mover))

    def rule(self, sight: Sight[View]) -> Text:
        if sight.view.phase in ("second", "over"):
            return WORDS(f"rule.{sight.view.phase}")
        turn = "lay" if sight.to_move == sight.seat or sight.seat is None else "any_time"
        return Joined([WORDS("rule.aim"), WORDS(f"rule.{turn}")])

    def name_question(self, view: View, words: Sequence[str], *, part: bool) -> Text | None:
        if words[0] == "next":
            return WORDS(f"question.{words[-1]}")
        subject, draws = WORDS(f"question.{words[0]}"), int(words[-1])
        return subject if part or draws == 1 else WORDS("question.within", subject=subject, n=draws)

    def look(self, view: View, words: Sequence[str], item: Hashable) -> Look | None:
        tile = self._tiles.get(str(item))
        return Look(tile.name, both_faces([tile], 1, 0.36)) if tile else None

    def lessons(self) -> Lessons:
        from sheepwidgets.games.wooly_bully.lessons import LESSONS

        return LESSONS

    def hint(self, view: View, moves: Sequence[str]) -> Hint:
        advice = advise(view, moves)
        if advice is None:
            return Hint(None, WORDS("hint.wait"))
        return Hint(advice.move, WORDS(f"hint.{advice.why}", n=advice.sheep, bonus=view.next_bonus))


def _holds_wolf_or_hunter(sight: Sight[View]) -> bool:
    """Out of turn, only a wolf or a hunter can be placed."""
    return any(move.startswith(("place", "hunt")) for move in sight.moves)
