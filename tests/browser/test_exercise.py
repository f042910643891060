from playwright.sync_api import expect


def test_a_slip_is_named_and_the_answer_is_sent_only_once_earned(notebook):
    question = 'sw.dice("d8 + d10 + d12").total >= 20'
    nb = notebook([f'import sheepwidgets as sw\nsw.Exercise("Twenty or more?", {question})'])
    box = nb.output(0).get_by_role("textbox")
    box.fill("0.71")
    box.press("Enter")
    expect(nb.output(0)).to_contain_text("opposite event")
    assert not any("55/192" in frame for frame in nb.frames)
    box.fill("28,6 %")
    box.press("Enter")
    nb.output(0).get_by_role("button", name="Open the cases").click()
    expect(nb.output(0)).to_contain_text("275/960")
    assert any("55/192" in frame for frame in nb.frames)
