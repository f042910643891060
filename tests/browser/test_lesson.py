from playwright.sync_api import expect

from scripts.lesson_notebooks import FOLDER
from scripts.tutorial_notebooks import stored_cells

LESSON = FOLDER / "lessons/lesson-01.ipynb"
CELLS = [source for _, source in stored_cells(LESSON)]
NAME, REASON = "=<b>Pupil</b> 1", "<img src=x onerror=alert(1)> 4 faces win and 8 lose"


def test_a_pupil_does_a_lesson_through_a_restart_and_the_teacher_finds_it_in_the_grid(notebook, tmp_path):
    nb = notebook(LESSON, reduced_motion=True)
    top, bottom = nb.output(CELLS.index("lesson")), nb.output(len(CELLS) - 1)

    def part(name):
        return nb.output(CELLS.index(f'lesson.show("{name}")'))

    def answer(name, *texts):
        for box, text in zip(part(name).get_by_role("textbox").all(), texts, strict=True):
            box.fill(text)
        part(name).locator("button[type=submit]").click()

    top.get_by_role("textbox").fill(NAME)
    part("game").get_by_role("button", name="Keep 5 on the d10").click()
    answer("guess", "50%")
    expect(part("guess")).to_contain_text("33.3%")
    part("rolls").locator("[data-act=tally]").nth(8).click()
    answer("other_die", "2/10", "0,8")
    part("which_die").get_by_role("button", name="The d12").click()
    answer("win_or_lose", REASON)
    answer("small_die", "2/8")
    expect(part("small_die")).to_contain_text("at least")
    expect(top).to_contain_text("4 of 10 questions done")

    nb.restart_kernel()
    nb.run_all()
    expect(top.get_by_role("textbox")).to_have_value(NAME)
    expect(part("win_or_lose")).to_contain_text(REASON)
    expect(part("small_die")).to_contain_text("2 tries left")
    expect(part("rolls")).to_contain_text("1 result")

    answer("small_die", "37.5%")
    part("safe_bid").get_by_role("button", name="16").click()
    answer("miss", "7/12")
    answer("next_card", "1/5")
    part("last_choice").get_by_role("button", name="Keep 7 on the d12").click()
    answer("new_die", "0.3")
    expect(bottom).to_contain_text("9 of 10 questions done")
    with nb.page.expect_download() as download:
        bottom.get_by_role("button", name="Hand in").click()
    handed_in = tmp_path / download.value.suggested_filename
    download.value.save_as(handed_in)

    bottom.get_by_role("button", name="New pupil").click()
    bottom.get_by_role("button", name="Clear", exact=True).click()
    expect(top).to_contain_text("0 of 10 questions done")
    expect(top.get_by_role("textbox")).to_have_value("")
    expect(part("win_or_lose")).not_to_contain_text(REASON)
    assert not [file for file in nb.folder.rglob("*.json") if "Pupil" in file.read_text("utf-8")]

    nb.put_away()
    grid = notebook(["import sheepwidgets as sw\nsw.lesson(1, teacher=True).collect()"]).output(0)
    grid.locator("input[type=file]").set_input_files(handed_in)
    expect(grid.locator(".marks .name")).to_have_text([NAME])
    expect(grid.get_by_label(f"{NAME} · 10 · right first time")).to_be_visible()
    expect(grid).to_contain_text("opposite event")
    grid.get_by_label(f"{NAME} · 4 · a reason to read").click()
    expect(grid.locator(".written")).to_have_text(REASON)
