"""Stepping through a game, with variations and comments. It knows no one game and no browser."""
