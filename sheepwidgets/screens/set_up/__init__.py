"""Choosing a game, its players and its length, with no code."""
