"""Runs a lesson from its notebook. What our lessons import from here is there for copies of them."""
