"""Checks a page against WCAG 2.2 AA. As a script, it checks the gallery in both themes at three widths.

python -m tests.browser.audit [STORY ...] [--pictures FOLDER]
"""

import argparse
import base64
import contextlib
import sys
import tempfile
from pathlib import Path

from tests.browser.bare import Bare
from tests.browser.gallery import STORIES
from tests.browser.lab import running_browser

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
WIDTHS = (360, 640, 1280)
"""A window of 1280 px at 200% zoom is laid out as one of 640."""
EQUIVALENTS = {
    "[data-act=place]": "input.threshold",
    "[data-act=follow]": "select[data-slider=follow]",
    ".map [data-cell]": "[data-place=next]",
    ".chart [data-act=moment]": ".short-list select",
}
"""Targets that may be small, each with a control that does the same and must then be there, large enough."""

_SCRIPTS = (
    Path(__file__).parents[2] / "js/node_modules/axe-core/axe.min.js",
    Path(__file__).with_name("audit.js"),
)
_AXE = """async ([within, values]) => {
    const options = { runOnly: { type: "tag", values }, resultTypes: ["violations"], elementRef: true };
    const { violations } = await axe.run(within, options);
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => {
        const why = [...node.any, ...node.all, ...node.none][0].message;
        const { localName, classList, ariaLabel, textContent } = node.element;
        const name = [localName, ...classList].join(".");
        return `${id}: ${name} "${ariaLabel ?? ""}" "${textContent.slice(0, 80)}" ${why}`;
    }));
}"""


def equip(page):
    if not page.evaluate("'audit' in window"):
        for script in _SCRIPTS:
            page.evaluate(script.read_text("utf-8") + ";0")


def violations(page, within="html"):
    """What axe-core finds, with no rule switched off."""
    equip(page)
    return page.evaluate(_AXE, [within, TAGS])


def cut_off(root):
    equip(root.page)
    return [f"cut off: {each}" for each in root.evaluate("(root) => audit.cutOff(root)")]


def layout_faults(root):
    checks = {"cut in two": "cutInTwo", "small target": "smallTargets"}
    return cut_off(root) + [
        f"{fault}: {each}"
        for fault, check in checks.items()
        for each in root.evaluate(f"(root, excused) => audit.{check}(root, excused)", EQUIVALENTS)
    ]


def faint_text(root):
    """axe-core gives no verdict on text in a drawing or on a gradient. This reads the pixels behind it."""
    equip(root.page)
    pictures = []
    for colour in "transparent", "#f0f":
        root.evaluate("(root, colour) => audit.paintText(root, colour)", colour)
        pictures.append(base64.b64encode(root.page.screenshot(full_page=True)).decode())
    root.evaluate("(root) => audit.paintText(root, null)")
    found = root.evaluate("(root, pictures) => audit.faintText(root, ...pictures)", pictures)
    return [f"faint text: {each}" for each in found]


def look(bare, screen, theme, width):
    """Show a screen with all its folds open, and return its root."""
    bare.set_theme(theme)
    bare.set_width(width)
    bare.show(screen, paced=False)
    root = bare.page.locator(".root")
    root.evaluate(
        "(root) => root.querySelectorAll('details:not(.confirming)').forEach((one) => one.open = true)"
    )
    return root


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stories", nargs="*", metavar="STORY", help=", ".join(STORIES))
    parser.add_argument("--pictures", type=lambda name: Path(name).resolve(), help="a folder for screenshots")
    parser.add_argument("--width", type=int, action="append", help="in place of the usual three")
    asked = parser.parse_args()
    if unknown := set(asked.stories) - set(STORIES):
        parser.error(f"There is no story {unknown.pop()}. Choose from: {', '.join(STORIES)}.")
    views = faults = 0
    with running_browser() as browser, Bare(browser) as bare:
        for story in asked.stories or STORIES:
            for lang, theme in ("en", "light"), ("fr", "dark"):
                with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
                    for state, screen in STORIES[story](lang):
                        for width in asked.width or WIDTHS:
                            root, view = look(bare, screen, theme, width), f"{story} {state} {theme} {width}"
                            found = [*violations(bare.page), *layout_faults(root), *faint_text(root)]
                            views, faults = views + 1, faults + len(found)
                            print(*(f"{view}: {fault}\n" for fault in found), sep="", end="", flush=True)
                            if asked.pictures:
                                bare.screenshot(asked.pictures / f"{view}.png")
    print(f"{faults} faults in {views} views")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
