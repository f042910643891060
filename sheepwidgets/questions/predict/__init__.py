"""Guess first, then see the answer."""
