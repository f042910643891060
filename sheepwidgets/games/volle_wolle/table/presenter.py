"""Volle Wolle at the table: what to do now, the rule that applies, and hints."""

from collections.abc import Hashable, Sequence
from fractions import Fraction

from sheepwidgets.games.volle_wolle.bots import seat_to_move
from sheepwidgets.games.volle_wolle.expected_cards import after_keeping
from sheepwidgets.games.volle_wolle.odds import attempts, bid_table, choice_odds
from sheepwidgets.games.volle_wolle.rolling import CARDS_WON, LAST_ROLL
from sheepwidgets.games.volle_wolle.strong import best_move, why_bid
from sheepwidgets.games.volle_wolle.table import reasons, story
from sheepwidgets.games.volle_wolle.table.board import board
from sheepwidgets.games.volle_wolle.table.chances import odds_panel
from sheepwidgets.games.volle_wolle.table.choices import choice
from sheepwidgets.games.volle_wolle.table.pieces import WORDS, bid_text, card_figure, card_name, contract
from sheepwidgets.games.volle_wolle.view import View
from sheepwidgets.present.lessons import Lessons
from sheepwidgets.present.presenter import Choice, Comparison, Hint, Presenter
from sheepwidgets.present.sight import SeenEvent, Sight
from sheepwidgets.probability import P, Variable
from sheepwidgets.probability.labels import Look
from sheepwidgets.scene import Art, Child, Node
from sheepwidgets.scene.screen import Preferences, Screen
from sheepwidgets.words import Joined, Mean, Probability, Text, Who

_PAUSES = {"deal": 0.22, "bid": 0.45, "roll": 1.7, "keep": 0.8, "spend": 1.2, "concede": 1.4, "take": 1.0}


class VolleWollePresenter(Presenter[View]):
    def art(self) -> Art:
        return super().art() + Art.read(WORDS.package, "art.svg", "style.css")

    def progress(self, sight: Sight[View]) -> Text:
        return WORDS("board.round", n=sight.view.round, rounds=sight.view.rounds)

    def board(self, sight: Sight[View]) -> Node:
        return board(sight)

    def odds(self, sight: Sight[View]) -> Child:
        return odds_panel(sight.view)

    def tell(self, step: SeenEvent[View]) -> Sequence[Text]:
        return list(story.tell(step))

    def turn(self, view: View) -> Hashable:
        return view.round, view.acting, view.phase == "deal"

    def round(self, view: View) -> Hashable:
        return view.round

    def tell_alone(self, step: SeenEvent[View]) -> Text | None:
        (who, event), after = step.event, step.after
        if event.startswith("bid") and after.order and isinstance(who, int):
            return WORDS("told.bid", who=Who(who), bid=bid_text(after.players[who]))
        return WORDS("told.deal", card=card_name(after.offer[-1])) if event.startswith("deal") else None

    def likelihood(self, step: SeenEvent[View]) -> Text | None:
        before, total = step.before, step.after.total or 0
        if before.phase == "deal":
            name, pile = card_name(step.after.offer[-1]), len(before.pile)
            alike = sum(card_name(card) == name for card in before.pile)
            chance = Probability(Fraction(alike, pile))
            return WORDS("told.deal_likelihood", card=name, n=alike, pile=pile, chance=chance)
        rolled = self.game.odds(before)["roll total"]
        assert isinstance(rolled, Variable)
        exactly, at_least = (Probability(P(event)) for event in (rolled == total, rolled >= total))
        return WORDS("told.likelihood", total=total, exactly=exactly, at_least=at_least)

    def remark(self, step: SeenEvent[View]) -> Text | None:
        return reasons.of_roll(step) if step.before.phase == "roll" else None

    def compare(self, played: SeenEvent[View], better: SeenEvent[View], moves: Sequence[str]) -> Comparison:
        return reasons.compare(played.before, played.event.what, better.event.what)

    def choice(self, step: SeenEvent[View]) -> Choice:
        return choice(step.before, step.event.what)

    def sketch(self, move: SeenEvent[View], other: SeenEvent[View]) -> Node | None:
        verb, _, what = move.event.what.partition(" ")
        return card_figure(reasons.on_offer(move.before, what), 0.8) if verb == "take" else None

    def secrets(self, view: View) -> Child:
        player = None if view.seat is None else view.players[view.seat]
        return contract(player) if player and player.has_bid and not view.order else None

    def pause(self, step: SeenEvent[View]) -> float:
        bids_shown = step.after.order and not step.before.order
        return 2 if bids_shown else _PAUSES[step.event.what.partition(" ")[0]]

    def prompt(self, sight: Sight[View]) -> Text:
        view = sight.view
        if view.phase == "over":
            return super().prompt(sight)
        seat = view.acting if view.acting is not None else view.to_move
        mood = "do" if sight.moves or sight.outcomes else "wait"
        who: Text = Who(seat) if isinstance(seat, int) else ""
        return WORDS(f"{mood}.{_moment(view, sight.moves)}", who=who, n=view.to_take)

    def rule(self, sight: Sight[View]) -> Text:
        return WORDS(f"rule.{_moment(sight.view, ())}")

    def name_question(self, view: View, words: Sequence[str], *, part: bool) -> Text | None:
        if words[-2:] == ["next", "roll"]:
            return WORDS("question.next_roll", need=attempts(view)[" ".join(words[:-2])][1])
        if words[-2] == "is":
            return WORDS("question.next_card_is", kind=WORDS(f"kind.{words[-1]}"))
        if words[0] in ("bid", "keep"):
            return WORDS(f"question.{words[0]}_{words[2]}", what=words[1])
        return WORDS("question." + "_".join(words))

    def look(self, view: View, words: Sequence[str], item: Hashable) -> Look | None:
        card = next((card for card in view.pile if card.name == item), None)
        return card and Look(card_name(card), card_figure(card, 0.44))

    def explain(self, view: View, why: str, preferences: Preferences) -> Screen | None:
        """A tree of the cards won would give the chance of one roll as itself."""
        from sheepwidgets.games.volle_wolle.table.later_rolls import LaterRollScreen

        for move, (loose, need) in attempts(view).items():
            for roll, cards in CARDS_WON.items():
                if why == f"{move} cards = {cards}" and cards < len(loose):
                    return LaterRollScreen(roll, loose, need, preferences)
        return None

    def lessons(self) -> Lessons:
        from sheepwidgets.games.volle_wolle.lessons import LESSONS

        return LESSONS

    def hint(self, view: View, moves: Sequence[str]) -> Hint:
        best = best_move(view, moves)
        verb, _, what = best.partition(" ")
        if verb == "take":
            return Hint(best, reasons.why_take(view, what))
        odds = (bid_table(view) if verb == "bid" else choice_odds(view))[best]
        success, mean = odds.success, odds.cards
        if verb == "keep" and len(view.offer) == 1:  # any success then wins that one card
            success = mean = after_keeping(view)[best]
        if verb == "spend" and not success:
            verb = "spend_to_14"
        chance, cards = Probability(success), Mean(mean, "decimal")
        said = [WORDS(f"hint.{verb}", what=what, chance=chance, cards=cards, n=4 - view.rolls)]
        if verb == "bid":
            said.append(WORDS(f"hint.bid_{why_bid(view, seat_to_move(view, moves), best)}"))
        if verb in ("keep", "concede") and any(
            move.startswith("spend") and each.success for move, each in choice_odds(view).items()
        ):
            said.append(WORDS("hint.save_chips"))
        return Hint(best, Joined(said))


def _moment(view: View, moves: Sequence[str]) -> str:
    """The step of the round, as the catalogue names it."""
    if view.phase == "take":
        return f"take_{view.taking}"
    if view.phase != "decide":
        return view.phase
    spend = "_or_spend" if any(move.startswith("spend") for move in moves) else ""
    return f"keep{spend}" if view.rolls < LAST_ROLL else f"concede{spend}"
