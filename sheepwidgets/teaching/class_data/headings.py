"""What a column's heading, or a row's label, says that it holds, in English and French."""

import re
import unicodedata
from functools import lru_cache

_GROUP = "group|groupe|team|equipe|pair|binome|table|pupil|student|eleve|player|joueur|class|classe"
_ROLL = "roll|throw|trial|draw|lancer|tirage|essai|jet"
_NUMBER = r"number|num|numero|no|nr|n°|#"
_ROLES = {
    "time": r"timestamp|horodateur|horodatage|date|time|heure|date.{1,5}(time|heure)|(start|completion) time"
    r"|heure de (debut|fin)",
    "remark": r"comments?|commentaires?|remarks?|remarques?|notes|(adresse )?e-?mail( address)?",
    "share": r".*%.*|percent(age)?|pourcentage|relative frequency|frequence relative|proportion",
    "index": rf"id|index|rang|trial|essai|no|nr|n°|#|numero|({_ROLL}) ?({_NUMBER})"
    rf"|({_NUMBER}) (du |de |d.)?({_ROLL})",
    "roll": rf"({_ROLL})s?",
    "nth": rf"({_ROLL}) ?({_NUMBER})? ?\d+",
    "group": rf"(your |votre |ton |nom d[eu] (l.)?)?({_GROUP}|name|nom|prenom)s?( name| {_NUMBER})?"
    rf"|(.* )?(which|what|your|quel|quelle|votre|ton|ta|numero d[eu]|n° d[eu]) (l.)?({_GROUP})\b.*",
    "named": rf"({_GROUP}) ?\S.{{0,20}}|[a-z]|g\d+",
    "count": r"counts?|nb|frequency|freq|frequences?|effectifs?|tally|times|occurrences?|how many.*"
    rf"|(number of|nombre d.) ?(times|fois|apparitions|({_ROLL})s)",
    "die": r"(die|dice|de) ?(n°)? ?(\d+|[a-z])|d\d+|(\w+ die)|de \w+|(premier|deuxieme|second|troisieme) de",
    "value": r"totals?|totaux|sum|somme|values?|valeurs?|results?|resultats?|outcomes?|issues?"
    r"|scores?|faces?",
}
_ORDER = ("time", "remark", "share", "index", "roll", "nth", "group", "count", "die", "value", "named")
_SUMMARY = re.compile(
    r"((grand|sub|sous|effectif)[ -]?)?(totals?|totaux|sum|somme|mean|average|moyenne|mediane?)"
    r"( general| des lancers| of rolls| rolls)?"
)
_MOMENT = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(\b|T\d).*|\d{1,2}:\d\d.*")


def folded(text: str) -> str:
    """Without capitals or accents."""
    if text.isascii():
        return text.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))


def _plain(text: str) -> str:
    return folded(text[:200]).replace("_", " ").strip(" :.?*")


@lru_cache(maxsize=8192)
def role_of(heading: str) -> str | None:
    """A "roll" column may number the rolls or hold them. A "named" one looks like a group's name."""
    plain = _plain(heading)
    for text in (plain, re.sub(r" ?\(.*\)$", "", plain)):
        if role := next((role for role in _ORDER if re.fullmatch(_ROLES[role], text)), None):
            return role
    return None


def is_summary(label: str) -> bool:
    return bool(_SUMMARY.fullmatch(_plain(label)))


def is_moment(text: str) -> bool:
    return bool(_MOMENT.fullmatch(text))
