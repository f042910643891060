"""Write docs/api.md from the docstrings, with griffe2md. A name is public if it is listed here."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import griffe
import griffe2md
from jinja2 import ChoiceLoader, FileSystemLoader

REPOSITORY = Path(__file__).parents[1]
PAGE = REPOSITORY / "docs" / "api.md"
TEMPLATES = Path(__file__).with_name("reference_templates")


@dataclass(frozen=True)
class Entry:
    """`path` starts inside the package. Only what a call returns has a `title`, and shows no signature."""

    path: str
    members: str = ""
    title: str = ""
    hooks: str = ""
    """Methods that a subclass may replace, and nobody calls: the example need not show them."""

    @property
    def full_name(self) -> str:
        return f"sheepwidgets.{self.path}" if "." in self.path else f"sw.{self.path}"

    @property
    def heading(self) -> str:
        return self.title or f"`{self.path if '.' in self.path else self.full_name}`"


CHAPTERS = {
    "Playing": [
        Entry("play"),
        Entry("widgets.table.Table", "match play show go_on", "A table"),
        Entry("tutorial"),
        Entry("widgets.tutorial.Tutorial", "play", "A tutorial"),
        Entry("Step"),
        Entry("player_aid"),
        Entry("screens.tutorial.aid.PlayerAid", "save", "A player aid"),
        Entry("Stepper", "match save_html"),
        Entry("Review", "to_pandas"),
    ],
    "Probability": [
        Entry("dice"),
        Entry("die"),
        Entry("draw"),
        Entry("chance"),
        Entry("spinner"),
        Entry("coin"),
        Entry("cards"),
        Entry("pick"),
        Entry("joint"),
        Entry("chain"),
        Entry("playout"),
        Entry(
            "probability.experiments.Items",
            "total highest lowest count distinct pattern sorted map",
            "A roll or a hand",
        ),
        Entry("probability.classroom.Cards", "ranks suits", "A hand of cards"),
        Entry("charts.chains.Chain", "end steps after svg", "A chain"),
        Entry("analysis.playout.Playout", "winner scores moves", "A playout"),
        Entry("probability.Variable", "map is_in named repeated then", "A variable"),
        Entry("probability.Event", "named repeated wait then", "An event"),
        Entry("P"),
        Entry("E"),
        Entry("variance"),
        Entry("distribution"),
        Entry("quantile"),
        Entry("cases"),
        Entry("probability.results.Distribution", "to_pandas", "A distribution"),
    ],
    "Charts": [
        Entry("OddsTable", "variables event to_pandas svg"),
        Entry("OutcomeGrid", "svg"),
        Entry("TwoWayTable", "to_pandas svg"),
        Entry("Tree", "svg"),
        Entry("Simulation", "run reset to_pandas svg"),
    ],
    "Questions and class data": [
        Entry("Exercise", "answer svg"),
        Entry("check_answer"),
        Entry("questions.exercise.marking.Checked", title="A mark"),
        Entry("Predict", "guess svg"),
        Entry("ClassData", "data enter to_pandas svg"),
        Entry("read_class_data"),
        Entry("class_data.results.ClassResults", "values notes to_csv to_pandas", "A class's results"),
    ],
    "Lessons and pupils' work": [
        Entry("Workbook", "add say dice key worksheets go_on new_pupil hand_in collect"),
        Entry("lesson"),
        Entry("course.lesson.Lesson", "show save_for_pupils", "A lesson"),
        Entry("widgets.gradebook.Gradebook", "to_csv to_pandas", "A grid of the class's work"),
        Entry("Room", "url code teachers_link projectors_link collect close"),
        Entry("worksheets"),
        Entry("widgets.worksheets.Printable", "html key_html save", "A set of worksheets"),
    ],
    "Matches and bots": [
        Entry(
            "Match",
            "game players seed to_move is_over history legal_moves outcomes view odds scores winners "
            "play apply undo redo on_change save text svg",
        ),
        Entry("load"),
        Entry("bot"),
        Entry("tournament"),
        Entry("analysis.tournament.result.Result", "rates intervals to_pandas svg", "A tournament's result"),
        Entry("analysis.tournament.result.Fault", title="A fault"),
        Entry("review"),
        Entry("analysis.records.Reviewed", "to_pandas", title="A review's figures"),
        Entry("analysis.records.Record", title="A record"),
        Entry("games.volle_wolle.bid_odds"),
        Entry("games.volle_wolle.BidOdds", title="A bid's odds"),
    ],
    "A game of your own": [
        Entry(
            "Game",
            "start to_move legal_moves outcomes apply scores",
            hooks="winners refusal respell moves_out_of_turn sealed_moves with_sealed "
            "stream view seen private_to hides_from may_uncover odds "
            "strategies draw_board",
        ),
        Entry("kit"),
        *(Entry(f"kit.{part}") for part in ("Board", "Track", "Grid", "Square", "Token", "Arrow", "Ladder")),
        *(Entry(f"kit.{part}") for part in ("Snake", "Dice", "Card", "Label", "Button")),
        Entry("check_game"),
        Entry("core.contract.Report", title="A game's report"),
        Entry("probability.weighted"),
        Entry("probability.pin"),
        Entry("probability.alternatives"),
    ],
    "Errors": [Entry("IllegalMove"), Entry("BadFile")],
}
ENTRIES = [entry for entries in CHAPTERS.values() for entry in entries]

Thing: TypeAlias = Any
"""A module, a class or a function as griffe reads it, or an alias that passes for one."""


def load_package() -> Thing:
    return griffe.load(
        "sheepwidgets",
        search_paths=[REPOSITORY],
        docstring_parser="google",
        docstring_options={"warn_missing_types": False},
    )


def arguments_of(thing: Thing) -> list[str]:
    if thing.is_attribute or thing.is_module:
        return []
    return [each.name for each in thing.parameters if each.name not in ("self", "cls")]


def gaps_in(entry: Entry, thing: Thing) -> Iterator[str]:
    """What a reader would miss. An argument is explained under `Args:`, or named in backticks."""
    members = {name: thing[name] for name in f"{entry.members} {entry.hooks}".split()}
    for part in thing, *members.values():
        text = part.docstring.value if part.docstring else ""
        if not text:
            yield f"{part.path} has no docstring."
        arguments = [] if part is thing and entry.title else arguments_of(part)
        for name in arguments:
            if not re.search(rf"`{name}\b|^    \*?{name}: \S", text.partition("Examples:")[0], re.MULTILINE):
                yield f"{part.path} does not explain `{name}`."
    sections = thing.docstring.parsed if thing.docstring else []
    for section in sections:
        known = {"parameters": arguments_of(thing), "attributes": thing.all_members}.get(section.kind.value)
        if known is not None:
            unknown = [each.name for each in section.value if each.name.lstrip("*") not in known]
            yield from (f"{thing.path} explains `{name}`, which it does not have." for name in unknown)
    example = thing.docstring.value.partition("Examples:")[2] if thing.docstring else ""
    if ">>> " not in example:
        yield f"{thing.path} has no example."
    for name in entry.members.split():
        if not re.search(rf"(\.|def ){name}\b", example):
            yield f"The example of {thing.path} does not show `{name}`."


def gaps(package: Thing) -> list[str]:
    return [gap for entry in ENTRIES for gap in gaps_in(entry, package[entry.path])]


def anchors(headings: list[str]) -> list[str]:
    """As GitHub makes them, with a number after one that repeats."""
    plain = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
    return [f"{name}-{n}" if (n := plain[:at].count(name)) else name for at, name in enumerate(plain)]


def page(package: Thing) -> str:
    templates = griffe2md.prepare_env()
    assert templates.loader
    templates.loader = ChoiceLoader([FileSystemLoader(TEMPLATES), templates.loader])
    templates.filters["cell"] = lambda text: " ".join(text.split()).replace("|", r"\|")
    text = templates.get_template("page.md.jinja").render(
        config=griffe2md.default_config,
        package=package,
        chapters=CHAPTERS,
        anchors=dict(zip(ENTRIES, anchors([entry.heading for entry in ENTRIES]), strict=True)),
    )
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"


if __name__ == "__main__":
    loaded = load_package()
    PAGE.write_text(page(loaded), encoding="utf-8")
    sys.exit("\n".join(gaps(loaded)) or None)
