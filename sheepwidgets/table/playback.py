"""The position on the screen. It trails the match, so that each roll and deal can be seen in its turn."""

from collections import deque

from sheepwidgets.core.history import Position


class Playback:
    def __init__(self, position: Position) -> None:
        self.shown = position
        self.ahead: deque[Position] = deque()

    def jump(self, position: Position) -> None:
        self.shown = position
        self.ahead.clear()

    def follow(self, head: Position) -> None:
        """Queue the way to where the match is, or jump if that does not lie ahead."""
        way: deque[Position] = deque()
        position = head
        while position.parent and position.depth > self.shown.depth:
            way.appendleft(position)
            position = position.parent
        if position is self.shown:
            self.ahead = way
        else:
            self.jump(head)

    def step(self) -> None:
        if self.ahead:
            self.shown = self.ahead.popleft()
