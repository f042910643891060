"""A screen's `snapshot()` is what a pupil did there, or None. `restore()` makes it hold that alone."""

from collections.abc import Mapping

from sheepwidgets.core.values import BadValue, named, text
from sheepwidgets.words import Text

Drafts = Mapping[str, Mapping[str, str]]
"""What is typed and not yet submitted, as `Screen.drafts` holds it."""
LONGEST_DRAFT = 50_000
DRAFTS = named(named(text(LONGEST_DRAFT), 1000), 20)


class Unfit(Exception):
    """A snapshot that this question could not have produced. The screen is left as it was."""

    def __init__(self, part: str = "kind", /, **values: Text) -> None:
        self.part, self.values = part, values


def copy_drafts(drafts: Drafts) -> dict[str, dict[str, str]]:
    return {form: dict(fields) for form, fields in drafts.items()}


def drafts_to_keep(drafts: Drafts) -> Drafts:
    """Less a huge paste, which would stop all the rest from being kept."""
    short = {form: typed for form, typed in drafts.items() if sum(map(len, typed.values())) <= LONGEST_DRAFT}
    try:
        return dict(DRAFTS(short))
    except BadValue:  # no form of ours
        return {}
