from playwright.sync_api import expect

from sheepwidgets.questions.exercise.snapshot import KeptAnswers
from sheepwidgets.work.file import to_text
from sheepwidgets.work.record import Cover, PupilWork

HOSTILE = "<img src=x onerror=alert(1)>"
CELL = """
import sheepwidgets as sw
from sheepwidgets.work.record import Cover
from sheepwidgets.widgets.gradebook import Gradebook
from sheepwidgets.widgets.base import screen_of
from sheepwidgets.work.record import Slot

Gradebook(Cover("quiz", "Quiz", "en"), [Slot("why", "1", screen_of(sw.Exercise("Why?", None)))])
"""


def test_several_files_are_chosen_at_once_and_their_text_stays_text(notebook, tmp_path):
    for n, name in enumerate([HOSTILE, "Élève A"]):
        record = PupilWork(
            Cover("quiz", "Quiz", "en"), f"token{n}", name, "", {"why": KeptAnswers((HOSTILE,))}
        )
        (tmp_path / f"{n}.json").write_text(to_text(record), "utf-8")
    (tmp_path / "film.mp4").write_bytes(bytes(8_000_001))
    out = notebook([CELL]).output(0)
    out.locator("input[type=file]").set_input_files(sorted(tmp_path.glob("*.*")))
    expect(out.locator(".marks .name")).to_have_text([HOSTILE, "Élève A"])
    expect(out).to_contain_text("film.mp4 did not arrive")
    out.get_by_label("Élève A · 1 · a reason to read").click()
    expect(out.locator(".written")).to_have_text(HOSTILE)
    expect(out.locator(".gradebook img")).to_have_count(0)
