"""Une vie de chien as a `Game`: its options, and which rule answers each event."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from sheepwidgets.core.events import CHANCE, GameEvent, Mover
from sheepwidgets.core.game import HIDDEN, Game, Strategy
from sheepwidgets.core.luck import Weights
from sheepwidgets.core.options import pieces_of, whole_number
from sheepwidgets.core.pieces import PieceFile
from sheepwidgets.games.dogs_life import moves, play, turns
from sheepwidgets.games.dogs_life.breeds import WORDS, cards_left, read_breeds
from sheepwidgets.games.dogs_life.state import BONE, DIE, Item, State, mover, without_den
from sheepwidgets.games.dogs_life.town import read_town
from sheepwidgets.games.dogs_life.view import View, view_of
from sheepwidgets.words import Text

if TYPE_CHECKING:
    from sheepwidgets.probability import Question

_ROLL = Weights({f"die {face}": 1 for face in DIE})
_ONE_WORD = {
    "search": play.search,
    "beg": play.beg,
    "fetch": play.fetch,
    "deliver": play.deliver,
    "drink": play.drink,
    "piddle": play.piddle,
    "bury": play.bury,
    "end": play.end,
}


class DogsLife(Game[State, View]):
    """Stray dogs roam a town, dodge the catcher's van and race to bury bones.

    Options: `bones` buried win; `rounds` ends the game early; `town` and `dogs` are paths of piece files.
    """

    id = "dogs-life"
    title = "Une vie de chien"
    has_secret_scores = False
    player_counts = range(2, 7)
    piece_options: ClassVar[Mapping[str, Sequence[str]]] = {"town": ("house",), "dogs": ("house",)}

    def __init__(
        self,
        players: int,
        *,
        bones: int = 4,
        rounds: int | None = None,
        town: PieceFile | str | None = None,
        dogs: PieceFile | str | None = None,
    ) -> None:
        super().__init__(players)
        self.bones = whole_number("bones", bones, 1)
        self.rounds = None if rounds is None else whole_number("rounds", rounds, 1)
        town, dogs = pieces_of(self, "town", town), pieces_of(self, "dogs", dogs)
        self.town, self.breeds = read_town(town), read_breeds(dogs)
        if (dens := len(self.town.all_of("den"))) < players:
            town.refuse("buildings", WORDS("file.few_dens", players=players, n=dens))
        if len(self.breeds) < players:
            dogs.refuse("dogs", WORDS("file.few_dogs", players=players, n=len(self.breeds)))

    def start(self) -> State:
        return play.start(self.town, self.players, self.bones, self.rounds)

    to_move = staticmethod(mover)

    def legal_moves(self, state: State) -> Sequence[str]:
        if state.die:
            return list(moves.van_routes(state.town, state.van, state.van_from, state.die))
        return moves.actions(state)

    def outcomes(self, state: State) -> Mapping[str, int]:
        """D20: the van's die. D3: a card that does not lie face up. D11: a newspaper that is still there."""
        if state.phase == "die":
            return _ROLL
        if state.phase == "card":
            seat = state.drawers[0]
            dog = state.dogs[seat]
            return {f"card {seat} {card.number}": 1 for card in cards_left(dog.breed, dog.drawn)}
        if state.phase == "paper":
            return {f"paper {address}": 1 for address in state.papers}
        return self._dogs_or_dens(state)

    def _dogs_or_dens(self, state: State) -> Mapping[str, int]:
        """D2: each seat is dealt a dog, and then each a den."""
        if (seat := len(state.dogs)) < self.players:
            dealt = [dog.breed.name for dog in state.dogs]
            return {f"dog {seat} {name}": 1 for name in self.breeds if name not in dealt}
        seat, dealt = without_den(state), [dog.den for dog in state.dogs]
        return {f"den {seat} {den.square}": 1 for den in self.town.all_of("den") if den.square not in dealt}

    def apply(self, state: State, who: Mover, what: str) -> State:
        verb, *words = what.split()
        state = state._replace(events=state.events + 1)
        match verb:
            case "go":
                return play.go(state, words)
            case "die":
                return play.roll(state, int(words[0]))
            case "van":
                return turns.drive(state, words)
            case "card":
                return play.draw_card(state, int(words[0]), int(words[1]))
            case "attack":
                return play.attack(state, int(words[0]))
            case "pick":
                return play.pick(state, words[0])
            case "drop":
                return play.drop(state, BONE if words == ["bone"] else Item("paper", int(words[1])))
            case "paper":
                return play.deal_paper(state, int(words[0]))
            case "dog":
                return play.deal_dog(state, self.breeds[words[1]])
            case "den":
                return play.deal_den(state, int(words[0]), words[1])
            case _:
                return _ONE_WORD[verb](state)

    def scores(self, state: State) -> list[int]:
        return [dog.buried for dog in state.dogs] + [0] * (self.players - len(state.dogs))

    def stream(self, state: State) -> str:
        if state.phase == "set-up":
            return "dogs" if len(state.dogs) < self.players else "dens"
        return f"{state.phase} {state.drawers[0] if state.drawers else state.turn}"

    def refusal(self, state: State, who: Mover, what: str) -> Text | None:
        from sheepwidgets.games.dogs_life.refusals import wrong_move, wrong_outcome

        if who == CHANCE:
            return wrong_outcome(state, what)
        return wrong_move(state, what) if who == state.turn else None

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def seen(self, event: GameEvent, seat: int | None) -> GameEvent:
        """D11, D17. "paper 7" does not say who fetched it, so it is masked for all: the view shows it."""
        if event.what.startswith("paper "):
            return GameEvent(event.who, f"paper {HIDDEN}")
        if event.what.startswith("drop paper ") and event.who != seat:
            return GameEvent(event.who, f"drop paper {HIDDEN}")
        return event

    def private_to(self, state: State) -> int | None:
        """The seat that moves, draws or rolls, while it carries a newspaper or is being dealt one."""
        if state.phase in ("set-up", "over"):
            return None
        seat = state.drawers[0] if state.drawers else state.turn
        has_paper = state.phase == "paper" or any(item.address for item in state.dogs[seat].mouth)
        return seat if has_paper else None

    def hides_from(self, state: State, seat: int | None) -> bool:
        """D11: the address of a newspaper on the ground, or in another dog's mouth."""
        mouths = [dog.mouth for number, dog in enumerate(state.dogs) if number != seat]
        piles = [items for _, items in state.ground]
        return any(item.address for items in (*mouths, *piles) for item in items)

    def may_uncover(self, move: str) -> bool:
        return move == "pick paper"

    def odds(self, view: View) -> "Mapping[str, Question]":
        from sheepwidgets.games.dogs_life.questions import open_questions

        return open_questions(view)

    @classmethod
    def strategies(cls) -> Mapping[str, Strategy]:
        from sheepwidgets.games.dogs_life.adviser import strong
        from sheepwidgets.games.dogs_life.bots import steady

        return {"steady": steady, "strong": strong}
