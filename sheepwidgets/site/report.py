"""What a build tells the teacher: what is public now, what is not and why, and what to take off the host."""

import posixpath
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from sheepwidgets.site.choice import Choice
from sheepwidgets.site.notebooks import Notebook
from sheepwidgets.site.private import Reason

_MOST_OF_A_FOLDER = 5
_AS_A_LESSON = " (the pupils' copy, without the teacher's cells)"
_HOW_TO_SHARE = (
    "To publish the pupils' copy of a lesson, give its workbook teacher=True, begin your own cells with\n"
    '"For the teacher" or "# teacher", and keep words such as "answers" out of its name and its folder\'s.'
)


@dataclass(frozen=True)
class Report:
    notebooks: list[Notebook]
    choice: Choice
    removed: list[str]
    """The notebooks and data that an earlier build published, and this one does not."""

    def lines(self) -> Iterator[str]:
        if self.choice.files:
            yield "Published from your folder, for anyone to read:"
            for name in sorted(self.choice.files):
                yield f"    {name}{_AS_A_LESSON * (name in self.choice.lessons)}"
        if private := [each for each in self.notebooks if each.is_private]:
            yield "Published as you asked. The front page does not link to these, but anyone can open them:"
            yield from (f"    {each.link}" for each in private)
        if all(each.path.startswith("class/") for each in private):
            yield "Left out: the teacher's copies of the twelve lessons, which hold the answers."
        for reason in Reason:
            if names := [name for name, why in self.choice.left_out.items() if why is reason]:
                yield f"Left out of your folder. {reason.value}:"
                yield from _listed(names)
        if any(name.endswith(".ipynb") and why.is_answers for name, why in self.choice.left_out.items()):
            yield _HOW_TO_SHARE
        if not private:
            yield "To publish teacher's copies, add --teacher-copies."
        if set(self.choice.left_out.values()) - {Reason.HIDDEN}:
            yield "To publish a file that was left out, add --publish and its name."
        if self.removed:
            yield "Removed from the earlier site:"
            yield from _listed(self.removed)
            yield "Your host still has these. Delete the old site there before you copy the new one."


def _listed(names: Iterable[str]) -> Iterator[str]:
    for folder, group in groupby(sorted(names, key=posixpath.split), key=posixpath.dirname):
        inside = list(group)
        if folder and len(inside) > _MOST_OF_A_FOLDER:
            yield f"    {len(inside)} files in {folder}/"
        else:
            yield from (f"    {name}" for name in inside)
