"""How Une vie de chien is taught: its tutorial and its player aid."""

from sheepwidgets.games.dogs_life.lessons.aid import AID
from sheepwidgets.games.dogs_life.lessons.steps import CHAPTERS, WORDS
from sheepwidgets.present.lessons import Lessons

LESSONS = Lessons(CHAPTERS, WORDS("credit"), AID)
