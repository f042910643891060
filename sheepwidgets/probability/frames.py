"""What every `to_pandas` shares. pandas is slow to load, and need not be installed."""

from importlib import import_module
from typing import Any


def pandas() -> Any:
    try:
        return import_module("pandas")
    except ImportError:
        raise ImportError("to_pandas needs pandas. Install it with: pip install pandas") from None


def labels(values: Any, name: str) -> Any:
    """An index in which a tuple stays one value."""
    return pandas().Index(list(values), name=name, tupleize_cols=False)
