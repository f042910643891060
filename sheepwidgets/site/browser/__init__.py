"""Modules that run only in the browser. `python.py` gives each its place among the packages there."""
