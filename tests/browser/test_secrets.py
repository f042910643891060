"""Two runs that differ only in a hidden bid must look the same from everywhere in the browser."""

import json
import re

from tests.browser.table import Table

RIVAL = """
def rival(view, moves):
    return pathlib.Path("bid").read_text() if view.phase == "bid" else moves[0]
"""
CELLS = [
    "import pathlib, sheepwidgets as sw\nsw.play('volle-wolle', ['Team A', 'Team B'], seed=1)",
    RIVAL + "sw.play('volle-wolle', [rival, 'Team B'], seed=1).play()",
]
STATE = """
import ipywidgets, json
print(json.dumps([one["state"] for one in ipywidgets.Widget.get_manager_state()["state"].values()]))
"""
# As a page does that has loaded late. Here both runs do it, whatever the machine's speed.
ASK_AGAIN = "for table in Out[1], Out[2]: table._feed.receive({'id': 'look', 'act': 'look', 'value': ''})"
_IDS = re.compile(r"[0-9a-f]{32}|[0-9a-f-]{36}")


def without_ids(data):
    return _IDS.sub("id", json.dumps(data))


def published(frames):
    """The content of all that the kernel published, but for its being busy or idle."""
    for frame in frames:
        rest, parts = frame.partition("iopub")[2], []
        while rest.startswith("{") and len(parts) < 4:
            part, end = json.JSONDecoder().raw_decode(rest)
            rest, parts = rest[end:], [*parts, part]
        if parts and parts[0]["msg_type"] not in ("status", "iopub_welcome"):
            yield parts[2:], rest


def messages(frames):
    """All that was told, each thing once. Timing decides what is rehearsed, and what is asked for twice."""
    said = [(parts[-1].get("data", {}), parts, rest) for parts, rest in published(frames)]
    contents = [data.get("content", {}) for data, _, _ in said]
    shown = [None, *(news["frame"].get("scene") for news in contents if "frame" in news)]
    told = set()
    for news, (data, *whole) in zip(contents, said, strict=True):
        if set(news) - {"rehearsed"} == {"answers"} and news.get("rehearsed") in shown:
            continue  # a rehearsal that came true tells nothing more
        for numbering in "answers", "serial", "since":
            news.pop(numbering, None)
        traits = data.pop("state", {})
        told |= set(map(without_ids, [whole, *traits.items()]))
    return told


def traces(nb, tables):
    nb.page.mouse.move(0, 0)  # a resting pointer would open a tip, sooner or later
    saved = nb.save()
    widgets = saved["metadata"]["widgets"]["application/vnd.jupyter.widget-state+json"]["state"]
    return {
        "page": [table.find(".scene").inner_html() for table in tables],
        "messages": messages(nb.frames),
        "state": without_ids(json.loads(nb.run(STATE))),
        "file": [without_ids(saved["cells"]), *sorted(map(without_ids, widgets.values()))],
    }


def before_and_after_the_last_bid(notebook, secret):
    nb = notebook(CELLS, run=False, save_widget_state=True)
    (nb.folder / "bid").write_text(secret)
    nb.frames.clear()
    nb.run_all()
    nb.run(ASK_AGAIN)
    people, against_bot = tables = [Table(nb.output(cell)) for cell in range(2)]
    people.click(people.act("lift"))
    people.play(secret)
    people.click(people.act("lift"))
    before = traces(nb, tables)
    nb.frames.clear()
    people.play("bid 20")
    against_bot.play("bid 20")
    after = traces(nb, tables)
    nb.put_away()
    return before, after


def test_a_hidden_bid_leaves_no_trace(notebook):
    low, low_shown = before_and_after_the_last_bid(notebook, "bid 17")
    high, high_shown = before_and_after_the_last_bid(notebook, "bid 23")
    for place in low:
        assert low[place] == high[place], f"The hidden bid shows in the {place}."
    for place in "page", "messages":
        assert low_shown[place] != high_shown[place], f"This test cannot see a bid in the {place}."
    for place in "state", "file":
        assert low_shown[place] == high_shown[place], f"What was played shows in the {place}."
