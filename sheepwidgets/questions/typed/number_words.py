"""Numbers that are spelt out, in English or in French without its accents: "three eighths" is 3/8."""

import re
from collections.abc import Iterator
from functools import cache

_ENGLISH = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
_FRENCH = (
    "zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize "
    "dix-sept dix-huit dix-neuf vingt trente quarante cinquante soixante septante huitante nonante"
)
_ENGLISH_ENDINGS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"}
_ENGLISH_ENDINGS |= {"nine": "ninth", "twelve": "twelfth", "ty": "tieth", "": "th"}
_FRENCH_ENDINGS = {"cinq": "cinquieme", "neuf": "neuvieme", "vingts": "vingtieme", "e": "ieme", "": "ieme"}
_WHOLES = {"une": 1, "once": 1, "nought": 0, "quatre vingts": 80}
_PARTS = {"half": 2, "halve": 2, "demi": 2, "demie": 2, "moitie": 2, "tier": 3, "quarter": 4, "quart": 4}
_PARTS |= {"eights": 8, "hundredth": 100, "centieme": 100, "thousandth": 1000, "millieme": 1000}
_LONGEST_IN_WORDS = 4
_LARGE = ("hundred|cents?", 100), ("thousand|mille", 1000), ("millions?", 10**6)


def in_digits(text: str) -> str:
    text = re.sub(r"[a-z]+(?:[ -][a-z]+)*", lambda run: " ".join(_read(re.split("[ -]", run[0]))), text)
    for name, size in _LARGE:
        pattern = rf"(?:(?<![\d.,])(\d{{1,3}}) |\ba )?\b(?:{name})\b(?:(?: and)? (\d+)\b)?"
        while found := re.search(pattern, text):
            number = int(found[1] or 1) * size + int(found[2] or 0)
            text = f"{text[: found.start()]}{number}{text[found.end() :]}"
    text = re.sub(r"(?<=\d) ?(?:point|virgule) ?(\d+(?: \d\b)*)", lambda f: "." + f[1].replace(" ", ""), text)
    text = re.sub(r"(?<=\d) ?⁄", "/", text)
    text = re.sub(r"(?:\b(?:an?|la|le) )?⁄", "1/", text)
    return re.sub(r"(?<![\d/.,])(\d+) (?:and|et|&) (\d+/\d+)", r"(\1+\2)", text)


def _read(words: list[str]) -> Iterator[str]:
    """At each word, the longest name of a number that begins there."""
    names, start = _names(), 0
    while start < len(words):
        ends = range(min(start + _LONGEST_IN_WORDS, len(words)), start, -1)
        end = next((end for end in ends if " ".join(words[start:end]) in names), start + 1)
        yield names.get(" ".join(words[start:end]), words[start])
        start = end


@cache
def _names() -> dict[str, str]:
    """A part such as "eighths" is "⁄8", to which the number before it is then joined."""
    english, french = _below_a_hundred(_ENGLISH), _below_a_hundred(_FRENCH)
    below_twenty = [(name, n) for name, n in french.items() if 0 < n < 20]
    for tens, start in ("soixante", 60), ("quatre vingt", 80):
        french |= {tens: start} | {f"{tens} {name}": start + n for name, n in below_twenty}
    french |= {re.sub(" (un|onze)$", r" et \1", name): n for name, n in french.items()}
    parts = dict(_PARTS)
    for wholes, endings in (english, _ENGLISH_ENDINGS), (french, _FRENCH_ENDINGS):
        for name, n in wholes.items():
            ending = next(ending for ending in endings if name.endswith(ending))
            if n > 2:
                parts[name.removesuffix(ending) + endings[ending]] = n
    names = {name: str(n) for name, n in (english | french | _WHOLES).items()}
    return names | {name + plural: f"⁄{n}" for name, n in parts.items() for plural in ("", "s")}


def _below_a_hundred(words: str) -> dict[str, int]:
    """From the names of 0 to 19, and then of the tens."""
    units = [name.replace("-", " ") for name in words.split()]
    names = {name: n for n, name in enumerate(units[:20])}
    for n, ten in enumerate(units[20:], 2):
        names |= {ten: 10 * n} | {f"{ten} {units[unit]}": 10 * n + unit for unit in range(1, 10)}
    return names
