"""Tutorials and player aids, for any game that supplies its lessons."""
