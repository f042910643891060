"""What `%pip install` does on the site. Nothing is fetched from outside, and every package is there."""

import re
from importlib.metadata import distributions
from importlib.util import find_spec


async def install(requirements: str | list[str], **options: object) -> None:
    present = {_plain(each.name) for each in distributions()}
    for requirement in [requirements] if isinstance(requirements, str) else requirements:
        name = _plain(re.split(r"[^\w.-]", requirement.strip("\"'"))[0])
        if name not in present and not (name.isidentifier() and find_spec(name)):
            raise ModuleNotFoundError(
                f"{requirement} cannot be installed on this site. "
                "It has sheepwidgets, ipywidgets, ipycanvas, NumPy, openpyxl and Python's own library."
            )


def _plain(name: str) -> str:
    return re.sub(r"[-_.]+", "_", name).lower()
