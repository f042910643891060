"""A first visit to a game and to a lesson, beside a site built from the release in the same run."""

import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import urlopen

from playwright.sync_api import Browser

from benchmarks.long_jobs import SpeedUp
from benchmarks.release import RELEASE, ROOT, release
from sheepwidgets.site.downloads import cache_folder
from tests.browser.lab import running_browser
from tests.browser.site import Host, Visitor, hosting

LOCAL_VISITS = 2
SLOW_LINE = 10e6 / 8
PAGES = {
    "play/volle-wolle-en/": (".set-up [type=submit], .board [data-move='bid 20']", 7),
    "lessons/lesson-03/": (".board [data-move]", inf),
}
"""Each link: what is clicked, and the most megabytes before that. The release's games had no set-up."""

_READABLE = """() => [...document.querySelectorAll("main p, .jp-RenderedMarkdown p")].some((prose) => {
    const { x, y, width, height } = prose.getBoundingClientRect();
    return height && prose.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""
_ANSWERED = """async (control) => {
    const root = control.closest(".root");
    const before = root.textContent;
    control.click();
    while (root.textContent === before || document.body.dataset.state === "loading") {
        if (document.body.dataset.state === "failed") throw new Error("The page has failed.");
        await new Promise((done) => setTimeout(done, 20));
    }
}"""


@dataclass(frozen=True)
class Visit:
    """Seconds from opening the link to uncovered prose, and to the answer to a click made at once."""

    readable: float
    answered: float
    megabytes: float


@dataclass(frozen=True)
class AtMost:
    name: str
    then: float
    now: float
    target: float
    unit: str

    @property
    def is_met(self) -> bool:
        return self.now <= self.target

    def __str__(self) -> str:
        figures = f"{self.name}: {self.now:.2f} {self.unit}, and {self.then:.2f} {self.unit} at {RELEASE}"
        verdict = f"; target {self.target:g} {self.unit} {'met' if self.is_met else 'MISSED'}"
        return figures + (verdict if self.target < inf else "")


def build(tree: Path, site: Path, cache: Path) -> Path:
    environment = {**os.environ, "PYTHONPATH": str(tree), "SHEEPWIDGETS_CACHE": str(cache)}
    command = [sys.executable, "-m", "sheepwidgets", "site", site.name]
    said = subprocess.check_output(command, cwd=site.parent, env=environment, text=True)
    if "longer to start" in said:
        sys.exit(f"A site that is not compiled would be no fair measure. Its build said:\n{said}")
    return site


def visit(browser: Browser, host: Host, link: str) -> Visit:
    control, _ = PAGES[link]
    visitor, host.sent = Visitor(browser, host), 0
    start = perf_counter()
    visitor.page.goto(host.url + link, wait_until="commit")
    visitor.page.wait_for_function(_READABLE, polling=50)
    readable = perf_counter() - start
    visitor.page.locator(control).first.evaluate(_ANSWERED)
    done = Visit(readable, perf_counter() - start, host.sent / 1e6)
    assert not visitor.errors, visitor.errors
    visitor.context.close()
    return done


def warm_up(host: Host, paths: set[str]) -> None:
    """A real host has its files compressed already."""
    line, host.line = host.line, None
    for path in paths:
        with suppress(HTTPError), urlopen(urljoin(host.url, path)) as answer:
            answer.read()
    host.line = line


def compare(browser: Browser, link: str, sites: list[Path]) -> Iterator[SpeedUp | AtMost]:
    """`sites` are the release's and today's. They are visited in turn, so that a busy moment slows both."""
    with hosting(sites[0]) as old, hosting(sites[1]) as new:
        runs = [[visit(browser, host, link).answered for host in (old, new)] for _ in range(LOCAL_VISITS)]
    before, after = map(mean, zip(*runs, strict=True))
    yield SpeedUp(f"{link} first answered click, local server", before, after, 2)
    slow = []
    for local in old, new:
        with hosting(local.folder, line=SLOW_LINE, compresses=True) as host:
            warm_up(host, set(local.asked))
            slow.append(visit(browser, host, link))
    then, now = slow
    yield SpeedUp(f"{link} first answered click, 10 Mbit/s", then.answered, now.answered, 1.7)
    yield AtMost(f"{link} something to read, 10 Mbit/s", then.readable, now.readable, 1, "s")
    yield AtMost(f"{link} download before that click", then.megabytes, now.megabytes, PAGES[link][1], "MB")


def measure() -> Iterator[SpeedUp | AtMost]:
    with TemporaryDirectory() as scratch, release() as old:
        folders = Path(scratch, "then"), Path(scratch, "now")
        caches = cache_folder() / RELEASE, cache_folder()  # A build deletes what another has compiled.
        with ThreadPoolExecutor() as pool:
            sites = list(pool.map(build, (old, ROOT), folders, caches))
        with running_browser() as browser:
            for link in PAGES:
                yield from compare(browser, link, sites)
