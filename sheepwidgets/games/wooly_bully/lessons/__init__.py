"""The tutorial and the player aid of La Guerre des moutons."""

from sheepwidgets.games.wooly_bully.lessons.aid import AID
from sheepwidgets.games.wooly_bully.lessons.steps import CHAPTERS, WORDS
from sheepwidgets.present.lessons import Lessons

LESSONS = Lessons(CHAPTERS, WORDS("credit"), AID)
