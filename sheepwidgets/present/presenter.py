"""How a game is drawn and told. This class gives any game a plain table; a game overrides what it likes."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple

from sheepwidgets.core.bots import bot
from sheepwidgets.core.events import CHANCE, GameEvent
from sheepwidgets.core.game import HIDDEN, AnyGame, Game, View
from sheepwidgets.core.registry import part_of
from sheepwidgets.present.lessons import Lessons
from sheepwidgets.present.sight import SeenEvent, Sight
from sheepwidgets.probability import distribution
from sheepwidgets.probability.labels import Look
from sheepwidgets.scene import Art, Child, Node, el, grid, icon, move_button, shared
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Capital, Catalogue, Joined, Listed, Probability, Text, Who

WORDS = Catalogue("sheepwidgets.present")
_MOST_BUTTONS = 24
_MOST_ROWS = 20


@dataclass(frozen=True)
class Hint:
    move: str | None
    """None advises waiting, out of turn."""
    reason: Text


@dataclass(frozen=True)
class Comparison:
    """A mistake beside a better move, for a review."""

    reason: Text
    """What was wrong with the move played. It must not give the better move away."""
    played: Text = ""
    """What that move does."""
    better: Text = ""


@dataclass(frozen=True)
class Choice:
    """A move that is not yet played, for a class that has voted on it."""

    name: Text
    facts: Sequence[Text] = ()
    """What it does and its odds, on what the seat knows. Every figure is exact."""


class Presenter(Generic[View]):
    """Every method takes what one seat can see, and nothing else."""

    recap = 1
    """How many of the turn's latest events the banner tells."""

    def __init__(self, game: Game[Any, View]) -> None:
        self.game = game

    def title(self) -> Text:
        return self.game.title

    def art(self) -> Art:
        return Art.read("sheepwidgets.scene", "icons.svg")

    def backdrop(self) -> Node | None:
        """A part of the board that never changes, with an `id`. It is sent once; `include` places it."""
        return None

    def progress(self, sight: Sight[View]) -> Text | None:
        """How far the game has come, such as "Round 3 of 12"."""
        return None

    def board(self, sight: Sight[View]) -> Node:
        """The pieces, with a control for each of `sight.moves` and `sight.outcomes`."""
        seats = [
            el(
                "div.panel.stack.centre" + (".current" if seat == sight.to_move else ""),
                nameplate(sight, seat),
                sight.scores is not None and el("b.big", WORDS("plain.points", n=sight.scores[seat])),
            )
            for seat in range(self.game.players)
        ]
        facts = [el("span.panel", f"{name}: ", el("b", value)) for name, value in _facts(sight)]
        return el(
            "div.felt.stack.centre",
            el("div.row", seats),
            el("div.row", facts),
            el("div.row.stage", offer(sight.moves or list(sight.outcomes)), data_group=True),
        )

    def prompt(self, sight: Sight[View]) -> Text:
        """Whose turn it is and what they may do, or how the game ended."""
        if sight.to_move is None:
            return _verdict(sight.winners)
        if sight.to_move == CHANCE:
            return WORDS("plain.enter" if sight.outcomes else "plain.chance")
        return WORDS("plain.turn" if sight.moves else "plain.waiting", who=Who(sight.to_move))

    def rule(self, sight: Sight[View]) -> Text | None:
        """The rule that applies now. By default, the game's docstring."""
        return type(self.game).__doc__

    def tell(self, step: SeenEvent[View]) -> Sequence[Text]:
        """An event in sentences, for the log."""
        who, what = step.event
        secretly = "_secretly" if what == HIDDEN else ""
        if isinstance(who, int):
            return [WORDS(f"plain.moved{secretly}", who=Who(who), what=self.name_move(step.before, what))]
        return [WORDS(f"plain.happened{secretly}", what=what)]

    def name_move(self, view: View, move: str) -> Text:
        """What the plain log, odds and hint call a move."""
        return move

    def name_outcome(self, view: View, outcome: str) -> Text:
        return outcome

    def told_as_one(self, earlier: GameEvent, later: GameEvent) -> bool:
        """Whether two events in a row make one step for `tell`, like the paces of a walk."""
        return False

    def turn(self, view: View) -> Hashable | None:
        """What tells this turn from the one before. The log gives each turn a paragraph."""
        return None

    def round(self, view: View) -> Hashable | None:
        """What tells this round from the one before."""
        return None

    def tell_alone(self, step: SeenEvent[View]) -> Text | None:
        """A sentence for an event that the log passes over, for when it is the only one on the screen."""
        return None

    def likelihood(self, step: SeenEvent[View]) -> Text | None:
        """The chance of what is told of a chance event, on what the seat knew before it.

        A game without secrets may leave it out: the outcomes that are told alike are then counted.
        """
        return None

    def remark(self, step: SeenEvent[View]) -> Text | None:
        """What a review must add to the log's sentences, to say what an event meant for the seat."""
        return None

    def compare(
        self, played: SeenEvent[View], better: SeenEvent[View], moves: Sequence[str]
    ) -> Comparison | None:
        """Why one of the legal `moves` is worse than another, as the mover saw it."""
        return None

    def choice(self, step: SeenEvent[View]) -> Choice:
        """It must tell nothing that the mover would learn only by playing. A walk gives its last pace."""
        view, move = step.before, step.event.what
        question = self.game.odds(view).get(move)
        chances = [] if question is None else list(distribution(question).items())
        told: list[Text] = [
            WORDS("plain.outcome", what=self.name_outcome(view, str(value)), chance=Probability(chance))
            for value, chance in chances[:_MOST_ROWS]
        ]
        if len(chances) > _MOST_ROWS:
            told.append(WORDS("plain.more", n=len(chances) - _MOST_ROWS))
        return Choice(self.name_move(view, move), [Joined(told, " · ")] if told else [])

    def sketch(self, move: SeenEvent[View], other: SeenEvent[View]) -> Node | None:
        """A small picture of a move, to stand beside that of the other."""
        return None

    def secrets(self, view: View) -> Child:
        """What the view's seat knows that others do not."""
        return None

    def pause(self, step: SeenEvent[View]) -> float:
        """How many seconds to leave an event on the screen before the next, at the normal pace."""
        return 0.9 if step.event.who == CHANCE else 0.4

    def grace(self, sight: Sight[View]) -> float:
        """How many seconds the bots should leave a lone person, who may want to move out of turn."""
        return 0

    def odds(self, sight: Sight[View]) -> Child:
        """The contents of the odds panel."""
        parts = []
        for name, question in self.game.odds(sight.view).items():
            chances = list(distribution(question).items())
            rows = [
                (self.name_outcome(sight.view, str(value)), Probability(chance, why=f"{name} = {value}"))
                for value, chance in chances[:_MOST_ROWS]
            ]
            move = self.name_move(sight.view, name)
            parts += [
                el("h3", WORDS("plain.next") if name == CHANCE else WORDS("plain.after", move=move)),
                grid((), rows),
                len(chances) > _MOST_ROWS and el("p.small", WORDS("plain.more", n=len(chances) - _MOST_ROWS)),
            ]
        return parts

    def name_question(self, view: View, words: Sequence[str], *, part: bool) -> Text | None:
        """A question of `Game.odds` in words, from the words of its id. With `part`: one of its draws."""
        return None

    def look(self, view: View, words: Sequence[str], item: Hashable) -> Look | None:
        """An item of the draw that such a question is about."""
        return None

    def explain(self, view: View, why: str, preferences: Preferences) -> Screen | None:
        """The screen that opens a figure of the odds panel, where its question's own chart would not do."""
        return None

    def lessons(self) -> Lessons | None:
        """The game's tutorial and player aid."""
        return None

    def hint(self, view: View, moves: Sequence[str]) -> Hint | None:
        """A good move with its reason. None if the game has no better bot than "random"."""
        adviser = bot(type(self.game))
        move = None if adviser.level == "random" else adviser(view, moves)
        if not move:
            return None
        return Hint(move, WORDS("plain.hint", level=adviser.level, move=self.name_move(view, move)))

    @property
    def gives_hints(self) -> bool:
        return type(self).hint is not Presenter.hint or bot(type(self.game)).level != "random"


def presenter_of(game: AnyGame) -> Presenter[Any]:
    """A game that is not registered, such as a lesson's, may bring its own with a method `presenter`."""
    own = getattr(game, "presenter", None)
    kit = game.has_board and resolve_name("sheepwidgets.present.kit.presenter:KitPresenter")
    presenter: Presenter[Any] = own() if own else (kit or part_of(game, "presenter") or Presenter)(game)
    return presenter


def nameplate(sight: Sight[Any], seat: int, *, current: bool | None = None) -> Node:
    """A player's name, marked if it is a bot's, if it is their turn, or if they won."""
    return Plate.of(sight, seat, current=seat == sight.to_move if current is None else current).drawn()


class Plate(NamedTuple):
    """All that a nameplate shows, for a `shared` part that holds one."""

    seat: int
    current: bool
    has_won: bool
    is_bot: bool

    @classmethod
    def of(cls, sight: Sight[Any], seat: int, *, current: bool) -> "Plate":
        return cls(seat, current, seat in sight.winners, seat in sight.bots)

    @shared
    def drawn(self) -> Node:
        return el(
            "b.nameplate",
            self.current and icon("icon-turn", 16, aria_label=WORDS("plain.current")),
            self.has_won and icon("icon-trophy", 16, aria_label=WORDS("plain.winner")),
            el("span.name", Capital(Who(self.seat))),
            self.is_bot and icon("icon-bot", 15, aria_label=WORDS("plain.bot")),
        )


def offer(events: Sequence[str]) -> Child:
    """A button for each move or outcome, or a list to choose from where there are many."""
    if len(events) <= _MOST_BUTTONS:
        return [move_button(event, event) for event in events]
    options = [el("option", event, value=event, key=event) for event in events]
    return el(
        "form.row",
        el("select", options, name="choice", aria_label=WORDS("plain.choice")),
        el("button.action", WORDS("plain.confirm")),
        data_form="{choice}",
    )


def _verdict(winners: Sequence[int]) -> Text:
    if len(winners) == 1:
        return WORDS("plain.wins", who=Who(winners[0]))
    if winners:
        return WORDS("plain.share", winners=Listed([Who(seat) for seat in winners]))
    return WORDS("plain.nobody_wins")


def _facts(sight: Sight[Any]) -> list[tuple[str, str]]:
    """The view's fields, less what is false and what the table shows already: the scores and the turn."""
    view = sight.view
    named: Mapping[Any, object] = {"state": view}
    if is_dataclass(view):
        named = {field.name: getattr(view, field.name) for field in fields(view) if field.repr}
    elif hasattr(view, "_asdict"):
        named = view._asdict()
    elif isinstance(view, Mapping):
        named = view
    return [
        (str(name).replace("_", " "), str(value))
        for name, value in named.items()
        if name != "turn" and value is not False and value != sight.scores
    ]
