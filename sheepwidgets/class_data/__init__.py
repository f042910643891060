"""A class's real results, read from whatever they were written in."""

from sheepwidgets.class_data.reading import read_class_data
from sheepwidgets.class_data.results import ClassResults

__all__ = ["ClassResults", "read_class_data"]
