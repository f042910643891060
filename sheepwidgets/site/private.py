"""Knowing what is not for a class's eyes, whatever it is called and however it was saved again."""

import io
import re
import unicodedata
from collections.abc import Iterator
from enum import Enum
from zipfile import ZipFile

from sheepwidgets.site.reading import Source

MOST_BYTES = 50_000_000
_DEEPEST_ZIP = 3


class Reason(Enum):
    """Why a file is not published."""

    WORK = "Pupils' work"
    MARKS = "Marks"
    ANSWERS = "Teacher's copies and answer keys"
    NAMED_ANSWERS = "Answers, to judge by the name or the title"
    NAMED_WORK = "Pupils' work or marks, to judge by the name"
    SEALED = "Archives that cannot be checked"
    UNUSED = "Used by no published notebook"
    HIDDEN = "Hidden files, checkpoints and earlier sites"

    @property
    def is_answers(self) -> bool:
        return self in (Reason.ANSWERS, Reason.NAMED_ANSWERS)


# Written out, not read from the catalogues: a file from an earlier version has that version's words.
_SIGNS = {
    Reason.WORK: ('"format": "sheepwidgets work"',),
    Reason.MARKS: (
        "Right, Right first time",
        "Right first time, Stuck",
        "Handed in (UTC)",
        "Réponses justes; Justes du premier coup",
        "Justes du premier coup; Non réussies",
        "Rendu le (UTC)",
    ),
    Reason.ANSWERS: (
        '<main class="key">',
        "A rounded answer is right if it is correctly rounded",
        "Une valeur approchée est juste si elle est correctement arrondie",
        "This is the pupils’ lesson with your notes in it",
        "Voici la leçon des élèves, avec vos notes",
        "For the teacher (5 min)",
        "Pour le professeur (5 min)",
        "<summary><b>Answer to question",
        "<summary><b>Corrigé de la question",
    ),
}
_TEACHERS_CALL = re.compile(
    r"\blesson\([^)]*\bteacher\s*=(?!\s*False\b)"
    r"|(?<!\bgc)\.collect\(|\.key\(\s*\)|\bworksheets\(|\.save_for_pupils\("
    r"""|\.show\(\s*["'](notes|[\w-]+-(note|answer))["']"""
)
_TEACHERS_LESSON = re.compile(rb"swlesson(lang..)?(diced+)?teachertrue")
_KEY_AS_TEXT = re.compile(rb"\W*(Answers|Answer key|Corrig)[\x80-\xff ]*:")
_ANSWERS_HEADING = re.compile(
    r"#+ +(answer key|answers ?: ?\w|corriges?\b|teacher.?s (notes|copy)|fiche du professeur)"
)
_ANSWERS_TITLE = re.compile(r"^#+ +(answers|solutions)\b|[(:–—-] *(answers|solutions|corrige)\)?$")
_ANSWERS_NAME = re.compile(
    r"\b(answers|solutions?|corriges?|(?<!continuity )correction|teachers?|prof|professeurs?)\b|\bkeys?( /|$)"
)
_WORK_NAME = re.compile(
    r"\b(handed( in)?|hand ins?|submissions?|marks|grades|gradebook|rendus?|bulletins?)\b"
)


def by_content(data: bytes) -> Reason | None:
    """It looks inside zips too, and so inside the files of spreadsheets and word processors."""
    try:
        found = {reason for part in _parts(data, [MOST_BYTES], 0) for reason in _signed(part)}
    except Exception:  # zipfile has one for each way to be damaged or locked
        return Reason.SEALED
    return next((reason for reason in Reason if reason in found), None)


def by_source(source: Source) -> Reason | None:
    """For a notebook or a module. Outputs do not count, as they are never published."""
    if reason := by_content(f"{source.prose}\n{source.code}".encode(errors="replace")):
        return reason
    if _TEACHERS_CALL.search(source.statements):
        return Reason.ANSWERS
    headings = [_unaccented(heading) for heading in source.headings]
    if any(map(_ANSWERS_HEADING.match, headings)) or any(map(_ANSWERS_TITLE.search, headings[:1])):
        return Reason.NAMED_ANSWERS
    return None


def by_name(name: str) -> Reason | None:
    """For what a teacher wrote by hand, which holds no sign of ours."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"\.\w+$", "", name))
    words = " ".join(re.findall(r"[a-z]+|/", _unaccented(spaced)))
    if _WORK_NAME.search(words):
        return Reason.NAMED_WORK
    return Reason.NAMED_ANSWERS if _ANSWERS_NAME.search(words) else None


def _parts(data: bytes, allowance: list[int], depth: int) -> Iterator[bytes]:
    if not data.startswith(b"PK\x03\x04"):
        yield data
        return
    with ZipFile(io.BytesIO(data)) as archive:
        for member in archive.infolist():
            allowance[0] -= member.file_size
            if allowance[0] < 0 or depth == _DEEPEST_ZIP:
                raise OverflowError
            with archive.open(member) as file:
                yield from _parts(file.read(member.file_size), allowance, depth + 1)


def _signed(data: bytes) -> Iterator[Reason]:
    data = re.sub(rb"&#?\w{1,8};|\\u[0-9a-fA-F]{4}|\\n", b"", data.replace(b"\0", b""))
    texts = _letters(data), _letters(re.sub(rb"<[^<>]*>", b"", data))
    for reason, signs in _SIGNS.items():
        if any(_letters(sign.encode()) in text for sign in signs for text in texts):
            yield reason
    if _TEACHERS_LESSON.search(texts[1]) or _KEY_AS_TEXT.match(data):
        yield Reason.ANSWERS


_NOT_LETTERS = bytes(byte for byte in range(256) if not bytes([byte]).isalpha())


def _letters(data: bytes) -> bytes:
    """Only a to z, which are the same in every encoding, with any separator and any quotes."""
    return data.translate(None, _NOT_LETTERS).lower()


def _unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).lower()
