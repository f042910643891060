"""A class at tables: every table and the standings, or on a phone one's own."""

from typing import TYPE_CHECKING

from sheepwidgets.present.presenter import presenter_of
from sheepwidgets.present.sight import sight_of
from sheepwidgets.room.games.whole_class.common import WORDS, ClassScreen
from sheepwidgets.room.games.whole_class.standings import Standing
from sheepwidgets.scene import Child, Node, act_button, el, grid, icon, row
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Joined, Probability, Text

if TYPE_CHECKING:
    from sheepwidgets.room.games.whole_class.split import Split

_FEW_TABLES = 12


class SplitScreen(ClassScreen):
    def __init__(self, split: "Split", viewer: str | None) -> None:
        super().__init__(Preferences(split.classroom.lang))
        self.split, self.viewer = split, viewer

    def title(self) -> Text:
        return WORDS("split.round", n=self.split.round)


class PlaceCard(SplitScreen):
    def scene(self) -> Node:
        split, number = self.split, self.split.table_of(self.viewer or "")
        where = WORDS("split.no_table") if number is None else WORDS("split.table", n=number + 1)
        own = next((each for each in split.standings if each.pupil == self.viewer), None)
        place = own and WORDS("split.place", place=own.place, of=len(split.standings), share=_share(own))
        return el(
            "section.row.place-card",
            el("b", Joined([self.title(), where], " · ")),
            place and el("span", place),
        )


class Overview(SplitScreen):
    """The projector's. It lists only the leaders, so that nobody is shown up as last."""

    most_listed: int | None = 10

    def __init__(self, split: "Split", viewer: str | None) -> None:
        super().__init__(split, viewer)
        self._progress: dict[int, tuple[object, Text | None]] = {}

    def scene(self) -> Node:
        split, tables = self.split, len(self.split.tables)
        finished = WORDS("split.finished", n=tables - split.unfinished, of=tables)
        if split.watched is not None:
            name = Joined([self.title(), WORDS("split.table", n=split.watched + 1)], " · ")
            return el("section.row.place-card", self.way_back(), el("b", name), el("span", finished))
        return el(
            "section.table.overview",
            self.header(finished),
            self.notices(),
            el(
                "div.sides",
                el(
                    "ol.tables" + ".few" * (tables <= _FEW_TABLES),
                    [el("li", self.card(number), key=number) for number in range(tables)],
                ),
                el("div.stack.tight", el("h3", WORDS("standings.name")), self._standings()),
            ),
        )

    def way_back(self) -> Child:
        return None

    def card(self, number: int) -> Node:
        return el("div.seated", self.about_table(number))

    def about_table(self, number: int) -> Child:
        table = self.split.tables[number]
        match, pupils = table.match, self.split.classroom.pupils
        winners, awaited, away = match.winners(), table.waiting_for, table.away
        names = [
            el(
                "span.sitter" + ".awaited" * (seat in awaited) + ".away" * (seat in away),
                seat in winners and icon("icon-trophy", 14, aria_label=WORDS("split.winner")),
                seat in match.setup.bots and icon("icon-bot", 14, aria_label=WORDS("split.bot")),
                sitter in pupils and el("span.name", pupils[sitter or ""].name),
                seat in away and el("span.small", WORDS("split.away")),
            )
            for seat, sitter in enumerate(table.sitters)
        ]
        progress = WORDS("split.over") if match.is_over else self._progress_at(number)
        return [
            el(
                "span.row.heading" + ".over" * match.is_over,
                el("b", WORDS("split.table", n=number + 1)),
                el("span.small.progress", progress),
            ),
            el("span.row.tight", names),
        ]

    def _progress_at(self, number: int) -> Text | None:
        position = self.split.tables[number].match.position
        if self._progress.get(number, (None,))[0] is not position:
            self._progress[number] = position, presenter_of(position.game).progress(sight_of(position, None))
        return self._progress[number][1]

    def _standings(self) -> Child:
        ranked, pupils = self.split.standings, self.split.classroom.pupils
        if not ranked:
            return el("p.progress", WORDS("standings.empty"))
        listed = [each for each in ranked[: self.most_listed] if each.pupil in pupils]
        headings = [WORDS(f"standings.{name}") for name in ("place", "pupil", "share", "wins", "games")]
        rows = [
            row(
                each.place,
                el("span.name", pupils[each.pupil].name),
                _share(each),
                each.wins,
                each.games,
                look="best" if each.place == 1 else "",
                key=each.pupil,
            )
            for each in listed
        ]
        level = sum(each.place == ranked[len(listed) - 1].place for each in ranked[len(listed) :])
        return [
            grid(headings, rows),
            bool(level) and el("p.small", WORDS("standings.level", n=level)),
            el("p.small.progress", WORDS("standings.method")),
        ]


class TeachersOverview(Overview):
    most_listed = None

    def way_back(self) -> Child:
        return act_button("watch", 0, icon("icon-back"), WORDS("split.all_tables"))

    def card(self, number: int) -> Node:
        table = self.split.tables[number]
        warning = (table.trouble or table.unsaved) and icon("icon-warning")
        return act_button("watch", number + 1, self.about_table(number), warning, look="seated")

    def do_watch(self, message: Message) -> None:
        number = message.number(0, len(self.split.tables))
        self.split.watch(number - 1 if number else None)


def _share(standing: Standing) -> Text:
    return Probability(standing.share, "percent")
