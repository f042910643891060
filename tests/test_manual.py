"""The manual's links and pictures. scripts/check_examples.py runs its examples."""

import re
from pathlib import Path

from scripts.reference import anchors

DOCS = Path(__file__).parents[1] / "docs"
PAGES = [DOCS.with_name("README.md"), *DOCS.glob("*.md")]


def links_of(page):
    for link in re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`\n]*\]\([^`\n]*`", "", page.read_text("utf-8"))):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            yield (page.parent / path).resolve() if path else page, anchor


def anchors_of(page):
    return anchors(re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE))


def test_no_link_is_broken():
    broken = [
        (page.name, target.name, anchor)
        for page in PAGES
        for target, anchor in links_of(page)
        if not target.exists() or (anchor and anchor not in anchors_of(target))
    ]
    assert broken == []


def test_the_contents_lead_to_every_page_and_every_picture_is_shown():
    contents = DOCS / "README.md"
    assert {target for target, _ in links_of(contents)} == set(DOCS.glob("*.md")) - {contents}
    assert set(DOCS.glob("images/*")) <= {target for page in PAGES for target, _ in links_of(page)}
