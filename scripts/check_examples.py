"""Run the ```pycon blocks of the given pages (by default README.md and docs/) as doctests."""

import doctest
import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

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


def main(pages: list[Path]) -> int:
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for page in pages:
        text = examples_only(page)
        test = doctest.DocTestParser().get_doctest(text, {"__name__": "__main__"}, page.name, str(page), 0)
        with TemporaryDirectory() as folder, chdir(folder):
            runner.run(test)
    print(f"{runner.tries} examples run, {runner.failures} failed")
    return 1 if runner.failures or not runner.tries else 0


if __name__ == "__main__":
    every_page = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]
    sys.exit(main([Path(name) for name in sys.argv[1:]] or every_page))
