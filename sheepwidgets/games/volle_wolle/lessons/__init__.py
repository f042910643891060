"""Volle Wolle's tutorial and player aid."""

from sheepwidgets.games.volle_wolle.lessons.aid import AID, CREDIT
from sheepwidgets.games.volle_wolle.lessons.steps import CHAPTERS
from sheepwidgets.present.lessons import Lessons

LESSONS = Lessons(CHAPTERS, CREDIT, AID)
