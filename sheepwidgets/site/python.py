"""Python for the browser: Pyodide, and the packages, in a few archives that need no installer."""

import gzip
import json
import re
from collections.abc import Mapping
from pathlib import Path

import sheepwidgets
from sheepwidgets.site.archives import Files, from_folder, from_npm, from_zip, to_zip, version
from sheepwidgets.site.downloads import PYODIDE

_PACKAGE = Path(sheepwidgets.__file__).parent
_ON_DEMAND = {
    "numpy": ("numpy",),
    "openpyxl": ("openpyxl", "et_xmlfile"),
    "prompt_toolkit": ("prompt_toolkit", "wcwidth"),
}
"""Each is downloaded by the first import of its name."""
_UNUSED = re.compile(
    r"\.data/|/(tests|labextension|nbextension|include|f2py|_examples)/|\.(pyi|pxd|a)$|\.dist-info/RECORD$"
    r"|^pygments/lexers/(?!(__init__|_mapping|python|special|diff|shell)\.py)"
)


def runtime(pyodide: Path, wheels: Mapping[str, Path], kernel: Files) -> tuple[Files, dict[str, object]]:
    """The files, and where python.js finds each. A name changes with its content, so no cache masks it."""
    package = from_npm(pyodide)
    folder = f"pyodide-{PYODIDE}/"
    wasm, library = f"{folder}pyodide.wasm.bin", f"{folder}python_stdlib.zip"
    files = {
        wasm: gzip.compress(package["pyodide.asm.wasm"], 6, mtime=0),
        library: package["python_stdlib.zip"],
        # Not every host knows that .mjs is JavaScript.
        f"{folder}pyodide.js": package["pyodide.mjs"],
        f"{folder}pyodide.asm.js": package["pyodide.asm.mjs"],
    }

    def add(name: str, content: Files) -> str:
        archive = to_zip({path: data for path, data in content.items() if not _UNUSED.search(path)})
        files[path := f"{name}-{version(archive)}.zip"] = archive
        return path

    unpacked = {name: from_zip(wheel) for name, wheel in wheels.items()}
    del unpacked["jupyterlab_widgets"]  # only a front end
    on_demand = {name: add(name, _joined(*map(unpacked.pop, parts))) for name, parts in _ON_DEMAND.items()}
    own = [from_zip(data) for name, data in kernel.items() if re.search(r"(?<!3\.6\.999)-py3.*\.whl$", name)]
    stand_ins = from_folder(Path(__file__).with_name("browser"))
    start = [
        add("jupyter", _joined(*unpacked.values(), *own, _placed(stand_ins))),
        add("sheepwidgets", own_wheel()),
    ]
    # Pyodide's own list of packages names files that only its makers' server has.
    lock = {"info": json.loads(package["pyodide-lock.json"])["info"], "packages": {}}
    sizes = {name: len(files[name]) for name in (wasm, library, *start)}
    places = {"pyodide": folder, "wasm": wasm, "library": library, "start": start, "onDemand": on_demand}
    return files, places | {"lock": lock, "sizes": sizes}


def own_wheel() -> Files:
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
