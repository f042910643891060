"""Runs first in the browser. What few pages need is left on the site until something imports it."""

import io
import lzma
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from site import getsitepackages
from typing import Any
from zipfile import ZipFile

_HOME = Path(getsitepackages()[0])


class OnDemand:
    """The last place where `import` looks. `archives` gives those that each module needs."""

    def __init__(self, archives: Mapping[str, Sequence[str]], download: Callable[[str], bytes]) -> None:
        self.archives, self.download = archives, download
        self.unpacked: set[str] = set()

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.archives:
            return None
        for address in [each for each in self.archives[name] if each not in self.unpacked]:
            try:
                self.unpack(address, self.download(address))
            except Exception as error:  # the browser's own, for the most part
                raise OSError(
                    f"{name} could not be downloaded. Check the network, and reload the page."
                ) from error
        # Not in `path`: the rest of its package may be in the zip that Python started from.
        return PathFinder.find_spec(name, [str(_HOME.joinpath(*name.split(".")[:-1]))])

    def unpack(self, address: str, archive: bytes) -> None:
        with ZipFile(io.BytesIO(lzma.decompress(archive))) as opened:
            opened.extractall(_HOME)
        self.unpacked.add(address)
        # `importlib.invalidate_caches` would import a module that may itself be in an archive.
        for folder in [each for each in sys.path_importer_cache if each.startswith(str(_HOME))]:
            del sys.path_importer_cache[folder]


def start(modules: Any, arrived: Any, download: Callable[[str], Any]) -> None:
    """All are JavaScript's: pairs of archives and their modules, {archive: buffer}, and a way to get more."""
    archives = {name: needed for needed, names in modules.to_py() for name in names}
    sys.meta_path.append(finder := OnDemand(archives, lambda address: download(address).to_bytes()))
    for address, archive in arrived.to_py().items():
        finder.unpack(address, archive)


def start_kernel() -> None:
    shell = import_module("pyodide_kernel").ipython_shell
    shell.Completer.use_jedi = False  # Jedi is 5 MB, and IPython completes names without it.
    import_module("sheepwidgets.widgets.table")  # now, while Jupyter itself is still starting
