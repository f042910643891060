"""Python for the browser: Pyodide, and the packages, in a few archives that need no installer."""

import gzip
import json
import re
from collections.abc import Mapping
from pathlib import Path

import sheepwidgets
from sheepwidgets.site.archives import Files, from_folder, from_npm, from_zip, to_zip, version
from sheepwidgets.site.bytecode import compiled, with_bytecode
from sheepwidgets.site.downloads import PYODIDE

_PACKAGE = Path(sheepwidgets.__file__).parent
_ON_DEMAND = {
    "numpy": ("numpy",),
    "openpyxl": ("openpyxl", "et_xmlfile"),
    "markdown_it": ("markdown_it_py", "mdit_py_plugins", "mdurl"),
    "latex2mathml": ("latex2mathml",),
    "python_calamine": ("python_calamine",),
    "prompt_toolkit": ("prompt_toolkit", "wcwidth"),
}
"""Each is downloaded by the first import of its name."""
_KERNEL_WHEEL = re.compile(r"/(ipykernel|piplite|pyodide_kernel|widgetsnbextension-4).*\.whl$")
_UNUSED = re.compile(
    r"\.data/|/(tests|labextension|nbextension|include|f2py|_examples)/|\.(pyi|pxd|a)$|\.dist-info/RECORD$"
    r"|^pygments/lexers/(?!(__init__|_mapping|python|special|diff|shell)\.py)"
)


def runtime(
    pyodide: Path, wheels: Mapping[str, Path], kernel: Files, lessons: Files
) -> tuple[Files, dict[str, object]]:
    """The files, and where python.js finds each. A name changes with its content, so no cache masks it."""
    package, groups = from_npm(pyodide), _groups(wheels, kernel)
    bytecode = compiled(package, _joined(*groups.values()))
    groups["sheepwidgets"] |= lessons
    groups["library"] = from_zip(package["python_stdlib.zip"])
    zips = {group: to_zip(with_bytecode(files, bytecode)) for group, files in groups.items()}
    names = {group: f"{group}-{version(data)}.zip" for group, data in zips.items()}
    folder = f"pyodide-{PYODIDE}/"
    files = {names[group]: data for group, data in zips.items()} | {
        (wasm := f"{folder}pyodide.wasm.bin"): gzip.compress(package["pyodide.asm.wasm"], 6, mtime=0),
        # Not every host knows that .mjs is JavaScript.
        f"{folder}pyodide.js": package["pyodide.mjs"],
        f"{folder}pyodide.asm.js": package["pyodide.asm.mjs"],
    }

    def start(*archives: str) -> dict[str, object]:
        size = len(files[wasm]) + sum(len(zips[group]) for group in ("library", *archives))
        return {"library": names["library"], "archives": [names[group] for group in archives], "bytes": size}

    return files, {
        "pyodide": folder,
        "wasm": wasm,
        "starts": {"page": start("sheepwidgets"), "jupyter": start("jupyter", "sheepwidgets")},
        "onDemand": {group: names[group] for group in _ON_DEMAND},
        # Pyodide's own list of packages names files that only its makers' server has.
        "lock": {"info": json.loads(package["pyodide-lock.json"])["info"], "packages": {}},
    }


def _groups(wheels: Mapping[str, Path], kernel: Files) -> dict[str, Files]:
    """What goes in each archive."""
    unpacked = {name: from_zip(wheel) for name, wheel in wheels.items() if name != "jupyterlab_widgets"}
    groups = {name: _joined(*map(unpacked.pop, parts)) for name, parts in _ON_DEMAND.items()}
    kernels = [from_zip(data) for name, data in kernel.items() if _KERNEL_WHEEL.search(name)]
    stand_ins = _placed(from_folder(Path(__file__).with_name("browser")))
    starter = {"sheepwidgets_start.py": stand_ins.pop("sheepwidgets_start.py")}
    ours = _joined(own_package(), unpacked.pop("traitlets"), starter)
    groups["jupyter"] = _joined(*unpacked.values(), *kernels, stand_ins)
    return {
        group: {name: data for name, data in files.items() if not _UNUSED.search(name)}
        for group, files in groups.items()
    } | {"sheepwidgets": ours}


def own_package() -> Files:
    """The package as it is installed here, less what only builds a site."""
    files = {
        f"sheepwidgets/{name}": data
        for name, data in from_folder(_PACKAGE).items()
        if not name.startswith(("shipped/notebooks/", "site/"))
    }
    about = f"Metadata-Version: 2.1\nName: sheepwidgets\nVersion: {sheepwidgets.__version__}\n"
    return files | {f"sheepwidgets-{sheepwidgets.__version__}.dist-info/METADATA": about.encode()}


def _placed(browser: Files) -> Files:
    return {
        "sheepwidgets_start.py": browser["start.py"],
        "piplite/piplite.py": browser["no_installer.py"],
        "PIL/__init__.py": b"",
        "PIL/Image.py": browser["no_pillow.py"],
    }


def _joined(*parts: Files) -> Files:
    return {name: data for part in parts for name, data in part.items()}
