from playwright.sync_api import expect


def test_a_condition_and_a_shading(notebook):
    code = (
        "import sheepwidgets as sw\nr = sw.dice('d8 + d10 + d12')\nsw.TwoWayTable(r.total >= 20, r[2] == 12)"
    )
    output = notebook([code]).output(0)
    working = output.locator(".working")
    output.locator("[data-act='given column'][data-value='0']").click()
    expect(working).to_contain_text("the probability is 59/80")
    output.get_by_role("button", name="Venn", exact=True).click()
    output.locator("[data-act=region][data-value=first]").press("Enter")
    expect(working).to_contain_text("275/960")
    output.locator("[data-act=region][data-value=second]").click()
    expect(working).to_contain_text("275 + 80 − 59 = 296")
