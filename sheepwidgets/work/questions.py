"""Which kept answer belongs to which question, after the teacher has mended, moved or inserted some."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from sheepwidgets.work.ids import former_ids
from sheepwidgets.work.record import AskedQuestion, PupilWork, Slot

_NUMBERING = re.compile(r"^\W*(?:q|question|exerci[cs]e)?\s*(?:\d+[a-z]?|[a-z])\s*[.):]\s+")
_ALIKE, _ALIKE_WORDS, _MOST_WORDS_ADDED = 0.7, 0.5, 2


def sources(kept: Mapping[str, AskedQuestion], slots: Sequence[Slot]) -> dict[str, str]:
    """For each slot that has one, the key under which its question was kept. No key serves twice."""
    ours = {slot.id: slot.asked for slot in slots if slot.asked}
    live = {key: _with_present_id(asked, slots) for key, asked in kept.items() if not asked.is_replaced}
    found = {key: key for key in ours if key in live}
    pairs = [
        (key, old)
        for key in ours
        if key not in found
        for old in live
        if old not in ours and _is_same_question(live[old], ours[key])
    ]
    twins = {each for each, n in Counter(asked.id for asked in live.values()).items() if n > 1}
    for key, old in sorted(pairs, key=lambda pair: _distance(live[pair[1]], ours[pair[0]], twins)):
        if key not in found and old not in found.values():
            found[key] = old
    return {key: key for key in ours if key in kept} | found


def moved(record: PupilWork, slots: Sequence[Slot]) -> PupilWork:
    """With each answer under its question's present key. One that has no question now stays where it is."""
    found = sources(record.questions, slots)
    gone = {*found.values(), *(key for key, asked in record.questions.items() if asked.is_replaced)}
    entries = {key: entry for key, entry in record.entries.items() if key not in gone}
    questions = {slot.id: slot.asked for slot in slots if slot.asked}
    questions |= {key: asked for key, asked in record.questions.items() if key not in gone}
    entries |= {key: record.entries[old] for key, old in found.items() if old in record.entries}
    return replace(record, entries=entries, questions=questions)


def _with_present_id(old: AskedQuestion, slots: Sequence[Slot]) -> AskedQuestion:
    """Version 1 of the file knew a question by its id alone."""
    ours = [(slot.screen, slot.asked) for slot in slots if slot.asked and slot.asked.kind == old.kind]
    if old.text or any(asked.id == old.id for _, asked in ours):
        return old
    return next((replace(old, id=asked.id) for screen, asked in ours if old.id in former_ids(screen)), old)


def _is_same_question(old: AskedQuestion, new: AskedQuestion) -> bool:
    """Other mathematics is another question, in whatever words: an answer to it would be marked wrongly."""
    if old.id == new.id:
        return True
    if (old.kind, old.maths, len(old.options)) != (new.kind, new.maths, len(new.options)) or not old.text:
        return False
    # A choice is kept as its place, so each option must have stayed in its own.
    options = zip(old.options, new.options, strict=True)
    if not all(a == b or (a not in new.options and _is_mended(a, b)) for a, b in options):
        return False
    return bool(old.maths) or _is_mended(old.text, new.text)


def _is_mended(old: str, new: str) -> bool:
    """Whether only the spelling, the numbering or a word or two differ, and no figure."""
    old, new = (_NUMBERING.sub("", text.casefold()) for text in (old, new))
    if re.findall(r"\d+", old) != re.findall(r"\d+", new) or _likeness(old, new) < _ALIKE:
        return False
    before, after = re.findall(r"\w+", old), re.findall(r"\w+", new)
    changes = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return all(
        _likeness("".join(before[a:b]), "".join(after[c:d])) >= _ALIKE_WORDS
        if change in ("equal", "replace")
        else b - a + d - c <= _MOST_WORDS_ADDED
        for change, a, b, c, d in changes
    )


def _distance(old: AskedQuestion, new: AskedQuestion, twins: set[str]) -> tuple[int, float]:
    """Questions in the same words are told apart by what they follow, and failing that by their order."""
    is_in_place = old.after == new.after
    if old.id == new.id:
        return (0 if is_in_place else 2), 0
    return (1 if is_in_place and old.id in twins else 3), -_likeness(old.text, new.text)


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other, autojunk=False).ratio()
