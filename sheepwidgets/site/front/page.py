"""The page itself. It holds both languages, and its script shows one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from importlib.resources import files
from pathlib import Path

from sheepwidgets.core.registry import find_game
from sheepwidgets.course.contents import NUMBERS, notebook_name, title_and_idea
from sheepwidgets.present.box import HEIGHT, WIDTH
from sheepwidgets.scene import Child, Data, Node, el, to_data
from sheepwidgets.site.front.games import PLAYERS, WORDS, play_path
from sheepwidgets.site.front.pictures import pictures
from sheepwidgets.words import LANGUAGES, Text, Voice

_OTHERS = (
    "bench",
    "classics",
    "replay",
    "strategy-lab",
    "horse-race",
    "snakes-and-ladders",
    "new-game",
    *PLAYERS,
    "welcome",
)
_QR_ICON = "M2 2h6v6H2zM12 2h6v6h-6zM2 12h6v6H2zM11 12h3v3h4v4M17 12h2M12 17v2"


@dataclass(frozen=True)
class Page:
    path: str
    """Among the site's files. A teacher's own notebooks are under "class/"."""
    link: str
    """The address that opens it running, from the site's root."""
    title: str


Pages = Mapping[str, Page]


def write_front_page(folder: Path, pages: Sequence[Page]) -> None:
    """Write index.html, and what it needs under front/."""
    assets, static = folder / "front", files("sheepwidgets.site.front") / "static"
    assets.mkdir(parents=True, exist_ok=True)
    scripts = [(name, (static / name).read_text("utf-8")) for name in ("front.js", "front.css")]
    for name, text in [*scripts, *pictures()]:
        (assets / name).write_text(text, "utf-8")
    by_path = {page.path: page for page in pages}
    body = "\n".join(_html(to_data(_version(by_path, lang), Voice(lang))) for lang in LANGUAGES)
    (folder / "index.html").write_text(
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1"><title>sheepwidgets</title>'
        '<link rel="icon" href="front/icon.svg"><link rel="stylesheet" href="front/front.css">'
        f'<script defer src="front/front.js"></script></head>\n<body>{body}</body></html>\n',
        "utf-8",
        errors="replace",
    )


def _html(data: Data | str) -> str:
    if isinstance(data, str):
        return escape(data)
    tag, attributes, *children = data
    start = "<" + tag + "".join(f' {name}="{escape(value)}"' for name, value in attributes.items()) + ">"
    return start if tag == "img" else f"{start}{''.join(map(_html, children))}</{tag}>"


def _version(pages: Pages, lang: str) -> Node:
    switch = [
        el("a", name, href=f"?lang={code}", lang=code, aria_current="true" if code == lang else None)
        for code, name in LANGUAGES.items()
    ]
    header = el(
        "header",
        el(
            "div.bar",
            el("span.brand", el("img", src="front/icon.svg", alt="", width=36, height=36), "sheepwidgets"),
            el("nav", switch, aria_label=WORDS("language")),
        ),
        el(
            "div.hero",
            el(
                "div",
                el("h1", WORDS("title")),
                el("p", WORDS("welcome")),
                _share(f"?lang={lang}", WORDS("title"), WORDS("share.page")),
            ),
            el("img", src="front/flock.svg", alt="", width=380, height=230),
        ),
    )
    own = [_entry(page, page.title) for page in pages.values() if page.path.startswith("class/")]
    main = el(
        "main",
        _section("own", "ul.entries", own),
        _section("games", "ul.games", [_game(pages, game, lang) for game in PLAYERS]),
        _section("lessons", "ol.entries", [_lesson(pages, number, lang) for number in NUMBERS]),
        _section("others", "ul.entries", _others(pages)),
    )
    footer = el("footer", el("p", WORDS("privacy")), el("p", WORDS("credit")))
    return el("div.version", header, main, footer, _dialog(), lang=lang, hidden=lang != "en")


def _section(name: str, listed: str, entries: Sequence[Node | None]) -> Child:
    heading = el("h2", WORDS(f"{name}.title")), el("p.lead", WORDS(f"{name}.lead"))
    return any(entries) and el(f"section.{name}", heading, el(listed, entries))


def _game(pages: Pages, game: str, lang: str) -> Node | None:
    rules = find_game(game)
    ways = []
    for way, path in {"play": play_path(game, lang), "learn": f"learn/{game}-{lang}.ipynb"}.items():
        if page := pages.get(path):
            name = WORDS(f"games.{way}_name", game=rules.title)
            link = el("a", WORDS(f"games.{way}"), href=page.link, aria_label=name)
            ways.append(el(f"div.way.{way}", link, _share(page.link, name)))
    if not ways:
        return None
    least, most = min(rules.player_counts), max(rules.player_counts)
    return el(
        "li",
        el("img", src=f"front/{game}.svg", alt="", width=WIDTH, height=HEIGHT),
        el("h3", rules.title),
        el("p.by", WORDS("games.by", designer=WORDS(f"designer.{game}"))),
        el("p.by", WORDS("games.players", least=least, most=most)),
        el("p.pitch", WORDS(f"pitch.{game}")),
        el("div.ways", ways),
    )


def _lesson(pages: Pages, number: int, lang: str) -> Node | None:
    page = pages.get(notebook_name(number, lang))
    if page is None:
        return None
    title, idea = title_and_idea(number, lang)
    return _entry(page, title, el("p", idea), mark=el("span.number", number))


def _others(pages: Pages) -> list[Node]:
    """Ours in a set order, then any that the page has no words for."""
    known = {f"{name}.ipynb": name for name in _OTHERS}
    entries = [
        _entry(pages[path], WORDS(f"other.{name}.title"), el("p", WORDS(f"other.{name}.about")))
        for path, name in known.items()
        if path in pages
    ]
    rest = [page for path, page in pages.items() if "/" not in path and path not in known]
    return entries + [_entry(page, page.title) for page in rest]


def _entry(page: Page, title: Text, *more: Child, mark: Child = None) -> Node:
    name = title if not isinstance(title, str) or title.strip() else Path(page.path).stem
    return el(
        "li", mark, el("div.about", el("h3", el("a", name, href=page.link)), more), _share(page.link, name)
    )


def _share(link: str, title: Text, caption: Text | None = None) -> Node:
    name = None if caption else WORDS("share.name", title=title)
    icon = el("svg", el("path", d=_QR_ICON), viewBox="0 0 20 20", aria_hidden="true")
    return el("button.share", icon, caption, data_link=link, data_title=title, aria_label=name, title=name)


def _dialog() -> Node:
    return el(
        "dialog",
        el("svg.code", el("path"), role="img", aria_label=WORDS("share.code"), shape_rendering="crispEdges"),
        el(
            "div.beside",
            el("h2", WORDS("share.code")),
            el("p.scan", WORDS("share.scan")),
            el("p.address"),
            el("p.local", WORDS("share.local"), hidden=True),
            el(
                "form",
                el("button.copy", WORDS("share.copy"), type="button", autofocus=True),
                el("button", WORDS("share.close")),
                method="dialog",
            ),
            el("p.copied", role="status", data_done=WORDS("share.copied"), data_failed=WORDS("share.failed")),
        ),
        aria_label=WORDS("share.code"),
    )
