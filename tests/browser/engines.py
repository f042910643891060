"""Firefox and WebKit, through Selenium: Playwright drives only its own builds of them.

with running("webkit") as window:
    window.open(address)
    window.click("[data-move]")

Run as a module, it starts both and prints their versions.
"""

import json
import os
import re
import shutil
import subprocess
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.utils import is_connectable
from selenium.webdriver.remote.client_config import ClientConfig
from selenium.webdriver.remote.remote_connection import RemoteConnection

from tests.browser.marionette import Marionette
from tests.browser.server import HOST, PATIENCE, free_port

_IN_PAGE = Path(__file__).with_name("engines.js").read_text("utf-8")
# anywidget's on a busy machine (see lab.py), and WebKit's in Pyodide (see js/reader/reader.ts).
_HARMLESS = re.compile("Failed to initialize model|NoGilError")
# The pipe closes however the tests end, and the shell then stops its own group, which is a new one.
_UNTIL_INPUT_ENDS = '{ "$@"; kill 0; } & read line; kill 0'
_FIREFOX_SETTINGS = {
    "marionette.port": 0,  # any free one
    "network.dns.disabled": True,  # With no proxy either, it can reach nothing but the tests' servers.
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
    "fission.autostart": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


class Window:
    """Selectors reach into the widgets' shadow roots. Clicks and keys are real ones."""

    def __init__(self, driver):
        self.driver = driver
        driver.set_script_timeout(PATIENCE + 10)
        driver.set_window_rect(width=1280, height=900)

    def open(self, address):
        self.driver.get(address)
        self.driver.execute_script(_IN_PAGE, PATIENCE)

    def run(self, script, *arguments):
        """The body of a function, whose promise is awaited. It may use what engines.js defines."""
        return self.driver.execute_script("const { all, until, aim } = window.engine;" + script, *arguments)

    def until(self, expression, *arguments):
        return self.run(f"return until(() => {expression})", *arguments)

    def count(self, selector):
        return self.run("return all(arguments[0]).length", selector)

    def click(self, selector):
        """The page may move after the aim. A click that misses does nothing, and is made again."""
        for _ in range(5):
            actions = ActionBuilder(self.driver, duration=0)
            actions.pointer_action.move_to_location(*self.run("return aim(arguments[0])", selector)).click()
            actions.perform()
            if self.run("return window.engine.landed"):
                return
        raise AssertionError(f"No click lands on {selector}.")

    def type(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()

    @property
    def errors(self):
        return [error for error in self.run("return window.engine.errors") if not _HARMLESS.search(error)]


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        raise FileNotFoundError(f"{names[0]} is not on the PATH. scripts/test installs it.")
    return found


@contextmanager
def _started(command, home, is_ready, **variables):
    """A program with a home of its own. All that it starts ends with it."""
    ours = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))}
    with (home / "log").open("wb") as log:
        environment = ours | {"HOME": str(home), "TMPDIR": str(home)} | variables
        process = subprocess.Popen(
            ["sh", "-c", _UNTIL_INPUT_ENDS, "sh", *command],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    try:
        deadline = time.monotonic() + PATIENCE
        while not is_ready():
            if process.poll() is not None or time.monotonic() > deadline:
                said = (home / "log").read_text(errors="replace")
                raise RuntimeError(f"{command[0]} did not start:\n{said}")
            time.sleep(0.05)
        yield
    finally:
        process.communicate()


def _firefox(home, stack):
    settings = [f'user_pref("{name}", {json.dumps(value)});' for name, value in _FIREFOX_SETTINGS.items()]
    (home / "user.js").write_text("\n".join(settings), "utf-8")
    command = [_program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", home]
    port = home / "MarionetteActivePort"
    stack.enter_context(_started(command, home, lambda: port.exists() and port.read_bytes()))
    line = stack.enter_context(closing(Marionette.at(int(port.read_bytes()), 2 * PATIENCE)))
    return webdriver.Remote(line, options=webdriver.FirefoxOptions())


def _webkit(home, stack):
    port = free_port()
    screen = [_program("xvfb-run"), "--server-args=-screen 0 1280x1024x24", "--auto-servernum"]
    command = [*screen, _program("WebKitWebDriver"), f"--port={port}"]
    stack.enter_context(
        _started(command, home, lambda: is_connectable(port, HOST), WEBKIT_DISABLE_COMPOSITING_MODE="1")
    )
    direct = webdriver.Proxy({"proxyType": "DIRECT"})
    line = ClientConfig(f"http://{HOST}:{port}", proxy=direct, timeout=2 * PATIENCE)
    driver = webdriver.Remote(RemoteConnection(client_config=line), options=webdriver.WebKitGTKOptions())
    stack.callback(driver.quit)
    return driver


ENGINES = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def running(engine):
    with ExitStack() as stack:
        home = stack.enter_context(TemporaryDirectory(prefix="sheepwidgets-", ignore_cleanup_errors=True))
        yield Window(ENGINES[engine](Path(home), stack))


if __name__ == "__main__":
    for name in ENGINES:
        with running(name) as window:
            print(name, window.driver.capabilities["browserVersion"])
