"""The set-up of a game: which one, who plays, how strong the bots are, and how long."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from functools import cache

from sheepwidgets.core.bots import Bot, levels, usual_level
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.luck import fresh_seed
from sheepwidgets.core.registry import built_in_games, find_game
from sheepwidgets.core.seats import LONGEST_NAME
from sheepwidgets.present.box import box_of, cover_of
from sheepwidgets.present.match import Match
from sheepwidgets.scene import Art, Child, Node, act_button, choices, el
from sheepwidgets.scene.fittings import header
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Screen
from sheepwidgets.screens.set_up.opponents import opponents
from sheepwidgets.screens.table.scene import unfinished_game
from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.words import Catalogue, Text

WORDS = Catalogue("sheepwidgets.screens.set_up")


class SetUpScreen(Screen):
    """It opens on the table's present choices. With `any_game`, it offers the other games too."""

    def __init__(self, table: TableScreen, *, any_game: bool) -> None:
        super().__init__(table.preferences)
        self._table, setup = table, table.setup
        others = [rules for rules in map(find_game, built_in_games()) if box_of(rules)] if any_game else []
        self._games = {rules.id: rules for rules in [*others, setup.rules]}
        self._names = [setup.seats[seat].name or "" for seat in setup.people]
        self.people, self.bots = len(setup.people), len(setup.bots)
        self.level = next((seat.bot.level for seat in setup.seats if isinstance(seat.bot, Bot)), "")
        self._choose(setup.rules, setup.options)

    def _choose(self, rules: type[AnyGame], options: Mapping[str, object]) -> None:
        """Options that are no matter of length, such as a teacher's own deck, stay."""
        box, self.rules = box_of(rules), rules
        self._lengths = box.lengths if box else []
        if not any(given == options for _, given in self._lengths) and options:
            self._lengths = [*self._lengths, (WORDS("length.as_set"), options)]
        self.length = next((n for n, (_, given) in enumerate(self._lengths) if given == options), 0)
        self.level = self.level if self.level in levels(rules) else usual_level(rules)
        self._seat(min(self.people, max(rules.player_counts)))

    def _seat(self, people: int) -> None:
        """The bots come as near to their present number as the game allows."""
        self.people = people
        self.bots = min(self._bot_counts(), key=lambda count: abs(count - self.bots))

    def _bot_counts(self) -> list[int]:
        return [count - self.people for count in self.rules.player_counts if count >= self.people]

    def title(self) -> Text:
        return WORDS("title") if len(self._games) > 1 else self.rules.title

    def own_art(self) -> Art:
        return super().own_art() + Art.read(WORDS.package, "style.css")

    def scene(self) -> Node:
        named = {level: WORDS(f"level.{level}") if level in _OURS else level for level in levels(self.rules)}
        lengths = {str(number): name for number, (name, _) in enumerate(self._lengths)}
        questions = [
            _question("people", _numbers(range(1, max(self.rules.player_counts) + 1)), self.people),
            self.people > 1 and el("div.row.names", [self._name(n) for n in range(self.people)], key="names"),
            _question("bots", _numbers(self._bot_counts()), self.bots),
            self.bots > 0 and _question("level", named, self.level),
            _question("length", lengths, self.length),
            el("button.action.big", WORDS("start"), type="submit", key="start"),
        ]
        games = [self._game(rules) for rules in self._games.values()]
        return el(
            "section.table.set-up",
            header(self.title(), None, None, has_back=self._table.keeping.is_wanted),
            self.notices(),
            unfinished_game(self._table),
            el(
                "div.parts",
                el("div.games", games, role="group", aria_label=WORDS("game"), data_group=True),
                el("form.stack", questions, data_submit="start"),
                key="parts",
            ),
            aria_label=self.title(),
            data_state="set-up",
        )

    def _game(self, rules: type[AnyGame]) -> Child:
        cover = el("img", src=_cover(rules), alt="") if box_of(rules) else None
        if len(self._games) == 1:
            return cover
        pressed = str(rules is self.rules).lower()
        return act_button("game", rules.id, cover, el("b", rules.title), key=rules.id, aria_pressed=pressed)

    def _name(self, person: int) -> Node:
        caption = WORDS("name", n=person + 1)
        field = el("input", name=f"name{person}", maxlength=LONGEST_NAME, autocomplete="off", key=person)
        known = self._names[person] if person < len(self._names) else ""
        return field.set(VALUE=known, placeholder=caption, aria_label=caption)

    def do_game(self, message: Message) -> None:
        self._choose(self._games[message.one_of(self._games)], {})

    def do_people(self, message: Message) -> None:
        self._seat(message.number(1, max(self.rules.player_counts)))

    def do_bots(self, message: Message) -> None:
        self.bots = int(message.one_of(_numbers(self._bot_counts())))

    def do_level(self, message: Message) -> None:
        self.level = message.one_of(levels(self.rules))

    def do_length(self, message: Message) -> None:
        self.length = message.number(0, len(self._lengths) - 1)

    def do_go_on(self, message: Message) -> None:
        self._table.go_on()

    def do_decline(self, message: Message) -> None:
        self._table.do_decline(message)

    def do_start(self, message: Message) -> None:
        fields = message.fields()
        names = [fields.get(f"name{person}", "") for person in range(self.people)]
        setup = self._table.setup
        seed = setup.seed if setup.is_seed_given and not self._table.keeping.is_wanted else fresh_seed()
        bots = opponents(self.rules, range(self.people, self.people + self.bots), seed, self.level)
        options = self._lengths[self.length][1] if self._lengths else {}
        chance = "manual" if setup.manual else "seeded"
        self._table.begin(Match(self.rules, [*names, *bots], seed=seed, options=options, chance=chance))


_OURS = "random", "steady", "strong"


def _numbers(numbers: Sequence[int]) -> dict[str, Text]:
    return {str(number): number for number in numbers}


def _question(name: str, options: Mapping[str, Text], chosen: object) -> Child:
    answers = choices(name, options, str(chosen), WORDS(f"ask.{name}"))
    return len(options) > 1 and el("div.question", el("b", WORDS(f"ask.{name}")), answers, key=name)


@cache
def _cover(rules: type[AnyGame]) -> str:
    """As an image, because the games' art would share ids in one page."""
    return f"data:image/svg+xml;base64,{b64encode(cover_of(rules).encode()).decode()}"
