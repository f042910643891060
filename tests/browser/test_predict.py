from playwright.sync_api import expect


def test_the_answer_reaches_the_page_only_after_the_guess(notebook):
    question = 'sw.dice("d8 + d10 + d12").total >= 20'
    nb = notebook([f'import sheepwidgets as sw\nsw.Predict("<i>Twenty</i> or more?", {question})'])
    expect(nb.output(0).locator("h2")).to_have_text("<i>Twenty</i> or more?")
    nb.output(0).get_by_role("slider").press("End")
    expect(nb.output(0)).to_contain_text("Your guess: 100%")
    assert not any("55/192" in frame for frame in nb.frames)
    nb.output(0).get_by_role("textbox").fill("1/4")
    nb.output(0).get_by_role("textbox").press("Enter")
    expect(nb.output(0).locator(".results")).to_contain_text("25.0%")
    expect(nb.output(0).locator(".results")).to_contain_text("55/192")
    assert any("55/192" in frame for frame in nb.frames)
