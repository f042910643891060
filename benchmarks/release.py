"""The package as it was released, to be measured beside today's."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

RELEASE = "42d3804"
ROOT = Path(__file__).parents[1]


@contextmanager
def release() -> Iterator[Path]:
    """A folder for PYTHONPATH."""
    with TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        command = ["git", "archive", "-o", str(archive), RELEASE]
        if subprocess.run(command, cwd=ROOT, check=False).returncode:
            sys.exit(f"This benchmark needs commit {RELEASE}. Run it in a clone with the whole history.")
        with ZipFile(archive) as files:
            files.extractall(folder)
        yield Path(folder)
