"""The tree of a question about matches alone, such as shared birthdays or a full house.

Which values came does not matter to it, so a branch says only whether the next one is new.
"""

from collections import Counter
from functools import cache, partial

from sheepwidgets.charts.tree.goal import Goal
from sheepwidgets.charts.tree.names import WORDS, place_name
from sheepwidgets.charts.tree.remainder import items_at
from sheepwidgets.probability.experiments import Hand, Roll
from sheepwidgets.probability.expression import readings, value_of
from sheepwidgets.probability.stages import Branch, Stage
from sheepwidgets.probability.summaries import Row

Pattern = tuple[int, ...]
"""How often each value has come so far, the most frequent first."""
_LONGEST_PATTERN, _MOST_DISTINCT = 13, 100


def of_matches(goal: Goal) -> Stage | None:
    """None unless only `.distinct` and `.pattern` of one part are read, and every value is as likely."""
    read = [reading for node in goal.nodes for reading in readings(node)]
    series, part = read[0].experiment, read[0].summary.part
    asks = {reading.summary.ask for reading in read}
    if part is None or part.ranks is not None or not asks <= {"distinct", "pattern"} or not len(part):
        return None
    if any(reading.experiment is not series or reading.summary.part != part for reading in read):
        return None
    copies: Counter[object] = Counter()
    for item, ways in items_at((series, part.places[0]), {}).items():
        copies[part.value(item)] += ways
    stays_out = isinstance(series, Hand) and not series.replace
    by_size = "pattern" in asks
    if len(set(copies.values())) > 1 or (isinstance(series, Roll) and len(set(series.sides)) > 1):
        return None
    if len(part) > (_LONGEST_PATTERN if by_size else _MOST_DISTINCT):
        return None
    each = copies.total() // len(copies)

    def forks(pattern: Pattern) -> dict[int, tuple[int, Pattern]]:
        """By how often the next value has come before: its cases, and the pattern that it leaves."""
        found = {0: ((len(copies) - len(pattern)) * each, (*pattern, 1))}
        if by_size:
            for times in sorted(set(pattern)):
                at = pattern.index(times)
                ways = pattern.count(times) * (each - times * stays_out)
                found[times] = ways, (*pattern[:at], times + 1, *pattern[at + 1 :])
        elif pattern:
            found[1] = len(pattern) * each - sum(pattern) * stays_out, (pattern[0] + 1, *pattern[1:])
        return {times: fork for times, fork in found.items() if fork[0]}

    @cache
    def endings(pattern: Pattern) -> dict[Row, int]:
        """The cases of each answer, in whole numbers: fractions would be reduced at every step."""
        if sum(pattern) < len(part):
            cases: dict[Row, int] = {}
            for ways, after in forks(pattern).values():
                for row, more in endings(after).items():
                    cases[row] = cases.get(row, 0) + ways * more
            return cases
        values = [value for value, times in enumerate(pattern) for _ in range(times)]
        items = [value if part.field is None else (value, value) for value in values]
        outcome = dict(zip(part.places, items, strict=True))
        return {tuple(value_of(node, {series: outcome}) for node in goal.nodes): 1}

    def stage(pattern: Pattern) -> Stage:
        found = forks(pattern)
        out_of, branches = sum(ways for ways, _ in found.values()), []
        for times, (ways, after) in found.items():
            key = "new" if not times else "again" if len(found) == 1 + (0 in found) else "seen"
            law = goal.law(endings(after).items())
            grow = None if goal.is_settled(law) else partial(stage, after)
            branches.append(Branch(WORDS(f"branch.{key}", n=times), ways, out_of, law, grow))
        return Stage(place_name((series, sorted(part.places)[sum(pattern)]), [series]), tuple(branches))

    return stage(())
