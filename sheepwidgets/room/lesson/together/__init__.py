"""What a class does together: guesses gather, results pool, and each pupil has charts of their own."""

from sheepwidgets.room.lesson.together.parts import Together as Together
