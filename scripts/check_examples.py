"""Run the ```pycon blocks of the given pages (by default README.md and docs/) as doctests."""

import doctest
import re
import sys
from collections.abc import Iterator
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import sheepwidgets

REPOSITORY = Path(__file__).parents[1]


def examples_only(page: Path) -> str:
    """The page with every line outside a pycon block left blank, so that line numbers still hold."""
    lines, inside = [], False
    for number, line in enumerate(page.read_text(encoding="utf-8").splitlines(), start=1):
        if line.strip().startswith("```"):
            inside = line.strip() == "```pycon"
            lines.append("")
        elif not inside and line.strip().startswith(">>> "):
            raise SystemExit(f"{page}:{number}: this example would not be run. Put it in a ```pycon block.")
        else:
            lines.append(line if inside else "")
    return "\n".join(lines) + "\n"


def doctests_of(page: Path) -> Iterator[doctest.DocTest]:
    """A page is one program. In the reference each example stands alone, as `help` shows it, after `sw`."""
    text, parser = examples_only(page), doctest.DocTestParser()
    if page.name != "api.md":
        yield parser.get_doctest(text, {"__name__": "__main__"}, page.name, str(page), 0)
        return
    for block in re.finditer(r"(.+\n)+", text):
        names = {"__name__": "__main__", "sw": sheepwidgets}
        yield parser.get_doctest(block[0], names, page.name, str(page), text.count("\n", 0, block.start()))


def main(pages: list[Path]) -> int:
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for page in pages:
        for test in doctests_of(page):
            with TemporaryDirectory() as folder, chdir(folder):
                runner.run(test)
    print(f"{runner.tries} examples run, {runner.failures} failed")
    return 1 if runner.failures or not runner.tries else 0


if __name__ == "__main__":
    every_page = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]
    sys.exit(main([Path(name) for name in sys.argv[1:]] or every_page))
