"""Games that the page downloads and uploads."""

from datetime import date

from sheepwidgets.core import saving
from sheepwidgets.core.errors import quoted
from sheepwidgets.core.files import decode
from sheepwidgets.core.match import Match
from sheepwidgets.core.setup import Setup
from sheepwidgets.scene.screen import Reply, download
from sheepwidgets.table.autosave import opened


def saved_game(match: Match) -> Reply:
    return download(f"{match.game}-{date.today()}.json", match._as_text())


def opened_game(name: str, data: bytes, at_hand: Setup) -> Match:
    name = quoted(name).strip("'")
    return opened(decode(data, name, saving.MOST_BYTES), name, at_hand)
