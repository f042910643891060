"""Putting a site in its folder. Only files that an earlier build wrote are ever replaced or deleted."""

import json
import os
from contextlib import suppress
from pathlib import Path

from sheepwidgets.site.archives import Files, to_json
from sheepwidgets.site.errors import CannotBuild

RECORD = ".sheepwidgets-site.json"


def earlier_files(folder: Path) -> set[str]:
    """What we wrote there. Refuses a folder that is somebody else's."""
    if not os.path.lexists(folder):
        return set()
    if not folder.is_dir():
        raise CannotBuild(f"{folder} is a file. Name a new or empty folder for the site.")
    with suppress(OSError, ValueError, TypeError, KeyError):
        names = json.loads((folder / RECORD).read_bytes())["files"]
        return {name for name in names if (folder / name).resolve().is_relative_to(folder)}
    if any(not file.name.startswith(".") for file in folder.iterdir()):
        raise CannotBuild(
            f"{folder} is not empty, and is not a site that this command built. It is left as it is. "
            "Name a new or empty folder."
        )
    return set()


def write_site(folder: Path, files: Files) -> set[str]:
    """Returns the names of the earlier site's files that are gone."""
    ours = earlier_files(folder)
    for name in files.keys() - ours:
        file = folder / name
        if os.path.lexists(file) and not (file.is_file() and file.read_bytes() == files[name]):
            raise CannotBuild(f"The site needs the place of {file}, which is yours. Move it, and try again.")
    folder.mkdir(parents=True, exist_ok=True)
    # First, so that a build which is interrupted leaves a folder that the next one knows.
    (folder / RECORD).write_bytes(to_json({"files": sorted(ours | files.keys())}))
    for name in ours - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # stops at the first folder that is not empty
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    for name, data in files.items():
        file = folder / name
        if not file.is_file() or file.read_bytes() != data:  # an unchanged date keeps browsers' copies good
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
    (folder / RECORD).write_bytes(to_json({"files": sorted(files)}))
    return ours - files.keys()
