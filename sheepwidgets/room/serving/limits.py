"""What one phone, or all of them, may ask of a room. docs/room.md states these."""

import sys
from time import monotonic

MOST_PUPILS, MOST_PUPILS_OF_AN_ADDRESS = 400, 250
MOST_TABS, MOST_TEACHERS_TABS = 3, 10
MOST_CONNECTIONS = 500 if sys.platform == "win32" else 1000  # Windows can watch only 512 sockets.
MOST_STRANGERS = 400
"""Connections that have not been let in."""
STRANGERS_SECONDS, SILENT_SECONDS, ROUND_SECONDS = 30, 90, 10
LONGEST_MESSAGE, LONGEST_REQUEST, MOST_UNSENT_BYTES = 256_000, 32_000, 16_000_000
MESSAGES = 1000, 100
"""At once, and then each second. So are the next two."""
SECONDS_OF_WORK = 3, 0.25
WRONG_CODES = 60, 0.5
GUESS_SECONDS = 2.0


class Allowance:
    """It refills at a steady rate, up to what it began with."""

    def __init__(self, most: float, each_second: float) -> None:
        self._most, self._each_second = most, each_second
        self._left, self._when = most, monotonic()

    def spend(self, amount: float) -> float:
        """Returns the seconds until it is out of debt. The debt never passes what it began with."""
        now = monotonic()
        left = min(self._most, self._left + (now - self._when) * self._each_second)
        self._left, self._when = max(left - amount, -self._most), now
        return max(0, -self._left / self._each_second)
