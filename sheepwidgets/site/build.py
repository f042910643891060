"""The whole site, from its parts."""

import re
from collections.abc import Iterable, Sequence
from importlib.metadata import PackageNotFoundError
from importlib.metadata import version as installed_version
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from sheepwidgets.core.saving import FORMAT as SAVED_GAME
from sheepwidgets.course.contents import NUMBERS, notebook_name
from sheepwidgets.site import downloads, lite, offline, python
from sheepwidgets.site.archives import Files, from_folder, to_json, under, version
from sheepwidgets.site.choice import Asked, Choice, choose
from sheepwidgets.site.errors import CannotBuild
from sheepwidgets.site.folder import earlier_files, write_site
from sheepwidgets.site.front import Page, write_front_page
from sheepwidgets.site.front.games import game_notebooks
from sheepwidgets.site.lessons import our_lessons
from sheepwidgets.site.notebooks import Notebook, prepared
from sheepwidgets.site.pages import STATIC, WORDS, own_pages, way_to_jupyter
from sheepwidgets.site.report import Report
from sheepwidgets.site.shells import python_command
from sheepwidgets.words import LANGUAGES

_EXTRA = {"jupyterlite-core": lite.VERSION, "jupyterlite-pyodide-kernel": lite.VERSION, "pip": ""}
_TEACHERS_COPIES = {notebook_name(n, lang, for_teacher=True) for n in NUMBERS for lang in LANGUAGES}
_ONLY_WHAT_IS_SAFE = Asked()


def build(
    folder: Path,
    shipped: Iterable[tuple[str, Path]],
    own: Path | None = None,
    pyodide: Path | None = None,
    asked: Asked = _ONLY_WHAT_IS_SAFE,
) -> Report:
    """Nothing is written until everything has been read and downloaded."""
    _check_extra()
    folder = folder.resolve()
    earlier_files(folder)
    choice = choose(own, folder, asked) if own else Choice()
    notebooks, data = _contents(shipped, choice, asked)
    archive, wheels, kernel = downloads.pyodide(pyodide), downloads.wheels(), lite.kernel_extension()
    runtime, places = python.runtime(archive, wheels, kernel, our_lessons(_needed_whole(choice, asked)))

    scripts = {name: text for name, text in from_folder(STATIC).items() if not name.endswith(".html")}
    scripts["places.js"] = b"export default " + to_json(places)
    reader = f"reader-{version(*scripts.values())}"
    contents = data | {each.path: each.content for each in notebooks}
    pages = own_pages(notebooks, data, reader)
    about = {
        "folders": sorted({str(parent) for path in contents for parent in PurePosixPath(path).parents}),
        "jupyterlite": lite.VERSION,
        "reader": reader,
        "words": {lang: dict(WORDS.messages(lang)) for lang in LANGUAGES},
        "notebooks": {
            each.path: {"title": each.title, "lang": each.lang, "page": pages.get(each.path, [None])[0]}
            for each in notebooks
        },
        # With file=, a table writes to its saved game, and a reload must go on from there.
        "data": sorted(path for path, content in data.items() if not _is_class_game(path, content)),
    }
    application = (
        lite.application(kernel, wheels, f"./{reader}/python.js")
        | lite.contents(contents)
        | under("python", runtime)
        | under(reader, scripts)
        | {"site.json": to_json(about)}
    )
    links = {
        f"{each.folder}/index.html": pages[each.path][1] if each.path in pages else way_to_jupyter(each)
        for each in notebooks
    }
    # Outside lite/, where JupyterLite's service worker would take the page's Python for its own.
    links[f"{reader}.js"] = f'import "./lite/{reader}/page-worker.js";'.encode()
    # Without .nojekyll, GitHub Pages leaves out every file whose name begins with an underscore.
    files = under("lite", application) | links | {".nojekyll": b""} | _front_page(notebooks)
    gone = write_site(folder, files | offline.files(files, places))
    removed = [name.removeprefix("lite/files/") for name in gone if name.startswith("lite/files/")]
    return Report(notebooks, choice, removed)


def _needed_whole(choice: Choice, asked: Asked) -> set[int]:
    """Those of our lessons whose notes and key a published teacher's copy may show."""
    if asked.teacher_copies:
        return set(NUMBERS)
    call = re.compile(rb"\blesson\((?:\s|\\n|number|=|[\",])*(\d\d?)\b")
    copies = [choice.files[name] for name in choice.private if name.endswith(".ipynb")]
    return {int(number) for copy in copies for number in call.findall(copy)}


def _is_class_game(path: str, content: bytes) -> bool:
    return path.startswith("class/") and f'"{SAVED_GAME}"'.encode() in content


def _check_extra() -> None:
    if not all(_is_installed(name, wanted) for name, wanted in _EXTRA.items()):
        names = [f"{name}=={wanted}" if wanted else name for name, wanted in _EXTRA.items()]
        raise CannotBuild(
            'A site needs the packages of the "site" extra. Get them with this command, then try again:\n'
            + python_command("-m", "pip", "install", *names)
        )


def _is_installed(name: str, wanted: str) -> bool:
    try:
        return wanted in (installed_version(name), "")
    except PackageNotFoundError:
        return False


def _contents(
    shipped: Iterable[tuple[str, Path]], choice: Choice, asked: Asked
) -> tuple[list[Notebook], Files]:
    ours = {path: text.encode() for path, text in game_notebooks()}
    ours |= {name.removeprefix("notebooks/"): file.read_bytes() for name, file in shipped}
    if not asked.teacher_copies:
        ours = {path: content for path, content in ours.items() if path not in _TEACHERS_COPIES}
    files = ours | under("class", choice.files)
    private = _TEACHERS_COPIES | {f"class/{name}" for name in choice.private}
    notebooks = [
        prepared(path, files.pop(path), is_ours=path in ours, is_private=path in private)
        for path in list(files)
        if path.endswith(".ipynb")
    ]
    return notebooks, files


def _front_page(notebooks: Sequence[Notebook]) -> Files:
    with TemporaryDirectory() as scratch:
        pages = [Page(each.path, each.link, each.title) for each in notebooks if not each.is_private]
        write_front_page(Path(scratch), pages)
        return from_folder(Path(scratch))
