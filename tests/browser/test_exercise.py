from playwright.sync_api import expect


def test_a_slip_is_named_and_the_answer_is_sent_only_once_earned(notebook):
    question = 'sw.dice("d8 + d10 + d12").total >= 20'
    tree = 'sw.Exercise("Complete the tree.", sw.draw({"red": 3, "blue": 2}, 2), ask="tree")'
    nb = notebook([f'import sheepwidgets as sw\nsw.Exercise("Twenty or more?", {question})', tree])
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

    first = nb.output(1).get_by_role("textbox", name="Draw 1: red", exact=True)
    second = nb.output(1).get_by_role("textbox", name="Draw 2: red, after draw 1: red", exact=True)
    first.fill("0,6")
    first.press("Tab")
    expect(second).to_be_focused()
    second.press_sequentially("3/5")
    second.press("Enter")
    expect(nb.output(1).get_by_role("textbox").nth(2)).to_be_focused()
    nb.output(1).get_by_role("button", name="Check").click()
    expect(nb.output(1)).to_contain_text("if each item were put back")
    expect(nb.output(1).locator("[data-mark=right] input")).to_have_value("0,6")
    expect(nb.output(1).locator("[data-mark=wrong] input")).to_have_value("3/5")
