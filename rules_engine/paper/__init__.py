"""Pages to print, as one HTML file that needs nothing else. Private: users have a button and a command."""

from rules_engine.paper.cards import rule_cards, voting_cards
from rules_engine.paper.page import SIGNATURE, SIZES
from rules_engine.paper.sheets import LARGEST_SEED, MOST_PUPILS, USUAL_CLASS, worksheets

__all__ = [
    "LARGEST_SEED",
    "MOST_PUPILS",
    "SIGNATURE",
    "SIZES",
    "USUAL_CLASS",
    "rule_cards",
    "voting_cards",
    "worksheets",
]
