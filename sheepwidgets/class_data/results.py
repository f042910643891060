"""Each group's results in order, and what can be seen in them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from sheepwidgets.class_data.cells import tidy
from sheepwidgets.class_data.export import as_csv
from sheepwidgets.class_data.headings import folded
from sheepwidgets.class_data.problems import LONGEST_NAME, MOST_GROUPS, MOST_RESULTS, WORDS, bad
from sheepwidgets.probability.frames import pandas
from sheepwidgets.words import Listed, Text, Voice, language

UNNAMED = "A"
NO_ORDER = "?"
"""Stands for the roll number in an export, where only counts were given."""
_FEWEST_TO_COMPARE = 5


@dataclass(frozen=True, repr=False)
class ClassResults:
    """A class's results, from `sw.read_class_data` or from a `sw.ClassData`.

    Attributes:
        groups: Each group's results, in the order in which they came.
        unordered: The groups that gave counts, whose order is therefore unknown.
        remarks: How the file was read, in no language yet. `notes` puts them into words.

    Examples:
        >>> data = sw.ClassData({"Owls": [7, 4], "Foxes": [9]}, sw.dice("2d6").total).data
        >>> frame = data.to_pandas()
        >>> data.values, len(data.notes), len(data.to_csv().splitlines())
        ([7, 4, 9], 0, 4)
    """

    groups: dict[str, list[Any]]
    unordered: frozenset[str] = frozenset()
    remarks: tuple[Text, ...] = field(default=(), compare=False)

    @property
    def values(self) -> list[Any]:
        """All the results, group after group."""
        return [value for values in self.groups.values() for value in values]

    @property
    def notes(self) -> list[str]:
        """How the file was read, what was set aside, and which groups look like copies."""
        return [Voice().say(note) for note in [*self.remarks, *warnings_about(self)]]

    def to_csv(self, *, lang: str = "en") -> str:
        """CSV text, one row a result. With `lang="fr"` it has the semicolons that French sheets expect."""
        voice = Voice(language(lang))
        headings = [voice.say(WORDS(f"export.{column}")) for column in ("index", "group", "value")]
        rows = [
            [NO_ORDER if name in self.unordered else index, name, value]
            for name, values in self.groups.items()
            for index, value in enumerate(values, 1)
        ]
        return as_csv([headings, *rows], voice.lang)

    def to_pandas(self) -> Any:
        """A DataFrame of each result's `group`, `number` and `value`. Mere counts have no numbers."""
        rows = [
            (name, None if name in self.unordered else number, value)
            for name, values in self.groups.items()
            for number, value in enumerate(values, 1)
        ]
        return pandas().DataFrame(rows, columns=["group", "number", "value"]).astype({"number": "Int64"})

    def __repr__(self) -> str:
        return f"<ClassResults: {Voice().say(size_of(self))}>"


def size_of(results: ClassResults) -> Text:
    return WORDS("view.size", n=sum(map(len, results.groups.values())), groups=len(results.groups))


def group_name(text: str, place: Text) -> str:
    name = tidy(text)
    if not 0 < len(name) <= LONGEST_NAME:
        raise bad("name", place=place, most=LONGEST_NAME)
    return name


def check_groups(names: Collection[str]) -> None:
    if len(names) > MOST_GROUPS:
        raise bad("groups", most=MOST_GROUPS)


def pooled(
    groups: Mapping[str, list[Any]], notes: Iterable[Text] = (), unordered: Collection[str] = ()
) -> ClassResults:
    filled = {name: values for name, values in groups.items() if values}
    check_groups(filled)
    if sum(map(len, filled.values())) > MOST_RESULTS:
        raise bad("results", most=MOST_RESULTS)
    return ClassResults(filled, frozenset(unordered) & frozenset(filled), tuple(notes))


def warnings_about(results: ClassResults) -> list[Text]:
    same, alike = defaultdict(list), defaultdict(list)
    for name, values in results.groups.items():
        alike[folded(name).replace(" ", "").strip(".,;:!*")].append(name)
        if len(values) >= _FEWEST_TO_COMPARE:
            same[tuple(values)].append(name)
    return [
        *(WORDS("note.same", names=Listed(names), n=len(v)) for v, names in same.items() if len(names) > 1),
        *(WORDS("note.alike", names=Listed(names)) for names in alike.values() if len(names) > 1),
    ]


def after_runs(values: Sequence[Any], test: Callable[[Any], bool], length: int) -> list[Any]:
    """Each result that came straight after `length` in a row that passed the test. Runs may overlap."""
    following, run = [], 0
    for value in values:
        if run >= length:
            following.append(value)
        run = run + 1 if test(value) else 0
    return following


def longest_run(values: Sequence[Any], test: Callable[[Any], bool]) -> int:
    return max((len(list(run)) for passed, run in groupby(values, test) if passed), default=0)
