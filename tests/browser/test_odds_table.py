from playwright.sync_api import expect


def test_the_threshold_and_the_dice_reach_python(notebook):
    nb = notebook(["import sheepwidgets as sw\nt = sw.OddsTable(sw.dice('d8 + d10 + d12').total >= 20)\nt"])
    output = nb.output(0)
    working = output.locator(".working")
    expect(working).to_contain_text("275 of the 960")
    output.get_by_role("slider").press("ArrowLeft")
    expect(working).to_contain_text("340 of the 960")
    output.locator("[data-act=place][data-value='14']").click()
    expect(working).to_contain_text("480 of the 960")
    output.get_by_role("textbox", name="Dice").fill("3d6")
    nb.page.keyboard.press("Enter")
    expect(working).to_contain_text("4 of the 216")
    assert nb.run("print(t.threshold, sw.E(t.variable)); t.threshold = 3") == "17 21/2\n"
    expect(output.get_by_role("slider")).to_have_value("0")
