"""A picture of a real room: the teacher's page beside a pupil's phone. The pupils' answers are made up."""

import json
from contextlib import ExitStack, chdir, closing
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageOps
from playwright.sync_api import Browser, Page, expect

import sheepwidgets as sw
from scripts.sample_class import grid_of, right_and_wrong
from sheepwidgets.questions.exercise.numbers import NumberTask
from sheepwidgets.questions.exercise.screen import ExerciseScreen
from tests.room import phones

LESSON, PRACTICE, PUPILS = 6, "5", 12
"""The lesson, its section of exercises, and the size of the class."""
TEACHERS_SIZE, PHONE_SIZE = (1100, 660), (360, 640)

_phones: Any = phones  # Tests have no annotations.


def _practise(phone: Any, luck: Random) -> None:
    phone.send("foot", "turn", PRACTICE)
    phone.until(lambda: set(phone.blocks) <= set(phone.frames))
    asked = [slot for slot in grid_of(LESSON).slots if f"part-{slot.id}" in phone.blocks]
    for slot in asked[: luck.randint(3, len(asked))]:
        if isinstance(slot.screen, ExerciseScreen):
            right, wrong = right_and_wrong(slot.screen.task)
            for typed in luck.choices([(right,), (wrong, right), (wrong,)], [6, 2, 1])[0]:
                if isinstance(slot.screen.task, NumberTask):
                    phone.send(f"part-{slot.id}", "answer", json.dumps({"typed": typed}))
                else:
                    phone.send(f"part-{slot.id}", "pick", typed)


def _window(browser: Browser, closers: ExitStack, size: tuple[int, int], link: str) -> Page:
    context = browser.new_context(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
    page = closers.enter_context(context).new_page()
    page.goto(link)
    return page


def _side_by_side(teacher: Page, pupil: Page) -> Image.Image:
    wide, narrow = (Image.open(BytesIO(page.screenshot())) for page in (teacher, pupil))
    phone = ImageOps.expand(narrow, 10, "#33261c")
    both = Image.new("RGB", (wide.width + phone.width + 30, wide.height), "white")
    both.paste(wide)
    both.paste(phone, (wide.width + 20, (wide.height - phone.height) // 2))
    return both


def picture_room(browser: Browser, path: Path) -> None:
    with TemporaryDirectory() as folder, chdir(folder), ExitStack() as closers:
        room = closers.enter_context(closing(sw.Room(sw.lesson(LESSON), host="127.0.0.1", port=0)))
        luck = Random(LESSON)
        for number in range(1, PUPILS):
            phone = _phones.Connected(room.url.rpartition("/")[0], code=room.code, name=f"Pupil {number}")
            _practise(closers.enter_context(closing(phone)), luck)

        pupil = _window(browser, closers, PHONE_SIZE, room.url)
        pupil.locator("[name=name]").fill(f"Pupil {PUPILS}")
        pupil.keyboard.press("Enter")
        pupil.locator(f"[data-block=top] [data-act=turn][data-value='{PRACTICE}']").click()
        question = pupil.locator("[data-block=part-eight_known]")
        slot = next(slot for slot in grid_of(LESSON).slots if slot.id == "eight_known")
        assert isinstance(slot.screen, ExerciseScreen)
        question.locator("input").fill(right_and_wrong(slot.screen.task)[1])
        pupil.keyboard.press("Enter")
        expect(question.locator("[data-act=hint]")).to_be_visible()

        teacher = _window(browser, closers, TEACHERS_SIZE, room.teachers_link)
        teacher.locator(f"[data-block=controls] [data-act=turn][data-value='{PRACTICE}']").click()
        teacher.locator("[data-block=door] [data-act=fold]").click()
        expect(teacher.locator("[data-block=door] [data-act=fold][data-value=on]")).to_have_count(0)
        expect(teacher.locator("[data-block=grid]")).to_contain_text(f"Pupil {PUPILS}")
        teacher.mouse.move(0, 0)
        _side_by_side(teacher, pupil).save(path)
