"""As much of traitlets as our widgets use, so that setting and observing work where it is not installed."""

import typing
from collections.abc import Callable, Iterable
from functools import cached_property
from types import SimpleNamespace

Observer = Callable[["Bunch"], object]
Validator = typing.TypeVar("Validator")


class Bunch(SimpleNamespace):
    def __getitem__(self, key: str) -> typing.Any:
        return vars(self)[key]


class Any:
    kind: type = object
    default: object = None

    def __init__(self, *, read_only: bool = False, help: str = "") -> None:  # noqa: A002 (traitlets' word)
        self.read_only, self.__doc__ = read_only, help

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def tag(self, **_: object) -> typing.Self:
        return self

    def __get__(self, owner: "HasTraits | None", _: type) -> object:
        return self if owner is None else vars(owner).get(self.name, self.default)

    def __set__(self, owner: "HasTraits", value: object) -> None:
        if self.read_only:
            raise AttributeError(f"{self.name} can be read, but not set.")
        if not isinstance(value, self.kind):
            raise TypeError(f"{self.name} must be of type {self.kind.__name__}, not {value!r:.40}.")
        owner.set_trait(self.name, value)


class Int(Any):
    kind, default = int, 0


class Dict(Any):
    kind = dict


def validate(*names: str) -> Callable[[Validator], Validator]:
    def mark(method: Validator) -> Validator:
        vars(method)["validates"] = names
        return method

    return mark


class HasTraits:
    @cached_property
    def _observers(self) -> list[tuple[Observer, str | None]]:
        return []

    def observe(self, handler: Observer, names: str | Iterable[str] | None = None) -> None:
        self._observers += [each for each in _pairs(handler, names) if each not in self._observers]

    def unobserve(self, handler: Observer, names: str | Iterable[str] | None = None) -> None:
        self._observers = [each for each in self._observers if each not in _pairs(handler, names)]

    def set_trait(self, name: str, value: object) -> None:
        old, trait = getattr(self, name), getattr(type(self), name)
        for member in (member for cls in type(self).__mro__ for member in vars(cls).values()):
            if name in getattr(member, "validates", ()):
                value = member(self, Bunch(trait=trait, value=value))
        vars(self)[name] = value
        # A variable's == makes an event, which has no truth value.
        if (value == old) is not True:
            self.notify_change(Bunch(name=name, old=old, new=value, owner=self, type="change"))

    def notify_change(self, change: Bunch) -> None:
        for handler, name in list(self._observers):
            if name in (None, change.name):
                handler(change)


def _pairs(handler: Observer, names: str | Iterable[str] | None) -> list[tuple[Observer, str | None]]:
    return [(handler, name) for name in ([names] if names is None or isinstance(names, str) else names)]
