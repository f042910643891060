"""How phones reach a room, and what keeps out those that do not belong."""

from sheepwidgets.words import Catalogue

WORDS = Catalogue("sheepwidgets.room.serving")
