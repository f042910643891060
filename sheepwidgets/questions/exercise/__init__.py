"""Exercises. A `Task` is what was asked, `Work` is what a pupil did, and marking is a function of the two."""
