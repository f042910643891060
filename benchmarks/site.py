"""From opening a link to a first click that Python has answered, in a browser that never saw the site."""

from collections.abc import Iterator
from contextlib import redirect_stdout
from io import StringIO
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser

from benchmarks.timing import Timing
from sheepwidgets.command import shipped_files
from sheepwidgets.site.build import build
from tests.browser.lab import running_browser
from tests.browser.site import Host, Visitor, hosting

VISITS = 2
SLOW_LINE = 10e6 / 8
CLICKS = {
    **{f"play/{game}-en/": ".set-up [type=submit]" for game in ("volle-wolle", "wooly-bully", "dogs-life")},
    "lessons/lesson-03/": ".board [data-move]",
}

_ANSWERED = """async (control) => {
    const root = control.closest(".root");
    const before = root.textContent;
    control.click();
    while (root.textContent === before) await new Promise(requestAnimationFrame);
}"""


def visit(browser: Browser, host: Host, link: str) -> tuple[float, float, float]:
    """Milliseconds to the first click and to the whole page, and the megabytes that it took."""
    visitor, host.sent = Visitor(browser, host), 0
    start = perf_counter()
    visitor.page.goto(host.url + link)
    control = visitor.page.locator(CLICKS[link]).first
    control.wait_for()
    control.evaluate(_ANSWERED)
    clicked = perf_counter()
    visitor.wait()
    ready = perf_counter()
    visitor.context.close()
    assert not visitor.errors, visitor.errors
    return 1000 * (clicked - start), 1000 * (ready - start), host.sent / 1e6


def measure() -> Iterator[Timing]:
    with TemporaryDirectory() as scratch, running_browser() as browser:
        with redirect_stdout(StringIO()):
            build(folder := Path(scratch), shipped_files())
        with hosting(folder) as host:
            for link in CLICKS:
                clicks, wholes, sizes = zip(*(visit(browser, host, link) for _ in range(VISITS)), strict=True)
                about = f"{max(sizes):.1f} MB, whole page in {max(wholes) / 1000:.1f} s"
                yield Timing(f"First click in {link}, local server ({about})", clicks, target=10_000)
        with hosting(folder, line=SLOW_LINE, compresses=True) as host:
            for link in "play/volle-wolle-en/", "lessons/lesson-03/":
                click, whole, size = visit(browser, host, link)
                about = f"{size:.1f} MB with gzip, whole page in {whole / 1000:.1f} s"
                yield Timing(f"First click in {link}, 10 Mbit/s ({about})", [click], target=inf)
