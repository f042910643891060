"""A number as a pupil types it, in English or in French. It is matched against a pattern, never evaluated."""

import re
from dataclasses import dataclass
from fractions import Fraction

LONGEST = 200
_DIGITS = r"(?:[0-9]{1,3}(?: [0-9]{3})+|[0-9]+)"
_NUMBER = re.compile(
    rf"(?P<minus>-)? ?(?=\.?[0-9])(?P<whole>{_DIGITS})?(?:\.(?P<part>(?:[0-9]{{3}} )*[0-9]*))?"
    rf"(?: ?/ ?(?P<under>{_DIGITS}))? ?(?P<percent>%)?"
)
_SIGNS = str.maketrans(",−⁄", ".-/")


@dataclass(frozen=True)
class Typed:
    value: Fraction
    is_percent: bool
    is_fraction: bool
    figures: range
    """How many significant figures it may be meant to have: 2 for 0.050, and from 1 to 3 for 100."""
    step: Fraction
    """What its last digit is worth."""


def read_number(text: str) -> Typed | None:
    """None for anything else. Spaces may group digits in threes, so "1 1/2" is not taken for 11/2."""
    found = _NUMBER.fullmatch(" ".join(text.split()).translate(_SIGNS)) if len(text) <= LONGEST else None
    if not found:
        return None
    whole, part, under = ((found[name] or "").replace(" ", "") for name in ("whole", "part", "under"))
    if under and not int(under):
        return None
    step = Fraction(1, 10 ** len(part) * (100 if found["percent"] else 1))
    value = int(whole + part) * step / int(under or 1)
    digits = (whole + part).lstrip("0")
    figures = range(len(digits if part else digits.rstrip("0")), len(digits) + 1)
    return Typed(-value if found["minus"] else value, bool(found["percent"]), bool(under), figures, step)
