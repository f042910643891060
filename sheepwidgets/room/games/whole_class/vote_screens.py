"""The class's seat on the projector, on a phone and on the teacher's page."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from sheepwidgets.core.history import Position
from sheepwidgets.core.setup import Setup
from sheepwidgets.present.sight import Sight, choose, sight_of
from sheepwidgets.room.games.whole_class.common import WORDS, meter, styles
from sheepwidgets.room.games.whole_class.count import count_scene
from sheepwidgets.scene import Art, Child, Node, act_button, el, icon
from sheepwidgets.scene.fittings import Notice
from sheepwidgets.scene.messages import Message, when_fresh
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.screens.frame import framed, log_of
from sheepwidgets.words import Joined, Text, Voice

if TYPE_CHECKING:
    from sheepwidgets.room.games.whole_class.vote import Vote

_LOG_LENGTH = 12


class VoteScreen(Screen):
    """The projector's, which can only be looked at. No sight here has odds: they come with the count."""

    def __init__(self, vote: "Vote", viewer: str | None) -> None:
        super().__init__(Preferences(vote.classroom.lang))
        self.vote, self.viewer = vote, viewer
        self.chosen: dict[str, str] = {}
        self.revision = vote.shown.depth
        self._art = vote.presentation.art(self.preferences.lang) + styles()

    @property
    def shown(self) -> Position:
        return self.vote.shown

    @property
    def setup(self) -> Setup:
        return self.vote.live.match.setup

    @property
    def own_vote(self) -> str | None:
        return self.vote.poll.votes.get(self.viewer or "") if self.vote.poll else None

    def follow(self) -> None:
        self.revision, self.notice = self.shown.depth, None
        self.changed()

    def title(self) -> Text:
        return self.vote.presentation.presenter.title()

    def voice(self) -> Voice:
        """The class is "you"."""
        voice, seat = self.setup.voice(self.preferences.lang, self.preferences.notation), self.vote.seat
        return replace(voice, names=(*voice.names[:seat], None, *voice.names[seat + 1 :]), you=seat)

    def own_art(self) -> Art:
        return self._art

    def sight(self) -> Sight[Any]:
        moves = self.shown.moves(self.vote.seat) if self.vote.poll else ()
        return sight_of(self.shown, self.vote.seat, bots=self.setup.bots, moves=moves, chosen=self.chosen)

    def scene(self) -> Node:
        vote, presenter, log = self.vote, self.vote.presentation.presenter, self.vote.presentation.log
        if vote.poll and vote.poll.is_closed:
            return count_scene(self, vote.poll)
        sight = self.sight()
        prompt = WORDS("vote.forced") if vote.is_forced else presenter.prompt(sight)
        status = el(
            "div.status",
            el("p.happened", Joined(log.recap(self.shown, vote.seat))),
            el("p.prompt", WORDS("vote.out_of_turn") if vote.live.asking is not None else prompt),
            role="status",
            aria_atomic="true",
        )
        turns = zip(range(_LOG_LENGTH), log.turns(self.shown, vote.seat), strict=False)
        return framed(
            "voting",
            top=self.header(presenter.progress(sight)),
            above=[
                el("div.banner", status, key="banner"),
                el("div.row.poll", self.about_the_vote(), self.buttons(), key="poll"),
                self.notices(),
            ],
            board=presenter.board(sight),
            edge=log_of(log.line(turn) for _, turn in turns),
            aria_label=presenter.title(),
            data_state="over" if sight.to_move is None else "yours" if vote.poll else "waiting",
        )

    def about_the_vote(self) -> Child:
        if (poll := self.vote.poll) is None:
            return el("p", WORDS("vote.over" if self.shown.to_move is None else "vote.none"))
        voters = len(self.vote.classroom.present | poll.votes.keys())
        return [
            el("b.turnout", WORDS("vote.turnout", n=len(poll.votes), of=voters), role="status"),
            meter(len(poll.votes), voters),
        ]

    def buttons(self) -> Child:
        return None

    def beside_a_leader(self, move: str) -> Child:
        return None

    def do_choose(self, message: Message) -> None:
        choose(self.chosen, message)

    def do_move(self, message: Message) -> None:
        self.notice = Notice("hint", WORDS("vote.on_phones"))


class Ballot(VoteScreen):
    """A pupil's. Until the count, it tells nothing of the others' votes."""

    def frame(self) -> dict[str, Any]:
        if self.notice or self.chosen or self.drafts:
            return super().frame() | {"hinted": self.own_vote}
        key = self.own_vote, self.preferences.lang, self.preferences.notation
        if key not in self.vote.frames:
            self.vote.frames[key] = super().frame() | {"hinted": self.own_vote}
        return self.vote.frames[key]

    def about_the_vote(self) -> Child:
        if self.vote.poll is None:
            return super().about_the_vote()
        if self.own_vote is None:
            return el("p", WORDS("vote.tap"), role="status")
        said = el("b", WORDS("vote.yours", move=self.vote.name_of(self.own_vote)))
        return el("p.cast", icon("icon-check"), " ", said, " ", WORDS("vote.change"), role="status")

    @when_fresh
    def do_move(self, message: Message) -> None:
        self.notice = None
        self.vote.cast(self.viewer or "", message.value)


class TeachersVote(VoteScreen):
    def buttons(self) -> Child:
        vote, poll = self.vote, self.vote.poll
        if poll and poll.is_closed:
            winner = poll.winner(self.setup.seed)
            return [
                act_button("reopen", "", WORDS("count.reopen")),
                act_button("play", winner, icon("icon-play"), WORDS("count.play"), look="action"),
            ]
        is_cutting_in = vote.live.asking is not None
        cut_in = WORDS("vote.never_mind" if is_cutting_in else "vote.cut_in")
        waits = None if poll and poll.votes else "true"
        return [
            vote.may_cut_in and act_button("cut_in", "off" if is_cutting_in else "on", cut_in),
            poll is not None
            and act_button("close_vote", "", WORDS("vote.close"), look="action", aria_disabled=waits),
            vote.table.trouble and el("p.small", vote.table.trouble),
            vote.table.unsaved and el("p.small", vote.table.unsaved),
        ]

    def beside_a_leader(self, move: str) -> Child:
        return act_button("play", move, WORDS("count.play_this"))

    @when_fresh
    def do_close_vote(self, message: Message) -> None:
        self.vote.close_poll()

    @when_fresh
    def do_reopen(self, message: Message) -> None:
        self.vote.reopen()

    @when_fresh
    def do_play(self, message: Message) -> None:
        self.vote.play(message.value)

    def do_cut_in(self, message: Message) -> None:
        self.vote.cut_in(is_on=message.is_on)
