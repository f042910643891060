"""Volle Wolle's tutorial and player aid."""

from sheepwidgets.core.lessons import Lessons
from sheepwidgets.games.volle_wolle.lessons.aid import AID, CREDIT
from sheepwidgets.games.volle_wolle.lessons.steps import CHAPTERS

LESSONS = Lessons(CHAPTERS, CREDIT, AID)
