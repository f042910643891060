"""Checks on the values in a JSON file. Each returns its value ready for use, or raises `BadValue`."""

from collections.abc import Callable, Collection, Mapping
from math import inf
from typing import Any

from sheepwidgets.core.errors import quoted
from sheepwidgets.words import Text, Whole

Check = Callable[[Any], Any]


class BadValue(Exception):
    """`fault` and `values` say what is wrong, and `path` has the keys and places that lead there."""

    def __init__(self, fault: str = "not_allowed", /, *, entry: str | None = None, **values: Text) -> None:
        self.fault, self.entry, self.values = fault, entry, values
        self.path: list[str | int] = []


def within(key: str | int, check: Check, value: object) -> Any:
    try:
        return check(value)
    except BadValue as error:
        error.path.insert(0, key)
        raise


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadValue("twice", entry=key)
        found[key] = value
    return found


def anything(value: object) -> object:
    return value


def of_type(kind: type, is_allowed: Callable[[Any], object] = lambda value: True) -> Check:
    def check(value: object) -> object:
        if type(value) is not kind:
            raise BadValue(f"not_{kind.__name__}", value=quoted(value))
        if not is_allowed(value):
            raise BadValue
        return value

    return check


def text(longest: int) -> Check:
    def check(value: Any) -> str:
        if len(of_type(str)(value)) > longest:
            raise BadValue("long_text", most=Whole(longest))
        return str(value).encode(errors="replace").decode()  # no message to the page can carry half a pair

    return check


def whole(most: int) -> Check:
    return of_type(int, lambda number: 0 <= number <= most)


def optional(inner: Check) -> Check:
    return lambda value: None if value is None else inner(value)


def listed(inner: Check, most: float = inf) -> Check:
    items = of_type(list, lambda value: len(value) <= most)
    return lambda value: tuple(within(place, inner, item) for place, item in enumerate(items(value)))


def named(inner: Check, most: float = inf) -> Check:
    """For an object with any keys."""
    parts = of_type(dict, lambda value: len(value) <= most)
    return lambda value: {text(200)(key): within(key, inner, part) for key, part in parts(value).items()}


def having(checks: Mapping[str, Check], needed: Collection[str] | None = None) -> Check:
    """For an object with these keys and no other. By default it needs them all."""

    def check(value: Any) -> dict[str, Any]:
        for key in [*(checks if needed is None else needed), *of_type(dict)(value)]:
            if key not in checks or key not in value:
                raise BadValue("missing" if key in checks else "unknown", entry=key)
        return {key: within(key, checks[key], part) for key, part in value.items()}

    return check
