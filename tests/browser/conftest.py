"""One JupyterLab and one Chromium for the run, and fresh notebooks for each test."""

from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tests.browser.class_site import build
from tests.browser.lab import running_lab

expect.set_options(timeout=30_000)  # The default of 5 s fails by chance on a busy machine.


def pytest_collection_modifyitems(items):
    # Playwright holds an event loop until the run ends, which would break any later `asyncio.run`.
    items.sort(key=lambda item: item.path.is_relative_to(Path(__file__).parent))


@pytest.fixture(scope="session")
def lab():
    with running_lab() as running:
        yield running


@pytest.fixture(scope="session")
def class_site(tmp_path_factory, worker_id):
    """Built once, by the first worker that needs it. Copy it to change it."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    with FileLock(shared / "class-site.lock"):
        if not (shared / "class-site").exists():
            build(fresh := tmp_path_factory.mktemp("building"))
            fresh.rename(shared / "class-site")
    return shared / "class-site"


@pytest.fixture
def notebook(lab, request):
    """`notebook([cell, ...], **options)` or `notebook(path, **options)` opens a notebook and runs it."""
    opened, failures = [], request.session.testsfailed

    def open_notebook(source, *, shared=True, **options):
        opener = lab.open_file if isinstance(source, str | Path) else lab.open
        opened.append(opener(source, shared=shared, **options))
        return opened[-1]

    yield open_notebook
    for each in opened:
        if request.session.testsfailed == failures:
            each.put_away()
        else:
            each.close()
    errors = [error for each in opened for error in each.errors]
    if errors:
        pytest.fail("Errors in the page:\n" + "\n".join(errors), pytrace=False)
