"""From a pupil's words and keyboard to plain signs: "P(A) = 3 out of 8, about 38%" is 3:8 and 38%."""

import re
import unicodedata

from sheepwidgets.questions.typed.number_words import in_digits

_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
_SIGNS = str.maketrans(
    {
        **dict.fromkeys("−–—‐‑➖", "-"),
        **dict.fromkeys("×✕✖∗", "*"),
        **dict.fromkeys("⁄∕\\", "/"),
        **dict.fromkeys("≈≃≅~→⇒\n", "="),
        **dict.fromkeys("’‘`´", "'"),
        **dict.fromkeys("[{", "("),
        **dict.fromkeys("]}", ")"),
        **dict.fromkeys("⋅•∙", "·"),
        **dict.fromkeys("\u0304\u0305\u0307", "…"),  # the bar or the dot over a digit that recurs
        **dict.fromkeys('"“”«»\u0300\u0301\u0308\u0327\ufe0f', ""),
        "➕": "+",
        "➗": "÷",
        "ˆ": "^",
    }
)
_BRACKETS = r"\((?:[^()]|\([^()]*\))*\)"
_NAME = rf"\b(?:p|pr|prob|proba|probability|probabilite|e|v|var|n|card|p_?[a-z]) ?{_BRACKETS}"
_ROUGHLY = (
    r"about|around|approx\w*|roughly|nearly|almost|exactly|maybe|i think|i guess|i got|rounded|only|"
    r"environ|env|a peu pres|presque|exactement|peut[ -]etre|je pense(?: que)?|"
    r"je trouve|j'ai trouve|arrondie?"
)
_PRECISION = (
    r"(?:\bto |(?<=[( ]))\d ?(?:d\.? ?p|s\.? ?f|sig\w*\.? ?fig\w*|decimal places?|c\.? ?s)\b\.?|"
    r"\bto the nearest \w+|\bau (?:dix|cent|mill)ieme(?: pres)?|\ba [-\d.,^()]+ pres"
)
_IDIOMS = {
    r"evens|(?:an )?even chance|fifty[ -]fifty": "1/2",
    r"impossible|never|no chance|none|jamais|aucune?(?: chance)?|nulle": "0",
    r"certaine?|always|toujours": "1",
}

_TIDYING = [
    (r"(?<=[a-z])\u0302", ""),
    (r"\*\*", "^"),
    (r"^\(?[a-e]\) |^ca?\. |^les | [:;]-?[()]$", ""),
    (r"(?<=\S)[ ,]+(?:because|since|car|parce que)\b.*", ""),
    (r"(?<=\d) ,(?=\d)", ","),
    (r"(,\d+)\.(?=10\^)", r"\1*"),
    (r"\.{2,}| ?\b(?:recurring|repeating|periodique)\b|(?<=\d) ?r(?:ec)?\b", "…"),
    (r"…(\d+)…", r"\1…"),
    (r"\bo(?=[.,]\d)", "0"),
    (r"\b(?:a|npr|perm) ?\( ?(\d+) ?[,;] ?(\d+) ?\)", r"((\1c\2)*\2!)"),
    (r"(?<![\d.,])(\d+) ?npr ?(\d+)", r"((\1c\2)*\2!)"),
    (rf"^{_NAME} ?(?=\d)", ""),
    (_NAME, "p"),
    (_PRECISION, ""),
    (rf"\b(?:{_ROUGHLY})(?![a-z])\.?", ""),
    (r"\( *\)", ""),
    (r"\b(?:c|ncr|comb|binom|choose) ?\( ?(\d+) ?[,;] ?(\d+) ?\)", r"(\1c\2)"),
    (r"(\d+) ?parmi ?(\d+)", r"\2c\1"),
    (r"(?<=\d) ?(?:c|ncr|choose) ?(?=\d)", "c"),
    (r"(?<![a-z])(?:per ?cent|pour[ -]?cent|p(?:our|\.) ?100|pct)s?\b", "%"),
    (r"^% ?([\d.,]+)$", r"\1%"),
    (r"^([^\d]*\d+[.,]) (\d+[^\d]*)$", r"\1\2"),  # a phone puts a space after a full stop or a comma
]
_EQUALS = re.compile(
    r"[-=]>|=|(?<=[a-zμ]) ?:|"
    r"\b(?:it'?s|there'?s|is|are|equals?|is equal to|c'est(?![ -]a[ -]dire)|il y (?:en )?a|on a|"
    r"(?<!')(?:est|sont|vaut|fait|egale?)(?: egale?)?(?: de| a)?)\b"
)
_OR = re.compile(r"[,;] |;|\b(?:or|so|i\.?e|which|ou|soit|donc|c'est[ -]a[ -]dire)\b")
_OUT_OF = r"out(?: ?of|ta)?(?: the| every| a possible)?|sur(?: les)?|in(?: every)?"
_OPERATIONS = [
    (r"^(?:an?|une) (?=\d|chance de|proba)", ""),
    (r"^(?:the )?(?:ans\w*|reponse|prob\w*|chance|mean|average|avg|p) ", ""),
    (r"^(?:a loss of|(?:une|1) perte de) ", "-"),
    (r"(?<=\d) chances? ?/", "/"),
    (r"(?<=[\d)])-(in|out-of)-(?=\d)", " in "),
    (rf"(?<=[\d)]) ?(?:[a-z]{{3,}} ){{0,2}}?(?:{_OUT_OF}) ?(?=[\d(])", ":"),
    (r"^(\d+) of (?:the )?(?=\d+$)", r"\1:"),
    (r"(?<=[\d)%]) ?(?:x|times|fois|multiplied by|multiplie par|of|de) ?(?=[-\d(.])", "*"),
    (r"(?<=[\d)%]) ?(?:divided by|divise par) ?(?=[-\d(.])", "÷"),
    (r"(?<=[\d)]) ?over ?(?=[\d(])", "/"),
    (r"(?<=[\d)]) ?(?:to the power(?: of)?|puissance|exposant) ?(?=[-\d(])", "^"),
    (r"^(.+?) (?:squared|au carre)$", r"(\1)^2"),
    (r"^(.+?) (?:cubed|au cube)$", r"(\1)^3"),
    (r"(?<=[\d)%]) ?plus ?(?=[\d(.])", "+"),
    (r"(?:^|(?<=[\d)%]) ?)(?:minus|negative|moins) ?(?=[\d(.])", "-"),
    (r"(/ ?\d+) ?(?:ths?|rds?|nds?|i?emes?|e)\b", r"\1"),
]
_OF_WHAT = re.compile(r"(?<=[\d%)]) ?(?:(?:chances?|probability) )?(?:of|de|d'|that|que|to) ?(?=[a-z])[^%]*$")
_UNIT = re.compile(r"(?<=[\d%)…]) ?([a-z][a-z' ]+)$")
_CHANGES_THE_NUMBER = re.compile(
    r"\b(?:more|less|fewer|least|most|over|under|above|below|not|no|odds|against|and|plus|minus|out|"
    r"squared|cubed|factorial|pi|root|dozen|hundreds|thousands|billions?|max|min|pence|centimes?|"
    r"twice|thrice|doubled?|tripled?|halved|moins|pas|"
    r"non|contre|et|sur|racine|douzaines?|milliards?|maximum|minimum|\w+ths?|\w+iemes?)\b"
)


def plain(text: str) -> str:
    """In small letters, with one sign for each operation, and without what names or hedges the answer."""
    text = re.sub(f"([{_RAISED}]+)(?![{_RAISED}⁄C])", r"^(\1)", text)
    text = "".join(f" {c}" if "FRACTION" in unicodedata.name(c, "") and c != "⁄" else c for c in text)
    text = unicodedata.normalize("NFKD", text.translate(_SIGNS)).casefold().translate(_SIGNS)
    text = "".join(str(unicodedata.decimal(c, c)) for c in text if not _is_ornament(c))
    text = " ".join(text.split())
    for pattern, sign in _TIDYING:
        text = " ".join(re.sub(pattern, sign, text).split())
    return re.sub(r"[ .,;?=]+$", "", text)


def _is_ornament(letter: str) -> bool:
    """A currency's sign, an emoji, or a mark that shows as nothing."""
    return unicodedata.category(letter) in ("Sc", "So", "Cf") or "\U0001f3fb" <= letter <= "\U0001f3ff"


def steps_of(text: str) -> list[list[str]]:
    """What stands between the equals signs. Each step may be written in several ways, as "1/2 or 50%" is."""
    steps = [[way.strip() for way in _OR.split(step) if way.strip()] for step in _EQUALS.split(text)]
    return [step for step in steps if step]


def in_signs(text: str) -> tuple[str, str]:
    """The arithmetic, and any words after it that name a unit."""
    text = next((number for idiom, number in _IDIOMS.items() if re.fullmatch(idiom, text)), text)
    text = in_digits(text)
    for pattern, sign in _OPERATIONS:
        text = re.sub(pattern, sign, text)
    text = _OF_WHAT.sub("", text)
    unit = _UNIT.search(text)
    if unit and not _CHANGES_THE_NUMBER.search(unit[1].replace("month", "")):
        return text[: unit.start()], unit[1]
    return text, ""


def is_ratio(text: str) -> bool:
    """Such as 3:5 or "3 to 5", which may be odds."""
    return bool(re.search(r"\d ?(?::|to|contre|against) ?\d", in_digits(plain(text))))
