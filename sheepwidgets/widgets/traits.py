"""Traits that are read from a widget's screen. They stay in Python: the page never hears of them."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import traitlets

from sheepwidgets.probability import Event, Variable
from sheepwidgets.scene.screen import Screen
from sheepwidgets.words.refusals import refusing_in


class Shown(traitlets.Any):
    """`read` takes the screen. With `write`, which takes the widget and a value, the trait can be set."""

    def __init__(self, read: Callable[[Any], object], write: Callable[[Any, Any], object] | None = None):
        super().__init__(read_only=write is None)
        self._read, self._write = read, write

    def get(self, obj: Any, cls: object = None) -> Any:
        screen = screen_of(obj)
        with screen.lock:
            return self._read(screen)

    def set(self, obj: Any, value: Any) -> None:
        if self._write:  # `hold_trait_notifications` ends by setting all that changed, read-only or not
            screen = screen_of(obj)
            with screen.changing(), refusing_in(screen.preferences.lang):
                self._write(obj, value)


class Observable(traitlets.HasTraits):
    """Tells the observers of its `Shown` traits. One that nobody observes costs a click nothing."""

    _screen: Screen

    @cached_property
    def _heard(self) -> dict[str, object]:
        """The last value of each trait that is observed."""
        return {}

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:  # noqa: A002
        super().observe(handler, names, type)
        wanted = [names] if names is traitlets.All or isinstance(names, str) else names
        for name, trait in self.traits().items():
            if isinstance(trait, Shown) and (name in wanted or traitlets.All in wanted):
                self._heard.setdefault(name, getattr(self, name) if hasattr(self, "_screen") else None)

    def _follow(self, screen: Screen) -> None:
        self._screen = screen
        screen.subscribe(self._changed)

    def _changed(self) -> None:
        """The page is answered first, so an observer that is slow, or fails, does not hold it up."""
        self._screen.after_the_answer(self._tell_observers)

    def _tell_observers(self) -> None:
        for name in list(self._heard):
            old, new = self._heard[name], getattr(self, name)
            if not _is_same(old, new):
                self._heard[name] = new
                self.notify_change(traitlets.Bunch(name=name, old=old, new=new, owner=self, type="change"))


def screen_of(widget: Observable) -> Screen:
    return widget._screen  # noqa: SLF001 (so that a widget shows its users no member of ours)


def _is_same(old: object, new: object) -> bool:
    """Between questions, `==` makes an event."""
    if isinstance(old, tuple) and isinstance(new, tuple):
        return len(old) == len(new) and all(map(_is_same, old, new))
    return old is new or (not any(isinstance(each, Event | Variable) for each in (old, new)) and old == new)
