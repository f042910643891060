"""Runs before the kernel. Large packages are left on the site until something imports them."""

import io
import sys
import sysconfig
from collections.abc import Callable, Mapping
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any
from zipfile import ZipFile


class OnDemand:
    """The last place where `import` looks."""

    def __init__(self, addresses: Mapping[str, str], download: Callable[[str], bytes]) -> None:
        self.addresses, self.download = addresses, download

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.addresses:
            return None
        try:
            archive = ZipFile(io.BytesIO(self.download(self.addresses[name])))
        except Exception as error:  # the browser's own, for the most part
            raise OSError(
                f"{name} could not be downloaded. Check the network, and reload the page."
            ) from error
        with archive:
            archive.extractall(sysconfig.get_path("purelib"))
        invalidate_caches()
        return PathFinder.find_spec(name)


def start(addresses: Mapping[str, str], download: Callable[[str], Any]) -> None:
    """`download` gives a JavaScript buffer."""
    sys.meta_path.append(OnDemand(addresses, lambda address: download(address).to_bytes()))


def start_kernel() -> None:
    shell = import_module("pyodide_kernel").ipython_shell
    shell.Completer.use_jedi = False  # Jedi is 5 MB, and IPython completes names without it.
    import_module("sheepwidgets.widgets.table")  # now, while Jupyter itself is still starting
