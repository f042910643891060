"""How Une vie de chien is taught: its tutorial and its player aid."""

from sheepwidgets.core.lessons import Lessons
from sheepwidgets.games.dogs_life.lessons.aid import AID
from sheepwidgets.games.dogs_life.lessons.steps import CHAPTERS, WORDS

LESSONS = Lessons(CHAPTERS, WORDS("credit"), AID)
