"""Pick your totals: the game that lesson 3 opens on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sheepwidgets.core.events import CHANCE, Mover
from sheepwidgets.course.dice import WORDS, DiceGame, DicePresenter, Faces, added, faces_of
from sheepwidgets.present.presenter import nameplate
from sheepwidgets.present.sight import SeenEvent, Sight
from sheepwidgets.scene import Node, el, icon, move_button
from sheepwidgets.words import Text, Who

PICKS, ROLLS = 3, 20
_SHEEP = ("sheep-head", "black-sheep-head")


@dataclass(frozen=True)
class Picks:
    picked: tuple[int, ...] = ()
    """In the order of picking, so the two players' totals alternate."""
    rolls: tuple[Faces, ...] = ()

    def owner(self, total: int) -> int | None:
        return self.picked.index(total) % 2 if total in self.picked else None


class PickYourTotals(DiceGame[Picks]):
    """Take turns to pick totals. Then each roll scores a point for whoever picked its total."""

    id = "pick-your-totals"
    title = "Pick your totals"
    player_counts = (2,)

    def start(self) -> Picks:
        return Picks()

    def to_move(self, state: Picks) -> Mover | None:
        if len(state.picked) < 2 * PICKS:
            return len(state.picked) % 2
        return CHANCE if len(state.rolls) < ROLLS else None

    def legal_moves(self, state: Picks) -> Sequence[str]:
        return [f"pick {total}" for total in self.dice.totals if total not in state.picked]

    def apply(self, state: Picks, who: Mover, what: str) -> Picks:
        if who == CHANCE:
            return replace(state, rolls=(*state.rolls, faces_of(what)))
        return replace(state, picked=(*state.picked, int(what.removeprefix("pick "))))

    def scores(self, state: Picks) -> Sequence[int]:
        owners = [state.owner(sum(faces)) for faces in state.rolls]
        return [owners.count(0), owners.count(1)]

    def presenter(self) -> "PickYourTotalsPresenter":
        return PickYourTotalsPresenter(self)


class PickYourTotalsPresenter(DicePresenter[Picks]):
    def title(self) -> Text:
        return WORDS("totals.title")

    def progress(self, sight: Sight[Picks]) -> Text:
        return WORDS("totals.progress", n=len(sight.view.rolls), rolls=ROLLS)

    def board(self, sight: Sight[Picks]) -> Node:
        rolls = sight.view.rolls
        seen = Counter(map(sum, rolls))
        players = [
            el(
                "div.panel.row",
                icon(_SHEEP[seat], 28),
                nameplate(sight, seat),
                WORDS("totals.score", n=score),
            )
            for seat, score in enumerate(self.game.scores(sight.view))
        ]
        pens = [_pen(sight, total, seen[total]) for total in self.game.dice.totals]
        return el(
            "div.felt.stack.centre",
            el("div.row", players),
            self.thrown(sight, rolls[-1] if rolls else None, len(rolls)),
            el("div.row.tight.pens", pens, data_group=True),
        )

    def prompt(self, sight: Sight[Picks]) -> Text:
        if sight.moves:
            return WORDS("totals.prompt", left=PICKS - len(sight.view.picked) // 2)
        return WORDS("totals.rolling") if sight.to_move == CHANCE else super().prompt(sight)

    def rule(self, sight: Sight[Picks]) -> Text:
        return WORDS("totals.rule", picks=PICKS, rolls=ROLLS)

    def tell(self, step: SeenEvent[Picks]) -> Sequence[Text]:
        if isinstance(step.event.who, int):
            return [WORDS("totals.picked", who=Who(step.event.who), total=step.after.picked[-1])]
        faces = step.after.rolls[-1]
        rolled = WORDS("totals.rolled", faces=added(faces), total=sum(faces))
        owner = step.after.owner(sum(faces))
        return [rolled] if owner is None else [rolled, WORDS("totals.point", who=Who(owner))]


def _pen(sight: Sight[Picks], total: int, times: int) -> Node:
    """A total, with its owner's sheep and how often it has come up."""
    if f"pick {total}" in sight.moves:
        return move_button(f"pick {total}", total, look="action.pen")
    owner = sight.view.owner(total)
    return el(
        "div.panel.stack.centre.pen" + (".free" if owner is None else ""),
        owner is not None and icon(_SHEEP[owner], 22, aria_label=Who(owner)),
        el("b", total),
        times > 0 and el("span.small", f"×{times}"),
        key=total,
    )
