"""Tutorials, guesses, class data, exercises, worksheets, and the work that pupils hand in.

Nothing here knows a browser.
"""
