"""What decides the marks of a part, as plain values."""

from sheepwidgets.screens.table.screen import TableScreen
from sheepwidgets.words import Voice


def key_of(screen):
    task = getattr(screen, "task", None)
    if isinstance(screen, TableScreen):
        start = screen.kept_game().start
        return [start.game, start.players, *map(str, start.setup.people)]
    if hasattr(task, "cells"):
        return [f"{cell.name} {cell.answer}" for cell in task.cells]
    if hasattr(task, "options"):
        return [option in task.right for option in task.options]
    if hasattr(task, "start"):
        return [sorted(str(way[-1].event) for way in task.best), task.key(Voice())]
    if hasattr(screen, "quantity"):
        return [screen.quantity.kind, len(screen.quantity.options)]
    if hasattr(screen, "possible"):
        return list(map(str, screen.possible.chances.values()))
    return [task.kind, str(getattr(task, "answer", None))]
