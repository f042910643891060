"""“Why?” for success on a later roll: every miss of this roll, counted by the die that is then kept."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

from sheepwidgets.charts.amounts import equals, rounded
from sheepwidgets.charts.chart import ChartScreen
from sheepwidgets.charts.grid.screen import GridScreen
from sheepwidgets.games.volle_wolle.cards import Dice
from sheepwidgets.games.volle_wolle.decisions import Keep, Roll, best_keep
from sheepwidgets.games.volle_wolle.odds import odds_of_rolling
from sheepwidgets.games.volle_wolle.rolling import LAST_ROLL
from sheepwidgets.games.volle_wolle.table.pieces import WORDS
from sheepwidgets.probability import dice
from sheepwidgets.probability.labels import NAMES
from sheepwidgets.scene import Child, act_button, el, grid
from sheepwidgets.scene.messages import Message
from sheepwidgets.scene.screen import Preferences
from sheepwidgets.words import Joined, Listed, Probability, Text, Whole


def _success_on(roll: int, loose: Dice, need: int, preferences: Preferences) -> ChartScreen:
    """The cases in which these dice, which must add up to `need`, first do so on that roll."""
    if roll > _next_roll(loose):
        return LaterRollScreen(roll, loose, need, preferences)
    event = dice(loose).total >= need
    NAMES[event.node] = lambda: _enough(loose, need)
    return GridScreen(event, preferences)


def _enough(loose: Dice, need: int) -> Text:
    return Joined([" + ".join(f"d{die}" for die in loose), "≥", need])


def _next_roll(loose: Dice) -> int:
    return LAST_ROLL + 1 - len(loose)


class LaterRollScreen(ChartScreen):
    """A row for each die and face that is ever kept. Both factors of a row open into their own cases."""

    def __init__(self, roll: int, loose: Dice, need: int, preferences: Preferences) -> None:
        super().__init__(preferences, [])
        self.roll, self.loose, self.need, self.cases = roll, loose, need, prod(loose)
        rolls = product(*(range(1, die + 1) for die in loose))
        self.misses = Counter(best_keep(loose, need, faces) for faces in rolls if sum(faces) < need)
        self.keeps = sorted(filter(self._chance_after, self.misses), key=lambda keep: (-keep.face, keep.die))

    def _chance_after(self, keep: Keep) -> Fraction:
        return odds_of_rolling(keep.loose, keep.need).by_roll[self.roll - 1]

    def _share(self, keep: Keep) -> Fraction:
        return Fraction(self.misses[keep], self.cases) * self._chance_after(keep)

    def title(self) -> Text:
        return WORDS("later.title", n=self.roll)

    def tools(self) -> Child:
        return None

    def body(self) -> Child:
        now, total = _next_roll(self.loose), sum(map(self._share, self.keeps), Fraction(0))
        misses = self.misses.total()
        about = WORDS("later.about", now=now, dice=Listed([f"d{die}" for die in self.loose]), need=self.need)
        if not self.keeps:
            return el(
                "p.working", about, " ", WORDS("later.never" if misses else "later.no_miss", n=self.roll)
            )
        missed = WORDS("later.misses", n=Whole(misses), cases=Whole(self.cases))
        result = Joined([Probability(total, "fraction"), equals(total, "percent"), rounded(total)])
        working = Joined([about, missed, WORDS("later.add", result=result)])
        headings = [
            WORDS("later.kept"),
            WORDS("later.leads", n=now),
            WORDS("later.then", n=self.roll),
            WORDS("later.product"),
        ]
        rows = [*map(self._row, range(len(self.keeps))), (WORDS("odds.in_all"), "", "", rounded(total))]
        left_out = misses - sum(self.misses[keep] for keep in self.keeps)
        return [
            el("p.working", working),
            el("div.wide", grid(headings, rows)),
            left_out > 0 and el("p.small", WORDS("later.left_out", n=left_out, roll=self.roll)),
            el("p.small", WORDS("later.policy"), el("span.live", " ", WORDS("later.tap"))),
        ]

    def _row(self, number: int) -> tuple[Child, ...]:
        keep = self.keeps[number]
        after, cases = self._chance_after(keep), prod(keep.loose)
        is_next = self.roll == _next_roll(keep.loose)
        then = f"{after * cases}/{cases}" if is_next else str(after)
        needs = WORDS("later.needs", enough=_enough(keep.loose, keep.need))
        return (
            (WORDS("later.keep", face=keep.face, sides=keep.die), el("br"), el("span.small", needs)),
            act_button("kept", number, f"{self.misses[keep]}/{self.cases}", look="why"),
            ("× ", act_button("then", number, then, look="why")),
            rounded(self._share(keep)),
        )

    def do_then(self, message: Message) -> None:
        keep = self.keeps[message.number(0, len(self.keeps) - 1)]
        self.show_guest(_success_on(self.roll, keep.loose, keep.need, self.preferences))

    def do_kept(self, message: Message) -> None:
        """Show the rolls that lead to this keep."""
        keep = self.keeps[message.number(0, len(self.keeps) - 1)]
        loose, need = self.loose, self.need

        def die_kept(faces: Roll) -> int:
            return best_keep(loose, need, faces).die

        roll = dice(loose)
        is_kept = (roll.map(die_kept) == keep.die) & (roll[loose.index(keep.die)] == keep.face)
        event = (roll.total < need) & is_kept
        NAMES[event.node] = lambda: WORDS("later.miss_and_keep", face=keep.face, sides=keep.die)
        self.show_guest(GridScreen(event, self.preferences))
