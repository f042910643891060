"""Scenes of probability, and the screens that show them. They know no game."""
