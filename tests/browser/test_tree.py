"""The tree, in real JupyterLab."""

from playwright.sync_api import expect


def test_a_branch_opens_at_a_click_and_folds_by_keyboard(notebook):
    nb = notebook(["import sheepwidgets as sw\nsw.Tree(sw.dice('3d6').total >= 10)"])
    tree = nb.output(0)
    expect(tree.locator(".working")).to_contain_text("= 5/8")
    branch = tree.locator("[data-act=fold][data-value='0']")
    branch.click()
    expect(branch).to_have_attribute("aria-expanded", "true")
    expect(tree.locator("[data-act=fold][data-value='0.4']")).to_be_visible()
    branch.press("Enter")
    expect(branch).to_have_attribute("aria-expanded", "false")
