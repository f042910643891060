"""Une vie de chien at the table: the board, what to do now, the rule that applies, and hints."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from sheepwidgets.core.events import GameEvent
from sheepwidgets.core.runs import in_a_row
from sheepwidgets.games.dogs_life.adviser import advise
from sheepwidgets.games.dogs_life.breeds import REWARD_BOXES
from sheepwidgets.games.dogs_life.moves import van_ending
from sheepwidgets.games.dogs_life.state import DIE
from sheepwidgets.games.dogs_life.table import reasons, story
from sheepwidgets.games.dogs_life.table.actions import strip
from sheepwidgets.games.dogs_life.table.cards import card_face
from sheepwidgets.games.dogs_life.table.chances import odds_panel
from sheepwidgets.games.dogs_life.table.choices import choice
from sheepwidgets.games.dogs_life.table.dogs import dog_card, item_name, portrait
from sheepwidgets.games.dogs_life.table.names import question_name
from sheepwidgets.games.dogs_life.table.streets import close_up, streets
from sheepwidgets.games.dogs_life.table.targets import van_ways
from sheepwidgets.games.dogs_life.table.town import WORDS, backdrop
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.games.dogs_life.walks import walks
from sheepwidgets.present.lessons import Lessons
from sheepwidgets.present.presenter import Choice, Comparison, Hint, Presenter, nameplate
from sheepwidgets.present.sight import SeenEvent, Sight
from sheepwidgets.probability.labels import Look
from sheepwidgets.scene import Art, Child, Node, el
from sheepwidgets.words import Listed, Probability, Text, Who

if TYPE_CHECKING:
    from sheepwidgets.games.dogs_life.game import DogsLife

_PAUSES = {"dog": 0, "den": 0, "go": 0.22, "card": 1.5, "die": 0.9, "van": 1.1, "end": 0.3}
_RULES = {"die": "van", "van": "van", "over": "over"}


class DogsLifePresenter(Presenter[View]):
    recap = 3

    def __init__(self, game: "DogsLife") -> None:
        super().__init__(game)
        self._town, self._breeds = game.town, len(game.breeds)

    def art(self) -> Art:
        return super().art() + Art.read(WORDS.package, "art.svg", "style.css")

    def backdrop(self) -> Node:
        return backdrop(self._town)

    def progress(self, sight: Sight[View]) -> Text:
        view = sight.view
        key = "board.round_of" if view.rounds else "board.round"
        return WORDS(key, n=view.round, rounds=view.rounds or 0, bones=view.bones)

    def board(self, sight: Sight[View]) -> Node:
        if sight.to_move is None:
            return el("div.felt.stack.town.fills.over", streets(sight), _result(sight))
        own = sight.view.turn if sight.seat is None else sight.seat
        rivals = [dog_card(sight, seat, own=False) for seat in range(len(sight.view.dogs)) if seat != own]
        choices, is_crowded = strip(sight)
        return el(
            "div.felt.stack.town.fills" + ".crowded" * is_crowded,
            el("div.row.kennel", rivals, data_group=True, key="rivals"),
            streets(sight),
            el("div.row.turn", dog_card(sight, own, own=True), choices, key="turn"),
            data_dogs=len(sight.view.dogs),
        )

    def odds(self, sight: Sight[View]) -> Child:
        return odds_panel(sight)

    def tell(self, step: SeenEvent[View]) -> Sequence[Text]:
        return list(story.tell(step))

    def told_as_one(self, earlier: GameEvent, later: GameEvent) -> bool:
        return earlier.who == later.who and earlier.what.startswith("go ") and later.what.startswith("go ")

    def turn(self, view: View) -> Hashable:
        return "set-up" if view.phase == "set-up" else (view.round, view.turn)

    def round(self, view: View) -> Hashable:
        return 0 if view.phase == "set-up" else view.round

    def tell_alone(self, step: SeenEvent[View]) -> Text | None:
        verb, *words = step.event.what.split()
        if verb == "den":
            return WORDS("told.den", who=Who(int(words[0])), square=words[1])
        if step.before.box in REWARD_BOXES and verb == "card":
            return WORDS(f"told.draws_{step.before.box}", who=Who(step.before.turn))
        return WORDS("told.fetch", who=Who(step.before.turn)) if verb == "fetch" else None

    def likelihood(self, step: SeenEvent[View]) -> Text | None:
        view, verb = step.before, step.event.what.partition(" ")[0]
        if verb == "paper" and view.seat != view.turn:  # only the dog that fetches it is told the number
            return None
        alike = 1
        if verb == "card":
            left, box = view.dogs[view.drawer or 0].left, view.box or ""
            result = getattr(story.card_drawn(step), box)
            alike, cases = sum(getattr(card, box) == result for card in left), len(left)
        else:
            cases = {
                "dog": self._breeds - sum(dog.breed is not None for dog in view.dogs),
                "den": len(view.town.all_of("den")) - sum(dog.den is not None for dog in view.dogs),
                "paper": view.papers_left,
                "die": len(DIE),
            }[verb]
        key = "last" if cases == 1 else "paws" if view.fight else verb
        return WORDS(f"likelihood.{key}", n=alike, cases=cases, chance=Probability(Fraction(alike, cases)))

    def remark(self, step: SeenEvent[View]) -> Text | None:
        return reasons.remark(step)

    def compare(self, played: SeenEvent[View], better: SeenEvent[View], moves: Sequence[str]) -> Comparison:
        view, move = played.before, played.event.what
        if view.phase == "van":
            return reasons.of_stops(view, move, better.event.what)
        return reasons.of_actions(view, move, advise(view, moves))

    def choice(self, step: SeenEvent[View]) -> Choice:
        return choice(step.before, step.event.what)

    def sketch(self, move: SeenEvent[View], other: SeenEvent[View]) -> Node | None:
        both = [each.event.what.split() for each in (move, other)]
        if any(words[0] not in ("go", "van") for words in both):
            return None
        return close_up(move, [square for words in both for square in words[1:]])

    def secrets(self, view: View) -> Child:
        papers = [item_name(item) for dog in view.dogs for item in dog.mouth if item.address is not None]
        return Listed(papers) if papers else None

    def pause(self, step: SeenEvent[View]) -> float:
        return _PAUSES.get(step.event.what.partition(" ")[0], 0.7)

    def prompt(self, sight: Sight[View]) -> Text:
        view = sight.view
        if view.phase == "over":
            return super().prompt(sight)
        seat, moment = view.turn if view.drawer is None else view.drawer, str(view.phase)
        if moment == "set-up" and sight.outcomes:
            moment, number, _ = next(iter(sight.outcomes)).split()
            seat = int(number)
        mood = "do" if sight.moves or sight.outcomes else "wait"
        return WORDS(f"{mood}.{moment}", who=Who(seat), n=view.die or view.points)

    def rule(self, sight: Sight[View]) -> Text:
        view = sight.view
        moment = view.box if view.box in ("fight", "catcher", "pound") else _RULES.get(view.phase, "act")
        return WORDS(f"rule.{moment}", bones=view.bones)

    def name_question(self, view: View, words: Sequence[str], *, part: bool) -> Text | None:
        return None if words[0] == "die" else question_name(view, words, part=part)

    def look(self, view: View, words: Sequence[str], item: Hashable) -> Look | None:
        if words[0] != "dog" or not (breed := view.dogs[int(words[1])].breed):
            return None
        card = next((card for card in breed.cards if card.number == item), None)
        return Look(WORDS("question.number", n=card.number), card_face(card)) if card else None

    def lessons(self) -> Lessons:
        from sheepwidgets.games.dogs_life.lessons import LESSONS

        return LESSONS

    def hint(self, view: View, moves: Sequence[str]) -> Hint:
        advice = advise(view, moves)
        walk = walks(view).get(advice.stop or advice.goal or "") if advice.move.startswith("go ") else None
        move = in_a_row(walk.moves) if walk else advice.move
        if view.phase == "van":
            move = van_ways(view, moves)[van_ending(view.van, move)]
        return Hint(move, WORDS(f"hint.{advice.why}", square=advice.goal or ""))


def _result(sight: Sight[View]) -> Node:
    dogs = sight.view.dogs
    places = [
        el(
            "div.panel.row" + ".current" * (seat in sight.winners),
            portrait(dogs[seat], seat, 36),
            el(
                "div.stack.tight",
                nameplate(sight, seat),
                el("span.small", WORDS("board.buried", n=dogs[seat].buried)),
            ),
        )
        for seat in sorted(range(len(dogs)), key=lambda seat: -dogs[seat].buried)
    ]
    return el("div.row.centre.podium", places, key="result")
