"""What a heading or a label suggests, in English and French.

These words make the guess better. A word that is missing here leads to a question, not to a wrong reading.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from string import ascii_uppercase

_TEAM = "group|groupe|grp|gr|team|equipe|pair|binome|table|ilot"
_PUPIL = "pupil|student|eleve|player|joueur"
_WHO = f"{_TEAM}|{_PUPIL}|class|classe"
_ROLL = "roll|throw|trial|draw|toss|lancer|tirage|essai|jet"
_NUMBER = r"number|num|numero|no|nr|n°|#"
_SPELLED = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_PLACE = r"first|second|third|fourth|fifth|premier|deuxieme|troisieme|\d+ ?(st|nd|rd|th|er|e|eme)"


def _asks_for(words: str) -> str:
    return (
        rf"((.* )?(which|what|your|quel|quelle|votre|ton|ta|nom d[eu]|numero d[eu]|n° d[eu]) (l.)?)?"
        rf"({words})s?( name| {_NUMBER}| are you( in)?| es.tu| etes.vous)?"
    )


_ROLES = {
    "time": r"timestamp|horodateur|horodatage|date|time|heure|date.{1,5}(time|heure)"
    r"|(start|completion|last modified) time|heure de (debut|fin|la derniere modification)",
    "grade": r"total (des )?points|(points|feedback|commentaires?) [-–] .*"
    r"|.*\[(score|note|feedback|comm.*)\]",
    "remark": r"(any |des )?(comments?|commentaires?|remarks?|remarques?)|notes|username|nom d.utilisateur"
    r"|(adresse )?e-?mail( address)?|adresse de messagerie",
    "share": r".*(%|percent|pourcent|relative|proportion|cumul|running|probabilit|theor).*",
    "index": rf"id|index|rang|trial|essai|no|nr|n°|#|numero|({_ROLL}) ?({_NUMBER})"
    rf"|({_NUMBER}) (du |de |d.)?({_ROLL})",
    "roll": rf"({_ROLL})s?",
    "other": r".*\b(guess|predict|estimat|expect|bets?\b|age\b|prevision|pronostic|pari\b|attendu).*",
    "nth": rf"(.*\[)?(({_ROLL}|result|resultat|total|somme) ?({_NUMBER})? ?\d+|({_PLACE}) ({_ROLL}))\]?",
    "team": _asks_for(_TEAM),
    "name": _asks_for(rf"{_PUPIL}|((first|last|full|family) ?|sur)?name|nom( de famille| et prenom)?|prenom"),
    "class": _asks_for("class|classe"),
    "count": r"counts?|nb|nombre|how often|frequency|freq|frequences?( absolues?)?|effectifs?"
    r"|tally|times|occurrences?"
    rf"|how many( times| {_PUPIL}s)?|(number of|no\.? of|nombre d.|nb d.) ?"
    rf"(times|fois|apparitions|({_ROLL}|{_PUPIL})s)",
    "die": rf"(die|dice|de) ?(n°)? ?(\d+|[a-z])|d\d+|(\w+ die)|de \w+|({_PLACE}) de",
    "named": rf"({_WHO})( .{{1,30}}|\d+)|g\d+",
    "value": r"(.* )?(totals?|totaux|sum|somme|values?|valeurs?|results?|resultats?|outcomes?|issues?"
    rf"|scores?|faces?|actual|obtenue?|({_ROLL})s?)\b.*",
}
_PATTERNS = {role: re.compile(words) for role, words in _ROLES.items()}
_TOTALS = re.compile(r"\b((sub|sous)?totals?|totaux|sum|somme|mean|average|avg|moyenne|moy|mediane?)\b")
_FIGURES = re.compile(
    r"\b(mode|range|etendue|(max|min)(imum|i)?|highest|lowest|best|worst|top|most|record|winner|meilleure?"
    r"|gagnant|count|nombre|number|effectif|overall|all|whole|everyone|tous|ensemble|bilan|example|exemple"
    r"|q[13]|quartile|expected|theor\w+|ecart|deviation|variance|class|classe|target|objectif"
    r"|(larg|small|bigg|great)est"
    rf"|spread|out of|year|pupils|students|eleves|rolls|lancers|doubles|^n$|({_SPELLED})e?s)\b(?! ?\d)"
)
_ABSENT = re.compile(r"abs(ente?|\.)?|away|ill|sick|malade|excusee?|dispensee?|n/?a|[-–—/x?]*")
_MOMENT = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(\b|T\d).*|\d{1,2}:\d\d.*|.*\d{4}.* \d{1,2}:\d\d.*")


def folded(text: str) -> str:
    """Without capitals or accents."""
    if text.isascii():
        return text.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def _plain(text: str) -> str:
    return folded(text[:200]).replace("_", " ").strip(" :.?*")


@lru_cache(maxsize=65536)
def role_of(heading: str) -> str | None:
    """A "roll" column may number the rolls or hold them. A "named" one bears a group's name, as Team B."""
    plain = _plain(heading)
    short = plain.partition("(")[0].strip() if plain.endswith(")") else None
    for role, words in _PATTERNS.items():
        if words.fullmatch(plain) or (short and words.fullmatch(short)):
            return role
    return None


def says_totals(label: str) -> bool:
    return bool(_TOTALS.search(_plain(label)))


def says_figures(label: str) -> bool:
    """Whether a label may be that of some other statistic. It may also be a name, such as Max."""
    plain = _plain(label)
    return bool(_FIGURES.search(plain) or _PATTERNS["other"].match(plain) or _PATTERNS["share"].match(plain))


def is_absent(text: str) -> bool:
    return bool(_ABSENT.fullmatch(_plain(text)))


def is_spelled_number(text: str) -> bool:
    return bool(
        re.fullmatch(f"{_SPELLED}|deux|trois|quatre|cinq|sept|huit|neuf|dix|onze|douze", _plain(text))
    )


def is_moment(text: str) -> bool:
    return bool(_MOMENT.fullmatch(text[:60]))


def is_phrase(label: str) -> bool:
    """Whether it reads as words, such as "High rolls", and not as a name."""
    return any(word.isalpha() and word.islower() and len(word) > 2 for word in label.split()[1:])


def stem_of(label: str) -> str:
    """What Team A and Team B have in common."""
    return re.split(r"[\s\d]", folded(label), maxsplit=1)[0]


def is_series(headings: Sequence[str]) -> bool:
    """Whether the headings are one of a kind: Roll 1, Roll 2; Team A, Team B; A, B; or 1, 2."""
    roles, size = set(map(role_of, headings)), len(headings)
    if roles == {"named"} and not any(map(says_totals, headings)):
        tails = {heading[len(stem_of(heading)) :].split()[0] for heading in headings if not heading.isalpha()}
        alike = len({(stem_of(heading), is_phrase(heading)) for heading in headings}) == 1
        return alike and len(tails) == size and not is_phrase(headings[0])
    counted = list(headings) in (list(ascii_uppercase[:size]), [str(n + 1) for n in range(size)])
    return counted or roles in ({"nth"}, {"die"})
