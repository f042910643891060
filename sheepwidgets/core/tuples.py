"""A state never changes, so a rule makes a changed copy of a pile, a hand or the row of players."""

from typing import TypeVar

T = TypeVar("T")


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The items with one copy of `item` less, if there is one."""
    try:
        place = items.index(item)
    except ValueError:
        return items
    return items[:place] + items[place + 1 :]


def replaced(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    """The items with another at that place."""
    return (*items[:place], item, *items[place + 1 :])
