import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import sheepwidgets as sw


@pytest.mark.parametrize("package", ["core", "present", "probability", "scene"])
def test_no_file_imports_itself_through_others_even_locally_or_for_types(package):
    imports = {
        path.stem: {
            (node.module or "").removeprefix(f"sheepwidgets.{package}.")
            for node in ast.walk(ast.parse(path.read_text("utf-8")))
            if isinstance(node, ast.ImportFrom)
        }
        for path in (Path(sw.__file__).parent / package).glob("*.py")
    }
    assert any(imports.keys() & imported for imported in imports.values())
    TopologicalSorter(imports).prepare()  # raises on a circle
