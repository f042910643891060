"""High or low: the game that lesson 2 opens on. It starts just after a run of low rolls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sheepwidgets.core.events import CHANCE, Mover
from sheepwidgets.course.dice import WORDS, DiceGame, DicePresenter, Faces, added, faces_of
from sheepwidgets.present.sight import SeenEvent, Sight
from sheepwidgets.scene import Node, el, move_button
from sheepwidgets.words import Phrase, Text, Who

ROLLS = 20


@dataclass(frozen=True)
class Calls:
    calls: tuple[str, ...] = ()
    rolls: tuple[Faces, ...] = ()


class HighOrLow(DiceGame[Calls]):
    """Call high or low before each roll. A right call scores a point."""

    id = "high-or-low"
    title = "High or low"
    player_counts = (1,)

    @property
    def earlier(self) -> list[int]:
        """The totals of the low rolls that came just before."""
        return [self.dice.high - below for below in (2, 1, 3)]

    def kind(self, total: int) -> str:
        return "high" if total >= self.dice.high else "low"

    def rights(self, state: Calls) -> list[bool]:
        return [call == self.kind(sum(faces)) for call, faces in zip(state.calls, state.rolls, strict=False)]

    def start(self) -> Calls:
        return Calls()

    def to_move(self, state: Calls) -> Mover | None:
        if len(state.rolls) == ROLLS:
            return None
        return CHANCE if len(state.calls) > len(state.rolls) else 0

    def legal_moves(self, state: Calls) -> Sequence[str]:
        return "low", "high"

    def apply(self, state: Calls, who: Mover, what: str) -> Calls:
        if who == CHANCE:
            return replace(state, rolls=(*state.rolls, faces_of(what)))
        return replace(state, calls=(*state.calls, what))

    def scores(self, state: Calls) -> Sequence[int]:
        return [sum(self.rights(state))]

    def presenter(self) -> "HighOrLowPresenter":
        return HighOrLowPresenter(self)


class HighOrLowPresenter(DicePresenter[Calls]):
    game: HighOrLow

    def _say(self, key: str, **values: Text) -> Phrase:
        high = self.game.dice.high
        return WORDS(f"calls.{key}", high=high, low=high - 1, rolls=ROLLS, **values)

    def title(self) -> Text:
        return self._say("title")

    def progress(self, sight: Sight[Calls]) -> Text:
        return self._say("progress", n=len(sight.view.rolls))

    def board(self, sight: Sight[Calls]) -> Node:
        rolls, rights = sight.view.rolls, self.game.rights(sight.view)
        own = [
            self._total(sum(faces), "✓" if right else "✗") for faces, right in zip(rolls, rights, strict=True)
        ]
        buttons = [move_button(move, self._say(f"call.{move}")) for move in sight.moves]
        return el(
            "div.felt.stack.centre",
            el("div.row.tight", self._say("earlier"), [self._total(total) for total in self.game.earlier]),
            self.thrown(sight, rolls[-1] if rolls else None, len(rolls)),
            el("div.row.stage", buttons, data_group=True),
            el("b.panel", self._say("score", n=sum(rights))),
            el("div.row.tight", own),
        )

    def _total(self, total: int, mark: str = "") -> Node:
        kind = self.game.kind(total)
        return el(f"span.panel.stack.called.{kind}", el("b", total), el("span.small", self._say(kind)), mark)

    def prompt(self, sight: Sight[Calls]) -> Text:
        if sight.to_move is None:
            return self._say("over", n=sum(self.game.rights(sight.view)))
        return self._say("rolling" if sight.to_move == CHANCE else "prompt")

    def rule(self, sight: Sight[Calls]) -> Text:
        return self._say("rule")

    def tell(self, step: SeenEvent[Calls]) -> Sequence[Text]:
        if step.event.who != CHANCE:
            return [self._say("called", who=Who(int(step.event.who)), kind=self._say(step.event.what))]
        faces = step.after.rolls[-1]
        key = "right" if self.game.rights(step.after)[-1] else "wrong"
        kind = self._say(self.game.kind(sum(faces)))
        return [self._say(key, faces=added(faces), total=sum(faces), kind=kind)]
