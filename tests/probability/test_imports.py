import ast
from graphlib import TopologicalSorter
from pathlib import Path

from sheepwidgets import probability


def test_no_file_imports_itself_through_others_even_locally_or_for_types():
    imports = {
        path.stem: {
            (node.module or "").removeprefix("sheepwidgets.probability.")
            for node in ast.walk(ast.parse(path.read_text("utf-8")))
            if isinstance(node, ast.ImportFrom)
        }
        for path in Path(probability.__file__).parent.glob("*.py")
    }
    order = list(TopologicalSorter(imports).static_order())  # raises on a circle
    assert order.index("outcomes") < order.index("counting") < order.index("experiments")
