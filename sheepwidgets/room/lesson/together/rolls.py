"""Class data in a room: each pupil enters their own results, and they pool."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from secrets import randbits
from typing import Any

from sheepwidgets.charts.bars import Bar, bar_chart
from sheepwidgets.charts.naming import name_of
from sheepwidgets.class_data.keeping import kept_results, kept_values, to_keep
from sheepwidgets.class_data.problems import MOST_WORDS
from sheepwidgets.class_data.problems import WORDS as CLASS_DATA
from sheepwidgets.class_data.reading import from_items
from sheepwidgets.class_data.results import ClassResults, pooled
from sheepwidgets.class_data.screen import ClassDataScreen
from sheepwidgets.class_data.snapshot import KeptResults
from sheepwidgets.class_data.spellings import spelled_alike
from sheepwidgets.class_data.typed import typed_items
from sheepwidgets.class_data.values import Possible
from sheepwidgets.class_data.view import binned, runs, tally_buttons
from sheepwidgets.core.snapshot import Unfit, copy_drafts
from sheepwidgets.room.classroom import Classroom
from sheepwidgets.room.lesson.together.pool import GIVEN, Counts, Pool, PoolBoard, TeachersPoolBoard
from sheepwidgets.room.lesson.together.shares import LONGEST_TYPED, WORDS, Curtain, Shares, room_art, verb_of
from sheepwidgets.room.register import Pupil
from sheepwidgets.scene import Child, Node, act_button, el
from sheepwidgets.scene.messages import Message, Reply, unknown
from sheepwidgets.words import Joined, Refusal, Text, Voice, Whole

MOST_RESULTS = 1_000
_OFFERED = ("tally", "type", "undo", "run", "mark", "draft", "look", "dismiss", "notation")
_LATEST = 7


class Rolls:
    def __init__(self, classroom: Classroom, name: str, model: ClassDataScreen, curtain: Curtain) -> None:
        self.model, self.curtain = model.detached(), curtain
        self.possible = Possible(None, "") if model.possible.is_open else model.possible
        self.bins = binned(self.possible)
        self.axis = CLASS_DATA("export.value") if model.variable is None else name_of(model.variable)
        self._given = Counter(model.given.values)
        self.shares = Shares(classroom, name, Joined([each[0] for each in self.bins]), self._read)
        pool = Pool(self.model, self.axis, self.shares, curtain, self.count)
        self.teachers, self.projectors = TeachersPoolBoard(pool), PoolBoard(pool)

    def _read(self, kept: Any) -> Counter[Any]:
        return Counter(kept_values(kept, self.possible))

    def count(self, shares: Mapping[str, Counter[Any]]) -> Counts:
        return self.bars_of({GIVEN: self._given, **shares})

    def bars_of(self, shares: Mapping[str, Counter[Any]]) -> Counts:
        bins, possible = self.bins, self.possible
        found = {key: list(map(possible.bar_of, each)) for key, each in shares.items()}
        if possible.is_open:
            found = spelled_alike(found)
            seen = Counter(value for values in found.values() for value in values)
            has_words = any(isinstance(value, str) for value in seen)
            commonest = dict(seen.most_common(MOST_WORDS if has_words else None))
            bins = binned(Possible(None, "", [value for value in seen if value in commonest]))
            if others := [value for value in seen if value not in commonest]:
                bins.append(("…", others, Fraction()))
        places = {value: place for place, (_, values, _) in enumerate(bins) for value in values}
        heights = {key: [0] * len(bins) for key in shares}
        for key, values in found.items():
            for value, times in zip(values, shares[key].values(), strict=True):
                heights[key][places[value]] += times
        return Counts(
            [each[0] for each in bins], [each[2] for each in bins] if possible.chances else None, heights
        )

    def screen_for(self, pupil: Pupil) -> "PupilsRolls":
        return PupilsRolls(self, pupil)


class PupilsRolls(ClassDataScreen):
    """One group, the pupil's own, and no files. Results that came with the lesson count only in the pool."""

    most_undos = 30

    def __init__(self, together: Rolls, pupil: Pupil) -> None:
        vars(self).update(vars(together.model.detached()))
        self._together, self._pupil = together, pupil
        self._art += room_art()
        self._name = Voice(self.preferences.lang).say(WORDS("rolls.own"))
        self.given, self._doubt_at_first = pooled({}), None
        self.revision = self._first_revision = randbits(40)  # So nothing from before a restart is fresh.
        self.restore(None)
        together.curtain.subscribers.append(self.changed)

    def close(self) -> None:
        curtain = self._together.curtain
        curtain.subscribers = [each for each in curtain.subscribers if each != self.changed]

    @property
    def named_group(self) -> str:
        return self._name

    def offers(self, act: object) -> bool:
        return verb_of(act) in _OFFERED

    def act(self, message: Message) -> Reply | None:
        if not self.offers(message.act):
            raise unknown()
        if verb_of(message.act) in ("tally", "undo") and not message.is_fresh:
            raise Refusal(WORDS("rolls.stale"))
        return super().act(message)

    def typed(self, form: Message) -> None:
        if form.act == "type" and len(form.value) <= LONGEST_TYPED:
            super().typed(form)

    def restore(self, kept: object) -> None:
        """The class's record is written first, so it is never behind the pupil's own file."""
        if not isinstance(kept := kept or KeptResults(), KeptResults):
            raise Unfit
        shares, possible = self._together.shares, self._together.possible
        values = filed = kept_results(kept, possible).values
        if self._pupil.id in shares.of:
            values = kept_values(shares.kept(self._pupil.id), possible)
        elif values:
            self._share(pooled({self._name: values}))
        self.start_from(pooled({self._name: values}))
        self.wipe()
        self.group, self.drafts = self._name, copy_drafts(kept.drafts if values == filed else {})

    def _share(self, results: ClassResults) -> None:
        kept = to_keep(results, self._together.possible, {}).groups.get(self._name, ())
        self._together.shares.keep(self._pupil.id, kept)
        self._together.shares.give(self._pupil, Counter(results.values))

    def become(self, results: ClassResults) -> None:
        if len(results.values) > MOST_RESULTS:
            raise Refusal(WORDS("rolls.full", most=Whole(MOST_RESULTS)))
        self._together.possible.having(results.values)  # It refuses too many words.
        self._share(results)
        super().become(results)

    def do_type(self, message: Message) -> None:
        """A line that is sent again, after a second click or a lost answer, is no longer fresh."""
        text = message.fields().get("results", "")
        if len(text) > LONGEST_TYPED:
            raise Refusal(WORDS("rolls.full", most=Whole(MOST_RESULTS)))
        if not message.is_fresh:
            self._refuse_unless_counted(text)
        elif new := from_items(typed_items(text, self.possible), self._name, self.possible):
            self.become(pooled({self._name: [*self.results.values, *new]}))
            self.accepted["type"] += 1
            self.revision += 1

    def _refuse_unless_counted(self, text: str) -> None:
        new = from_items(typed_items(text, self.possible), self._name, self.possible)
        if new and self.results.values[-len(new) :] != new:
            raise Refusal(WORDS("rolls.again"))

    def do_undo(self, message: Message) -> None:
        """Where no earlier state is left, as after a restart, it takes back the last result."""
        self._share(
            before := self.earlier[-1] if self.earlier else pooled({self._name: self.results.values[:-1]})
        )
        self.earlier = self.earlier or [before]
        super().do_undo(message)

    def subtitle(self) -> Text:
        return WORDS("rolls.size", n=len(self.results.values))

    def tools(self) -> Child:
        return None

    def body(self) -> Child:
        own = self.results.values
        is_exact = bool(own and self.values) and not self._together.curtain.awaited
        return el(
            "div.stack.own-results",
            self._entry(own),
            bool(own) and self._chart(own),
            is_exact and el("details", el("summary", WORDS("rolls.runs")), runs(self), key="runs"),
        )

    def _entry(self, own: list[Any]) -> Node:
        tallies, blank = tally_buttons(self, own), " " * (self.accepted["type"] % 2)
        box = el("input", name="results", value=blank, autocomplete="off", maxlength=LONGEST_TYPED)
        typing = el(
            "form.row",
            el("label.stack.tight", WORDS("rolls.or_type" if tallies else "rolls.type"), box),
            el("button.action", CLASS_DATA("view.add"), type="submit"),
            data_submit="type",
            key=f"typing {self._first_revision}",
        )
        latest = [*["…"][: len(own) > _LATEST], *(self.possible.name(each) for each in own[-_LATEST:])]
        undo = act_button(
            "undo", "", CLASS_DATA("view.undo"), data_repeat=True, aria_disabled=not own and "true"
        )
        return el(
            "div.stack.live",
            bool(tallies) and el("p", WORDS("rolls.tap")),
            el("div.tallies", tallies, role="group", aria_label=WORDS("rolls.tap"), data_group=True),
            typing,
            el("div.row.last", undo, el("span", Joined(latest, " · "), role="status"), key="last"),
            key="entry",
        )

    def _chart(self, own: list[Any]) -> Node:
        counts = self._together.bars_of({self._name: Counter(own)})
        chances, heights = (
            None if self._together.curtain.awaited else counts.chances,
            counts.heights[self._name],
        )
        named = list(zip(counts.names, heights, strict=True))
        bars = [
            Bar(name, chances[n], seen / len(own)) if chances else Bar(name, Fraction(seen, len(own)))
            for n, (name, seen) in enumerate(named)
        ]
        about = Joined([WORDS("pool.bar", value=name, count=seen) for name, seen in named])
        key = Joined([*[CLASS_DATA("view.key")] * bool(chances), WORDS("rolls.pooled")])
        chart = bar_chart(bars, self._together.axis, about, width=560, height=260)
        return el("div.stack.tight", chart, el("p.small", key), key="chart")
