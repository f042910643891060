"""Which files of a teacher's folder a notebook uses."""

import posixpath
import re
import unicodedata
from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase
from pathlib import PurePosixPath
from urllib.parse import unquote

from sheepwidgets.site.reading import Source

_LINK = re.compile(
    r"""\]\(\s*<([^<>\n]+)>|\]\(\s*((?:[^\s()]|\([^\s()]*\))+)|\b(?:src|href)\s*=\s*["']([^"'\n]+)"""
    r"|^ *\[[^]\n]+\]: *(\S+)|`([^`\n]+)`",
    re.MULTILINE,
)
_IMPORT = re.compile(r"^[ \t]*(?:from +([\w.]+) +)?import +(\([^()]*\)|[\w., ]+|\*)", re.MULTILINE)
_GAP = re.compile(r"\{[^{}]*\}|%\d*[sd]")
_LISTS_A_FOLDER = re.compile(r"\b(iterdir|listdir|scandir|walk)\(")
_DATA = (".csv", ".tsv", ".txt", ".json", ".xlsx", ".xls", ".ods", ".npy", ".npz")


class Uses:
    """Paths are from the teacher's folder. `home` is the notebook's, where its code and its modules run."""

    def __init__(self, names: Collection[str]) -> None:
        self._names = {_composed(name): name for name in names}
        self._folders = {str(folder) for name in self._names for folder in PurePosixPath(name).parents}

    def read_by(self, source: Source, home: str) -> set[str]:
        """Those that the code names in full."""
        magics = re.findall(r"(?m)^[ \t]*%(?:run|load) +(?:-\w +)*(\S+)", source.code)
        texts = source.strings.union(magics)
        return self._among({_joined(base, text) for base in self._bases(texts, home) for text in texts})

    def imported_by(self, source: Source, home: str, beside: str) -> set[str]:
        """Modules, from any folder that the code names too, as it may be added to `sys.path`."""
        homes, paths = self._bases(source.strings, home) | {beside}, set()
        for package, imported in _IMPORT.findall(source.statements):
            for name in ["", *re.findall(r"[\w.]+", imported)]:
                parts = [part for part in f"{package}.{name}".split(".") if part]
                paths |= {"/".join(parts[: end + 1]) for end in range(len(parts))}
        endings = (".py", "/__init__.py")
        return self._among({_joined(home, path + end) for home in homes for path in paths for end in endings})

    def suggested_by(self, source: Source, home: str) -> set[str]:
        """Those that the text links to, and those that fit a name which the code puts together."""
        links = {
            unquote(re.split("[#?]", "".join(found))[0])
            for found in _LINK.findall(source.prose + source.code)
        }
        patterns = set(self._patterns(source, _joined(home, ".")))
        fitting = {name for name in self._names if any(_fits(name, pattern) for pattern in patterns)}
        return self._among(fitting | {_joined(home, link) for link in links})

    def _patterns(self, source: Source, home: str) -> Iterator[str]:
        texts, code = source.strings, source.statements
        bases = self._bases(texts, home)
        if _LISTS_A_FOLDER.search(code):
            yield from (_joined(base, f"*{end}") for base in bases - {home} for end in _DATA)
        for text in texts:
            pattern = _GAP.sub("*", f"{{}}{text}" if re.fullmatch(r"\.\w+", text) else text)
            if pattern != text:
                pattern = re.sub(r"^(\*/)+", "", pattern)  # a folder in a variable is among the bases
            if "*" not in pattern or not re.fullmatch(r"[^\n]*\.\w+|[^*\n]+/\*", pattern):
                continue
            places = bases
            if re.fullmatch(r"\*+\.\w+", pattern) and (pattern != text or len(bases) > 1):
                # f"{group}.csv" must not take every CSV beside the notebook, where marks may lie.
                places = bases - {home}
                yield from (
                    _joined(home, stem + pattern.lstrip("*"))
                    for stem in texts
                    if stem.isprintable() and "*" not in stem
                )
            for depth in ("", "*/", "*/*/") if "rglob(" in code or "**/" in pattern else ("",):
                for end in _DATA if pattern.endswith("*") else ("",):
                    yield from (_joined(base, depth + pattern.replace("**/", "") + end) for base in places)

    def _bases(self, texts: Collection[str], home: str) -> set[str]:
        """Where a name may be looked for, as in Path("data") / "rolls.csv"."""
        bases, fresh = set[str](), {_joined(home, ".")}
        while fresh:
            bases |= fresh
            inner = {_joined(base, text) for base in fresh for text in texts if text.strip("./")}
            fresh = (inner & self._folders) - bases
        return bases

    def _among(self, paths: set[str]) -> set[str]:
        return {self._names[path] for path in paths & self._names.keys()}


def _fits(name: str, pattern: str) -> bool:
    return name.count("/") == pattern.count("/") and fnmatchcase(name, pattern.replace("[", "[[]"))


def _joined(folder: str, name: str) -> str:
    return _composed(posixpath.normpath(posixpath.join(folder, name)))


def _composed(name: str) -> str:
    """macOS may store the é of a file's name as two characters."""
    return unicodedata.normalize("NFC", name)
