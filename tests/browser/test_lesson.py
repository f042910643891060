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
    part("miss").get_by_role("textbox").fill("7/1")
    nb.reload()
    expect(part("miss").get_by_role("textbox")).to_have_value("7/1")
    expect(top).to_contain_text("4 of 10 questions done")

    nb.restart_kernel()
    nb.run_all()
    expect(part("win_or_lose")).not_to_contain_text(REASON)
    part("win_or_lose").get_by_role("button", name=f"Go on as {NAME}").click()
    expect(top.get_by_role("textbox")).to_have_value(NAME)
    expect(part("miss").get_by_role("textbox")).to_have_value("7/1")
    expect(part("win_or_lose")).to_contain_text(REASON)
    expect(part("small_die")).to_contain_text("2 tries left")
    expect(part("rolls")).to_contain_text("1 result")

    answer("small_die", "37.5%")
    part("safe_bid").get_by_role("button", name="16").click()
    answer("miss", "7/12")
    answer("next_card", "1/5")
    part("last_choice").get_by_role("button", name="Keep 7 on the d12").click()
    part("new_die").get_by_role("textbox").fill("0.3")
    expect(bottom).to_contain_text("8 of 10 questions done")
    with nb.page.expect_download() as download:
        bottom.get_by_role("button", name="Hand in").click()
    handed_in = tmp_path / download.value.suggested_filename
    download.value.save_as(handed_in)

    bottom.get_by_role("button", name="New pupil").click()
    expect(top).to_contain_text("0 of 10 questions done")
    expect(top.get_by_role("textbox")).to_have_value("")
    expect(part("win_or_lose")).not_to_contain_text(REASON)
    bottom.locator("input[type=file]").set_input_files(handed_in)
    expect(part("win_or_lose")).to_contain_text(REASON)
    expect(part("new_die").get_by_role("textbox")).to_have_value("0.3")

    nb.put_away()
    grid = notebook(["import sheepwidgets as sw\nsw.lesson(1, teacher=True).collect()"]).output(0)
    grid.locator("input[type=file]").set_input_files(handed_in)
    expect(grid.locator(".marks .name")).to_have_text([NAME])
    expect(grid.get_by_label(f"{NAME} · 10 · right first time · not checked")).to_be_visible()
    expect(grid).to_contain_text("opposite event")
    grid.get_by_label(f"{NAME} · 4 · a reason to read").click()
    expect(grid.locator(".written")).to_have_text(REASON)


def test_two_like_cells_keep_their_own_answers_when_one_is_run_again(notebook):
    asking = 'book.add(sw.Exercise("Explain your answer.", None))'
    nb = notebook(['import sheepwidgets as sw\nbook = sw.Workbook("Twice")\nbook', asking, asking])
    for cell in 1, 2:
        nb.output(cell).get_by_role("textbox").fill(f"Reason {cell}")
    nb.page.locator(".jp-Notebook .cm-content").nth(2).press("Control+Enter")
    expect(nb.page.locator(".jp-Notebook .jp-InputPrompt").nth(2)).to_have_text("[4]:")
    for cell in 1, 2:
        expect(nb.output(cell).get_by_role("textbox")).to_have_value(f"Reason {cell}")
    expect(nb.output(0)).to_contain_text("0 of 2 questions")
    assert "Reason" not in str(nb.save())
