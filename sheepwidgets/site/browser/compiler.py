"""Runs in Pyodide while a site is built. Compiles each module that our notebooks import, and no other."""

import marshal
import pkgutil
import re
import sys
import sysconfig
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # never checked against a source


def compile_imported(packages: str, result: str) -> None:
    with ZipFile(packages) as archive:
        archive.extractall(sysconfig.get_path("purelib"))
    sys.dont_write_bytecode = False  # so that `get_code` need not compile a second time
    shell = import_module("pyodide_kernel").ipython_shell
    shell.send_comm = lambda *message: None  # ipycanvas makes a widget as it is imported
    sys.stderr, sys.excepthook = sys.__stderr__, sys.__excepthook__  # the kernel's would swallow an error
    for name in "piplite", "anywidget", "ipycanvas", "numpy.random":
        import_module(name)
    for found in pkgutil.walk_packages(import_module("sheepwidgets").__path__, "sheepwidgets."):
        if not re.search(r"__main__$|\.command$|\.room", found.name):  # A browser has no tornado.
            import_module(found.name)
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    with ZipFile(result, "w") as archive:
        for origin, spec in {str(spec.origin): spec for spec in specs if spec}.items():
            if origin.endswith(".py"):
                name = re.split(r"site-packages/|\.zip/", origin)[-1]
                archive.writestr(name, _HEADER + marshal.dumps(spec.loader.get_code(spec.name)))
