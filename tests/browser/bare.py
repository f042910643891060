"""The real bundle on a real screen in a plain page. With no Jupyter, a widget is up in a tenth of a second.

with running_browser() as browser, Bare(browser, theme="dark", width=360) as bare:
    bare.show(sw.play("pig"))
    bare.page.get_by_role("button", name="Roll").click()
    bare.screenshot("table.png")
"""

import base64
import json
from pathlib import Path

from sheepwidgets.scene.feed import Feed
from sheepwidgets.widgets.base import SceneWidget

# What JupyterLab's two themes set, of the variables that the bundle reads or lies on.
_THEMES = {
    "light": "--jp-content-font-color1: rgb(0 0 0 / 87%); --jp-layout-color0: #fff",
    "dark": "--jp-content-font-color1: #fff; --jp-layout-color0: #111",
}
_PAGE = """<!doctype html><html lang="en"><title>Bare</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { --jp-ui-font-family: system-ui, -apple-system, "Segoe UI", helvetica, arial, sans-serif }
body { margin: 8px; background: var(--jp-layout-color0); color: var(--jp-content-font-color1) }
</style><main></main>"""

_HOST = """async (bundle) => {
    const address = URL.createObjectURL(new Blob([bundle], { type: "text/javascript" }));
    const { default: widget } = await import(address);
    let hear, remove, line = Promise.resolve();
    const model = {
        get: () => undefined,
        on: (event, listener) => { if (event === "msg:custom") hear = listener; },
        off() {},
        send(message, _, [buffer] = []) {
            const letters = Array.from(new Uint8Array(buffer ?? 0), (byte) => String.fromCharCode(byte));
            const sender = hear;
            bare.sent.push(message.act);
            line = line.then(async () => {
                if (sender !== hear) return;
                const news = JSON.parse(await window.toPython(message, btoa(letters.join(""))));
                if (sender === hear) news.forEach(hear);
            });
        },
    };
    window.bare = {
        sent: [],
        answered: () => line,
        update: (news) => JSON.parse(news).forEach(hear),
        show(first) {
            remove?.();
            const front = widget();
            front.initialize({ model });
            JSON.parse(first).forEach(hear);
            remove = front.render({ model, el: document.querySelector("main") });
        },
    };
}"""
_DRAWN = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Bare:
    """One browser window, which shows one screen at a time. `options` are those of Playwright's contexts."""

    def __init__(self, browser, *, theme="light", width=1280, height=900, reduced_motion=True, **options):
        motion = "reduce" if reduced_motion else "no-preference"
        size = {"width": width, "height": height}
        self.page = browser.new_context(viewport=size, reduced_motion=motion, **options).new_page()
        self.errors, self._feed = [], None
        self.output = self.page.locator("main")
        """What `tests.browser.table.Table` takes."""
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or error.message))
        self.page.on("console", lambda said: self.errors.append(said.text) if said.type == "error" else None)
        self.page.expose_function("toPython", self._receive)
        self.page.set_content(_PAGE)
        self.page.evaluate(_HOST, str(SceneWidget._esm))
        self.set_theme(theme)

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        self.page.context.close()
        assert kind or not self.errors, self.errors

    def show(self, shown, *, paced=True):
        """Show a widget or a `Screen`. Unless `paced`, the page never asks for the next step."""
        self.screen = shown._screen if isinstance(shown, SceneWidget) else shown
        if self._feed:
            self._feed.close()
        self._paced, self._sent = paced, []
        self._feed = Feed(self.screen, self._sent.append)
        self.page.evaluate("(news) => bare.show(news)", self._news())
        self.settle()

    def refresh(self):
        """Draw again, after Python changed the screen other than by a message."""
        self.screen.changed()
        self.page.evaluate("(news) => bare.update(news)", self._news())
        self.settle()

    def settle(self):
        """Wait until what the page has sent is answered and drawn."""
        self.page.evaluate(f"() => bare.answered().then({_DRAWN})")

    def set_theme(self, theme):
        self.page.evaluate("(style) => { document.documentElement.style = style }", _THEMES[theme])

    def set_width(self, width):
        self.page.set_viewport_size({"width": width, "height": self.page.viewport_size["height"]})

    def screenshot(self, path):
        self.output.screenshot(path=Path(path))

    def _news(self):
        sent, self._sent[:] = list(self._sent), []
        if not self._paced:
            sent = [
                {**news, "frame": {**news["frame"], "wait": None}} if "frame" in news else news
                for news in sent
            ]
        return json.dumps(sent)

    def _receive(self, message, data):
        self._feed.receive(message, base64.b64decode(data))
        return self._news()
