"""The whole site, from its parts."""

import sys
from collections.abc import Iterable, Sequence
from html import escape
from importlib.metadata import PackageNotFoundError
from importlib.metadata import version as installed_version
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from urllib.parse import quote

from sheepwidgets.site import downloads, lite, python
from sheepwidgets.site.archives import Files, from_folder, to_json, under, version
from sheepwidgets.site.errors import CannotBuild
from sheepwidgets.site.folder import earlier_files, write_site
from sheepwidgets.site.front import Page, write_front_page
from sheepwidgets.site.front.games import game_notebooks
from sheepwidgets.site.notebooks import Notebook, class_files, prepared
from sheepwidgets.words import LANGUAGES, Catalogue

WORDS = Catalogue("sheepwidgets.site")
_STATIC = Path(__file__).with_name("static")
_EXTRA = {"jupyterlite-core": lite.VERSION, "jupyterlite-pyodide-kernel": lite.VERSION, "pip": ""}


def build(
    folder: Path, shipped: Iterable[tuple[str, Path]], own: Path | None = None, pyodide: Path | None = None
) -> list[Notebook]:
    """Nothing is written until everything has been read and downloaded."""
    _check_extra()
    folder = folder.resolve()
    earlier_files(folder)
    notebooks, data = _contents(shipped, class_files(own, folder) if own else {})
    archive, wheels, kernel = downloads.pyodide(pyodide), downloads.wheels(), lite.kernel_extension()
    runtime, places = python.runtime(archive, wheels, kernel)

    scripts = {name: text for name, text in from_folder(_STATIC).items() if not name.endswith(".html")}
    scripts["places.js"] = b"export default " + to_json(places)
    reader = f"reader-{version(*scripts.values())}"
    contents = data | {each.path: each.content for each in notebooks}
    about = {
        "folders": sorted({str(parent) for path in contents for parent in PurePosixPath(path).parents}),
        "jupyterlite": lite.VERSION,
        "reader": reader,
        "words": {lang: dict(WORDS.messages(lang)) for lang in LANGUAGES},
        "notebooks": {
            each.path: {"title": each.title, "lang": each.lang, "version": each.version} for each in notebooks
        },
    }
    application = (
        lite.application(kernel, wheels, f"./{reader}/python.js")
        | lite.contents(contents)
        | under("python", runtime)
        | under(reader, scripts)
        | {"site.json": to_json(about)}
    )
    links = {f"{each.folder}/index.html": _link_page(each) for each in notebooks}
    # Without .nojekyll, GitHub Pages leaves out every file whose name begins with an underscore.
    write_site(folder, under("lite", application) | links | {".nojekyll": b""} | _front_page(notebooks))
    return notebooks


def _check_extra() -> None:
    if not all(_is_installed(name, wanted) for name, wanted in _EXTRA.items()):
        names = " ".join(f"{name}=={wanted}" if wanted else name for name, wanted in _EXTRA.items())
        raise CannotBuild(
            'A site needs the packages of the "site" extra. Get them with this command, then try again:\n'
            f'    "{sys.executable}" -m pip install {names}'
        )


def _is_installed(name: str, wanted: str) -> bool:
    try:
        return wanted in (installed_version(name), "")
    except PackageNotFoundError:
        return False


def _contents(shipped: Iterable[tuple[str, Path]], teachers: Files) -> tuple[list[Notebook], Files]:
    ours = {path: text.encode() for path, text in game_notebooks()}
    ours |= {name.removeprefix("notebooks/"): file.read_bytes() for name, file in shipped}
    files = ours | teachers
    paths = [path for path in files if path.endswith(".ipynb")]
    return [prepared(path, files.pop(path), is_ours=path in ours) for path in paths], files


def _link_page(notebook: Notebook) -> bytes:
    """A link holds only the notebook's name, so a printed QR code outlives any change behind it."""
    target = "../" * (notebook.folder.count("/") + 1) + f"lite/notebooks/?path={quote(notebook.path)}"
    page = (_STATIC / "link.html").read_text("utf-8")
    return page.format(lang=notebook.lang, title=escape(notebook.title), target=target).encode(
        errors="replace"
    )


def _front_page(notebooks: Sequence[Notebook]) -> Files:
    with TemporaryDirectory() as scratch:
        write_front_page(Path(scratch), [Page(each.path, each.link, each.title) for each in notebooks])
        return from_folder(Path(scratch))
