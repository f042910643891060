"""Printable worksheets: a variant for each pupil, and the key."""

from sheepwidgets.questions.exercise.posed import Posed
from sheepwidgets.worksheet.sheets import Worksheets, sheets_of

__all__ = ["Posed", "Worksheets", "sheets_of"]
