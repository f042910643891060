"""Python for the browser: Pyodide, and the packages, in a few archives that need no installer."""

import gzip
import json
import lzma
import re
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZIP_STORED

import sheepwidgets
from sheepwidgets.site.archives import Files, from_folder, from_npm, from_zip, to_zip, version
from sheepwidgets.site.bytecode import by_first_use, compiled, with_bytecode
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
    package = from_npm(pyodide)
    groups = _groups(package, wheels, kernel, lessons)
    with ThreadPoolExecutor() as pool:
        packed = dict(zip(groups, pool.map(_packed, groups, groups.values()), strict=True))
    names = {group: f"{group}-{version(data)}.bin" for group, data in packed.items()}
    folder = f"pyodide-{PYODIDE}/"
    files = {names[group]: data for group, data in packed.items()} | {
        (wasm := f"{folder}pyodide.wasm.bin"): gzip.compress(package["pyodide.asm.wasm"], 6, mtime=0),
        # Not every host knows that .mjs is JavaScript.
        f"{folder}pyodide.js": package["pyodide.mjs"],
        f"{folder}pyodide.asm.js": package["pyodide.asm.mjs"],
    }

    def start(*archives: str) -> dict[str, object]:
        size = len(files[wasm]) + sum(len(packed[group]) for group in ("library", *archives))
        return {"library": names["library"], "archives": [names[group] for group in archives], "bytes": size}

    # "rest" has modules of packages that are in "lesson".
    on_demand = {group: [group] for group in (*_ON_DEMAND, "lesson")} | {"rest": ["lesson", "rest"]}
    return files, {
        "pyodide": folder,
        "wasm": wasm,
        "starts": {
            "page": start("game"),
            "lesson": start("game", "lesson"),
            "jupyter": start("game", "lesson", "rest", "jupyter"),
        },
        "onDemand": {group: names[group] for group in on_demand},
        "modules": [
            ([names[each] for each in needed], _modules(groups[group], group))
            for group, needed in on_demand.items()
        ],
        # Pyodide's own list of packages names files that only its makers' server has.
        "lock": {"info": json.loads(package["pyodide-lock.json"])["info"], "packages": {}},
    }


def _groups(pyodide: Files, wheels: Mapping[str, Path], kernel: Files, lessons: Files) -> dict[str, Files]:
    """What goes in each archive. Python starts from "library", and unpacks the others."""
    unpacked = {
        name: _used(from_zip(wheel)) for name, wheel in wheels.items() if name != "jupyterlab_widgets"
    }
    groups = {name: _joined(*map(unpacked.pop, parts)) for name, parts in _ON_DEMAND.items()}
    browser = from_folder(Path(__file__).with_name("browser"))
    ours, starter = own_package() | unpacked.pop("traitlets"), {"sheepwidgets_start.py": browser["start.py"]}
    kernels = [_used(from_zip(data)) for name, data in kernel.items() if _KERNEL_WHEEL.search(name)]
    groups["jupyter"] = _joined(*unpacked.values(), *kernels, _stand_ins(browser))
    bytecode = compiled(pyodide, _joined(*groups.values(), ours, starter))
    library = by_first_use(from_zip(pyodide["python_stdlib.zip"]) | starter, bytecode)
    package = by_first_use(ours | lessons, bytecode)
    groups |= {"library": library["game"], "game": package["game"]}
    groups |= {use: library[use] | package[use] for use in ("lesson", "rest")}
    return {group: with_bytecode(files, bytecode) for group, files in groups.items()}


def _packed(group: str, files: Files) -> bytes:
    """As a whole, far smaller than file by file. xz is smaller still, but only Python can open it."""
    plain = to_zip(files, ZIP_STORED)
    return gzip.compress(plain, 6, mtime=0) if group == "library" else lzma.compress(plain, preset=2)


def _modules(files: Files, group: str) -> list[str]:
    """The names whose import downloads this archive."""
    paths = (re.fullmatch(r"(.+?)(/__init__)?\.pyc?", name) for name in files)
    names = {path[1].replace("/", ".") for path in paths if path}
    return sorted({name.partition(".")[0] for name in names} if group in _ON_DEMAND else names)


def _used(wheel: Files) -> Files:
    return {name: data for name, data in wheel.items() if not _UNUSED.search(name)}


def own_package() -> Files:
    """The package as it is installed here, less what only builds a site."""
    files = {
        f"sheepwidgets/{name}": data
        for name, data in from_folder(_PACKAGE).items()
        if not name.startswith(("shipped/notebooks/", "site/"))
    }
    about = f"Metadata-Version: 2.1\nName: sheepwidgets\nVersion: {sheepwidgets.__version__}\n"
    return files | {f"sheepwidgets-{sheepwidgets.__version__}.dist-info/METADATA": about.encode()}


def _stand_ins(browser: Files) -> Files:
    return {
        "piplite/piplite.py": browser["no_installer.py"],
        "PIL/__init__.py": b"",
        "PIL/Image.py": browser["no_pillow.py"],
    }


def _joined(*parts: Files) -> Files:
    return {name: data for part in parts for name, data in part.items()}
