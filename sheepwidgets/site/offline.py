"""What a second visit needs to work with no network: our service worker, and the list of a build's files."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sheepwidgets.site import lite
from sheepwidgets.site.archives import Files, to_json, version

_JUPYTERS = re.compile(r"lite/(?!python/|files/|reader-|site\.json)")
"""JupyterLite has a service worker of its own, so "Show the code" needs the network."""
_SHARED = re.compile(r"index\.html|(?!lite/(?!reader-)).*\.(js|css)|front/.*|lite/site\.json")
_LARGE = {
    "numpy": r"(?!(play|learn)/(volle-wolle|wooly-bully))",
    "openpyxl": r"(?!play/|learn/)",
    "python_calamine": r"(?!play/|learn/)",
    "rest": r"(?!play/|learn/)",
    "prompt_toolkit": r"lite/",
}
"""Archives that come on demand, each with the pages that may ask for it. Every page gets the others."""
_MOST_AHEAD = 2_000_000
"""Bytes. A larger data file is kept only once Python has read it."""


def files(site: Files, places: Mapping[str, Any]) -> Files:
    """`build.json` comes last, so that it is written when all that it lists is there."""
    digests = {name: version(data) for name, data in sorted(site.items()) if not _JUPYTERS.match(name)}
    start = places["starts"]["page"]
    engine = [name for name in site if name.startswith(f"lite/python/{places['pyodide']}")]
    python = [f"lite/python/{name}" for name in (start["library"], *start["archives"])]
    data = [name for name in site if name.startswith("lite/files/class/") and len(site[name]) <= _MOST_AHEAD]
    needs = {"": [*filter(_SHARED.fullmatch, digests), *engine, *python], "class/": data}
    for package, archive in places["onDemand"].items():
        needs.setdefault(_LARGE.get(package, ""), []).append(f"lite/python/{archive}")
    build = {"id": version(to_json(digests)), "files": digests, "needs": needs, "jupyterlite": lite.VERSION}
    worker = Path(__file__).with_name("service").joinpath("static", "offline.js").read_bytes()
    return {"offline.js": worker, "build.json": to_json(build)}
