"""Checks on the values in a file of work. Each returns its value as a record holds it, or raises `Wrong`."""

import re
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from sheepwidgets.core.bots import check_seed

Check = Callable[[object], Any]
_FRACTION = re.compile(r"-?[0-9]{1,250}(/[1-9][0-9]{0,250})?")


class Wrong(Exception):
    """Its arguments are the keys that lead to the value."""


def within(key: str, check: Check, value: object) -> Any:
    try:
        return check(value)
    except Wrong as wrong:
        raise Wrong(key, *wrong.args) from None


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Wrong(key)
        found[key] = value
    return found


def text(longest: int) -> Check:
    def check(value: object) -> str:
        if not isinstance(value, str) or len(value) > longest:
            raise Wrong
        return value.encode(errors="replace").decode()  # no message to the page can carry half a pair

    return check


def whole(most: int) -> Check:
    def check(value: object) -> int:
        if type(value) is not int or not 0 <= value <= most:
            raise Wrong
        return value

    return check


def truth(value: object) -> bool:
    if not isinstance(value, bool):
        raise Wrong
    return value


def fraction(value: object) -> Fraction:
    if not isinstance(value, str) or not _FRACTION.fullmatch(value):
        raise Wrong
    return Fraction(value)


def seed(value: object) -> int:
    try:
        return check_seed(value)
    except (TypeError, ValueError):
        raise Wrong from None


def optional(inner: Check) -> Check:
    return lambda value: None if value is None else inner(value)


def listed(inner: Check, most: int) -> Check:
    def check(value: object) -> tuple[Any, ...]:
        if not isinstance(value, list) or len(value) > most:
            raise Wrong
        return tuple(map(inner, value))

    return check


def named(inner: Check, most: int) -> Check:
    def check(value: object) -> dict[str, Any]:
        if not isinstance(value, dict) or len(value) > most:
            raise Wrong
        return {text(200)(key): within(key, inner, part) for key, part in value.items()}

    return check
