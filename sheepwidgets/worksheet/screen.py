"""Worksheets in a notebook: the first sheet, and buttons that download them all and their key."""

from sheepwidgets.scene import Art, Node, act_button, el
from sheepwidgets.scene.art import icons
from sheepwidgets.scene.messages import Message, Reply, download
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Text
from sheepwidgets.worksheet.question import WORDS
from sheepwidgets.worksheet.sheets import Worksheets

_LONGEST_STEM = 60


class WorksheetsScreen(Screen):
    def __init__(self, sheets: Worksheets) -> None:
        super().__init__(Preferences(sheets.voice.lang, sheets.voice.notation))
        self.sheets = sheets
        own = icons() + Art.read(WORDS.package, "style.css")
        self._art = own + Art(sheets.symbols(1))

    def title(self) -> Text:
        return WORDS("screen.title")

    def own_art(self) -> Art:
        return self._art

    def scene(self) -> Node:
        buttons = [act_button(act, "", WORDS(f"screen.{act}"), look="action") for act in ("sheets", "key")]
        advice = self.sheets.advice()
        return el(
            "section.table.bench",
            self.header(None),
            self.notices(),
            el("p", el("b", self.sheets.summary()), advice and [" ", advice], role="status"),
            el("div.row.live", buttons),
            el("p.live", WORDS("screen.how")),
            el(
                "div.preview",
                self.sheets.scenes(1),
                tabindex=0,
                role="group",
                aria_label=WORDS("screen.first"),
            ),
            aria_label=self.title(),
        )

    def do_sheets(self, message: Message) -> Reply:
        return download(f"{self._stem()}.html", self.sheets.html)

    def do_key(self, message: Message) -> Reply:
        return download(f"{self.sheets.key_name(self._stem())}.html", self.sheets.key_html)

    def _stem(self) -> str:
        words = "".join(letter if letter.isalnum() else " " for letter in self.sheets.title.lower()).split()
        return "-".join(words)[:_LONGEST_STEM] or self.sheets.voice.say(WORDS("screen.file"))
