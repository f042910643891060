"""Volle Wolle: bid on a dice total to win sheep. W1 to W22 are the rules of seeds/rules/volle-wolle.md."""

from sheepwidgets.games.volle_wolle.odds import BidOdds, bid_odds

__all__ = ["BidOdds", "bid_odds"]
