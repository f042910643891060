"""Stands for `PIL.Image`: ipycanvas imports it for image files, and PyPI has no Pillow for Pyodide."""


def __getattr__(name: str) -> object:
    raise AttributeError(f"Pillow is not on this site, so PIL.Image has no {name}. Draw with shapes instead.")
