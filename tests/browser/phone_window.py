"""A window of a phone's size in any of the three engines, with the members of `engines.Window`."""

from contextlib import closing, contextmanager
from pathlib import Path

from selenium.webdriver import Keys

from tests.browser import engines
from tests.browser.server import PATIENCE

ENGINES = ("chromium", *engines.ENGINES)
WIDTH, HEIGHT = 360, 640


class ChromiumWindow(engines.Window):
    def __init__(self, page):
        self.page = page

    def open(self, address):
        self.page.goto(address)
        self._call(Path(engines.__file__).with_suffix(".js").read_text("utf-8"), PATIENCE)

    def run(self, script, *arguments):
        return self._call("const { all, until, aim } = window.engine;" + script, *arguments)

    def click(self, selector):
        self.page.locator(selector).locator("visible=true").first.tap()

    def type(self, keys):
        self.page.keyboard.type(keys.replace(Keys.ENTER, "\n"))

    def _call(self, body, *arguments):
        return self.page.evaluate(f"(given) => (function () {{ {body} }})(...given)", list(arguments))


class NarrowWindow(engines.Window):
    """Firefox's window is at least 500 px wide and WebKit's 447, so the page is held to a phone's width."""

    def open(self, address):
        self.driver.set_window_rect(width=WIDTH, height=HEIGHT + 80)
        super().open(address)
        self.run("document.documentElement.style.width = `${arguments[0]}px`", WIDTH)


@contextmanager
def phone_window(engine, chromium):
    if engine == "chromium":
        size = {"width": WIDTH, "height": HEIGHT}
        options = {"is_mobile": True, "has_touch": True, "reduced_motion": "reduce"}
        with closing(chromium.new_context(viewport=size, **options)) as context:
            yield ChromiumWindow(context.new_page())
    else:
        with engines.running(engine) as window:
            yield NarrowWindow(window.driver)
