"""Runs in Pyodide while a site is built. Compiles each module that our notebooks import, and no other."""

import marshal
import re
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from site import getsitepackages
from zipfile import ZipFile

_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # never checked against a source
_FOR_A_GAME = re.compile(r"sheepwidgets\.(games|screens|course\.reading|widgets\.(table|tutorial))\b")
_NOT_ON_THE_PAGE = re.compile(r"__main__$|\.(command|terminal|room|gradebook|widgets\.cloud)")
_WIDGET_PACKAGES = "IPython", "anywidget", "ipycanvas", "ipywidgets"
_IMPORT_IN_A_FUNCTION = re.compile(r"^ +(?:from|import) (\w[\w.]*)", re.MULTILINE)


def compile_imported(packages: str, result: str) -> None:
    """Each module goes in the result's folder for the first kind of page that imports it."""
    with ZipFile(packages) as archive:
        archive.extractall(getsitepackages()[0])
    sys.dont_write_bytecode = False  # so that `get_code` need not compile a second time
    sys.modules.update(dict.fromkeys(_WIDGET_PACKAGES))  # type: ignore[arg-type]
    done = set()
    with ZipFile(result, "w") as archive:
        for kind, use in {"game": _as_a_game, "lesson": _as_a_lesson, "jupyter": _as_jupyter}.items():
            use()
            for module in list(sys.modules.values()):
                spec = getattr(module, "__spec__", None)
                if spec and str(spec.origin).endswith(".py") and spec.origin not in done:
                    done.add(spec.origin)
                    name = re.split(r"site-packages/|\.zip/", spec.origin)[-1]
                    archive.writestr(
                        f"{kind}/{name}", _HEADER + marshal.dumps(spec.loader.get_code(spec.name))
                    )


def _as_a_game() -> None:
    for name in "sheepwidgets_start", "encodings.utf_8_sig", *filter(_FOR_A_GAME.match, _our_modules()):
        import_module(name)
    from sheepwidgets.core.registry import built_in_games
    from sheepwidgets.scene.page import FixedPage, PageFeed
    from sheepwidgets.widgets.table import play
    from sheepwidgets.widgets.traits import screen_of

    for game in built_in_games():  # for what is imported only on use
        for widget in play(game, seed=1, set_up=True), play(game, seed=1):
            PageFeed(FixedPage({"": screen_of(widget)}), lambda news: None)


def _as_a_lesson() -> None:
    for name in "numpy.random", "mdit_py_plugins.dollarmath", "latex2mathml.converter":
        import_module(name)
    for name in _our_modules():
        source = Path(str(import_module(name).__file__)).read_text("utf-8")
        for later in _IMPORT_IN_A_FUNCTION.findall(source):
            if later.partition(".")[0] in sys.stdlib_module_names:
                with suppress(ImportError):  # It is another system's.
                    import_module(later)


def _as_jupyter() -> None:
    for name in _WIDGET_PACKAGES:
        del sys.modules[name]
    shell = import_module("pyodide_kernel").ipython_shell
    shell.send_comm = lambda *message: None  # ipycanvas makes a widget as it is imported
    sys.stderr, sys.excepthook = sys.__stderr__, sys.__excepthook__  # the kernel's would swallow an error
    for name in "piplite", *_WIDGET_PACKAGES, "sheepwidgets.widgets.cloud":
        import_module(name)


def _our_modules() -> list[str]:
    """Found with no import, so that looking for them puts none in a game's download."""
    home = Path(getsitepackages()[0])
    files = sorted(file.relative_to(home).with_suffix("") for file in home.glob("sheepwidgets/**/*.py"))
    names = [".".join(file.parts).removesuffix(".__init__") for file in files]
    return [name for name in names if not _NOT_ON_THE_PAGE.search(name)]
