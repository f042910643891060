from playwright.sync_api import expect

HAS_DOTS = """() => {
  const canvas = document.querySelector(".jp-OutputArea canvas");
  if (!canvas) return false;
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.some((red, at) => at % 4 === 0 && red === 0xe0 && data[at + 1] === 0x7b);
}"""


def test_the_page_runs_the_trials_and_the_cloud_comes_back_after_a_reload(notebook):
    nb = notebook(['import sheepwidgets as sw\nsw.Simulation(sw.dice("2d6").total, seed=1)'])
    assert not nb.page.evaluate(HAS_DOTS)
    nb.output(0).get_by_role("button", name="1,000 trials").press("Enter")
    expect(nb.output(0).locator(".progress")).to_have_text("1,000 trials")
    nb.page.wait_for_function(HAS_DOTS)
    nb.output(0).locator(".sheepwidgets-cloud").focus()
    expect(nb.output(0).locator(".sheepwidgets-cloud")).not_to_be_focused()
    nb.reload()
    expect(nb.output(0).locator(".progress")).to_have_text("1,000 trials")
    nb.page.wait_for_function(HAS_DOTS)
