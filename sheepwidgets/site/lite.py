"""JupyterLite, laid out as its own builder would, with our page around each notebook."""

import json
import re
from collections.abc import Mapping
from importlib.metadata import distribution
from importlib.resources import files as resources
from pathlib import Path, PurePosixPath
from typing import Any

from sheepwidgets.site.archives import Files, from_npm, from_zip, to_json, under
from sheepwidgets.site.pages import STATIC, with_checks

VERSION = "0.8.8"
_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSION = re.compile(r"(?:.*/)?share/jupyter/labextensions/(.*)(?<!\.map)")
_UNUSED = re.compile(r"(build/)?repl/|rspack\.|bootstrap\.js|.*\.(eot|ttf)$|build/fa-.*\.svg|.*/pypi/.*\.whl")
_DISABLED = [
    "@jupyter-notebook/notebook-extension:tab-icon",  # asks for icons that JupyterLite lacks
    "@jupyter-notebook/notebook-extension:checkpoints",
    "@jupyter-notebook/console-extension",
    "@jupyterlab/console-extension",
    "@jupyterlab/lsp-extension",
    "@jupyterlab/metadataform-extension",
    "@jupyterlab/celltags-extension",
    "@jupyterlab/toc-extension",
    "@jupyterlab/fileeditor-extension",
    "@jupyterlab/audio-extension",
    "@jupyterlab/video-extension",
    "@jupyterlab/notebook-extension:language-server",
    "@jupyterlab/notebook-extension:toc",
    "@jupyterlab/notebook-extension:update-raw-mimetype",
    "@jupyterlab/tooltip-extension:consoles",
    "@jupyterlab/tooltip-extension:files",
    "@jupyterlite/application-extension:lsp-connection-manager",
]
"""On a notebook's page, where each costs time before the first click."""
_ENGLISH = {"displayName": "English", "nativeName": "English"}
_SETTINGS = {
    "@jupyterlab/apputils-extension:themes": {"adaptive-theme": True},
    # A copy in the browser would hide the site's own, and keep pictures of the last pupil's answers.
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
    "@jupyter-notebook/notebook-extension:scroll-output": {"autoScrollOutputs": False},
}


def kernel_extension() -> Files:
    installed = distribution("jupyterlite-pyodide-kernel").files or []
    return {
        found[1]: Path(file.locate()).read_bytes()
        for file in installed
        if (found := _EXTENSION.fullmatch(file.as_posix()))
    }


def application(kernel: Files, wheels: Mapping[str, Path], python_url: str) -> Files:
    """The widgets' front ends come from the very wheels that the kernel gets, so their versions agree."""
    files = from_npm(Path(str(resources("jupyterlite_core") / f"jupyterlite-app-{VERSION}.tgz")))
    extensions = kernel | {
        found[1]: data
        for name in ("jupyterlab_widgets", "anywidget", "ipycanvas")
        for path, data in from_zip(wheels[name]).items()
        if (found := _EXTENSION.fullmatch(path))
    }
    packages = [json.loads(data) for path, data in extensions.items() if path.endswith("/package.json")]
    config = json.loads(files["jupyter-lite.json"])
    config["jupyter-config-data"] |= {
        "appName": "sheepwidgets",
        "appUrl": "./tree",
        "contentsAllJsonFile": "all.json",
        "exposeAppInBrowser": True,
        "federated_extensions": [{"name": each["name"], **each["jupyterlab"]["_build"]} for each in packages],
        "settingsOverrides": _SETTINGS,
        "litePluginSettings": {
            f"{_KERNEL}:kernel": {
                "pyodideUrl": python_url,
                "disablePyPIFallback": True,
                # Those that the kernel is told it has, and so does not try to install.
                "loadPyodideOptions": {
                    "packages": [
                        "micropip",
                        "piplite",
                        "ipykernel",
                        "comm",
                        "pyodide-kernel",
                        "jedi",
                        "ipython",
                    ]
                },
            }
        },
    }
    files |= under("extensions", extensions) | {
        "jupyter-lite.json": to_json(config),
        "build/schemas/all_federated.json": to_json(
            [s for each in packages for s in _schemas(each, extensions)]
        ),
        "api/translations/all.json": to_json({"data": {"en": _ENGLISH}, "message": ""}),
        "api/translations/en.json": to_json({"data": {}, "message": ""}),
        "api/workspaces/all.json": to_json({}),
    }
    page_config = json.loads(files["notebooks/jupyter-lite.json"])
    page_config["jupyter-config-data"]["disabledExtensions"] = _DISABLED
    files["notebooks/jupyter-lite.json"] = to_json(page_config)
    page = with_checks((STATIC / "notebook.html").read_text("utf-8"), "../../").encode()
    bundle = re.search(rb'<link id="jupyter-lite-main".*?>', files["notebooks/index.html"])
    assert bundle
    files["notebooks/index.html"] = page.replace(b"<!-- bundle -->", bundle[0])
    return {name: data for name, data in files.items() if not _UNUSED.match(name)}


def contents(files: Files) -> Files:
    """The notebooks and their data, with the listing of each folder that a Jupyter server would give."""
    listings: dict[str, dict[str, Any]] = {}
    for name, data in files.items():
        path = PurePosixPath(name)
        kind = "notebook" if path.suffix == ".ipynb" else "file"
        listings.setdefault(str(path.parent), {})[name] = _entry(path, kind, len(data))
        for folder in path.parents[:-1]:
            listings.setdefault(str(folder.parent), {})[str(folder)] = _entry(folder, "directory", None)
    return under("files", files) | {
        str(PurePosixPath("api/contents", folder, "all.json")): to_json({"content": list(entries.values())})
        for folder, entries in listings.items()
    }


def _entry(path: PurePosixPath, kind: str, size: int | None) -> dict[str, object]:
    when = "2000-01-01T00:00:00Z"  # A true date would make every build differ.
    about = {"name": path.name, "path": str(path), "type": kind, "size": size, "writable": True}
    mimetype = "application/octet-stream" if kind == "file" else None
    return about | {
        "created": when,
        "last_modified": when,
        "mimetype": mimetype,
        "format": None,
        "content": None,
    }


def _schemas(package: Mapping[str, Any], extensions: Files) -> list[dict[str, object]]:
    name = package["name"]
    return [
        {
            "id": f"{name}:{PurePosixPath(path).stem}",
            "raw": "{}",
            "schema": json.loads(data),
            "settings": {},
            "version": package["version"],
        }
        for path, data in extensions.items()
        if path.startswith(f"{name}/schemas/") and path.endswith(".json")
    ]
