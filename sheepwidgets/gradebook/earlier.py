"""Work that was done on another version of the teacher's notebook."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.work.ids import misspellings
from sheepwidgets.work.questions import moved, sources
from sheepwidgets.work.record import AskedQuestion, Slot


def on_these_questions(pupils: Sequence[Pupil], slots: Sequence[Slot]) -> list[Pupil]:
    """Each pupil, with their answers under the keys that the teacher's questions have now."""
    ours = {slot.id: slot.asked for slot in slots if slot.asked}
    typos = cache(lambda key: misspellings(next(slot.screen for slot in slots if slot.id == key)))

    def with_words(old: AskedQuestion) -> AskedQuestion:
        """Version 1 kept only a digest of a question, so its words are found by trying each typo."""
        if not old.text and all(old.id != asked.id for asked in ours.values()):
            for key, asked in ours.items():
                if asked.kind == old.kind and old.id in typos(key):
                    return replace(asked, id=old.id, text=typos(key)[old.id])
        return old

    found = []
    for pupil in pupils:
        questions = {key: with_words(old) for key, old in pupil.record.questions.items()}
        then = {key: questions[old].text for key, old in sources(questions, slots).items()}
        wordings = {key: text for key, text in then.items() if text and text != ours[key].text}
        record = moved(replace(pupil.record, questions=questions), slots)
        found.append(replace(pupil, record=record, wordings=wordings))
    return found
