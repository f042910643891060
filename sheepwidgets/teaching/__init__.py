"""Guesses and class data. Nothing here knows a browser."""
