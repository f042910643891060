"""The tutorial and the player aid of La Guerre des moutons."""

from sheepwidgets.core.lessons import Lessons
from sheepwidgets.games.wooly_bully.lessons.aid import AID
from sheepwidgets.games.wooly_bully.lessons.steps import CHAPTERS, WORDS

LESSONS = Lessons(CHAPTERS, WORDS("credit"), AID)
