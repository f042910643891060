"""The count of a vote: each choice with its votes, its exact odds and the judge's opinion."""

from fractions import Fraction
from typing import TYPE_CHECKING

from sheepwidgets.analysis.records import stands_out
from sheepwidgets.room.games.whole_class.common import WORDS, meter
from sheepwidgets.room.games.whole_class.poll import Poll
from sheepwidgets.room.games.whole_class.weighing import Weighed
from sheepwidgets.scene import Child, Node, el, icon
from sheepwidgets.words import Joined, Mean, Text

if TYPE_CHECKING:
    from sheepwidgets.room.games.whole_class.vote_screens import VoteScreen


def count_scene(screen: "VoteScreen", poll: Poll) -> Node:
    vote, tally, leaders = screen.vote, poll.tally, poll.leaders
    winner, weighed = poll.winner(screen.setup.seed), vote.weighed or []

    def card(each: Weighed) -> Node:
        votes, is_winner, is_own = tally[each.move], each.move == winner, each.move == screen.own_vote
        return el(
            "li.choice" + ".winner" * is_winner + ".own" * is_own + ".unvoted" * (not votes),
            each.sketch and el("div.sketch", each.sketch),
            el(
                "div.stack.tight",
                el(
                    "div.row",
                    is_winner and icon("icon-trophy", aria_label=WORDS("count.winner")),
                    el("b", each.choice.name),
                    is_own and el("span.mine", WORDS("count.yours")),
                    el(
                        "span.share",
                        meter(votes, tally[winner]),
                        el("b.votes", WORDS("count.votes", n=votes)),
                    ),
                ),
                bool(each.choice.facts) and el("p", Joined(each.choice.facts)),
                _opinion(each),
                not is_winner and each.move in leaders and screen.beside_a_leader(each.move),
            ),
            key=each.move,
        )

    key = "count.tie" if len(leaders) > 1 else "count.chosen"
    outcome = WORDS(key, move=vote.name_of(winner), n=tally[winner], of=len(poll.votes), tied=len(leaders))
    left_out = len(tally.keys() - {each.move for each in weighed})
    has_figures = any(each.choice.facts or each.verdict for each in weighed)
    notes = [
        vote.weighed is None and WORDS("count.working"),
        vote.fault and WORDS("count.fault", error=vote.fault),
        bool(weighed and left_out) and WORDS("count.left_out", n=left_out),
        bool(weighed) and WORDS("count.key" if has_figures else "count.no_odds"),
    ]
    return el(
        "section.table.count-of-votes",
        screen.header(None, screen.notations()),
        el("div.banner", el("p.status.prompt", outcome, role="status"), el("div.row", screen.buttons())),
        screen.notices(),
        el("ol", map(card, weighed), key="choices"),
        [el("p.small.progress", note) for note in notes if note],
        data_state="over",
    )


def _opinion(weighed: Weighed) -> Child:
    if (verdict := weighed.verdict) is None:
        return None
    if verdict.exact and verdict.cards is not None:
        is_worse = verdict.cards > 0
        said = WORDS("judge.fewer_cards", cards=Mean(verdict.cards, places=3))
        return _said("exact", said if is_worse else WORDS("judge.most_cards"), is_worse=is_worse)
    if not stands_out(verdict.cost, 0, weighed.unit):
        return _said("estimate", WORDS("judge.good"), is_worse=False)
    scale, places = {"win chance": (100, 0), "points": (1, 1)}.get(weighed.unit, (1, 2))
    cost, error = (Mean(Fraction(n) * scale, "decimal", places) for n in (verdict.cost, verdict.error))
    gap = WORDS(f"judge.{weighed.unit.replace(' ', '_')}", cost=cost, error=error)
    is_worse = stands_out(verdict.cost, verdict.error, weighed.unit)
    return _said("estimate", WORDS("judge.worse" if is_worse else "judge.close", gap=gap), is_worse=is_worse)


def _said(kind: str, said: Text, *, is_worse: bool) -> Node:
    return el("p.small." + ("worse" if is_worse else "sound"), el("b", WORDS(f"judge.{kind}")), " ", said)
