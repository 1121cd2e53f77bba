"""Elios: build the sun. The rules are numbered E1 to E13 in docs/rules.md."""

from rules_engine.elios.dealing import deal, new_game
from rules_engine.elios.grouping import Deal
from rules_engine.elios.moves import AddDisc, Group, Move, Place, Split
from rules_engine.elios.notation import parse_move
from rules_engine.elios.pieces import COLOURS
from rules_engine.elios.sun import Sun, parse

__all__ = [
    "COLOURS",
    "AddDisc",
    "Deal",
    "Group",
    "Move",
    "Place",
    "Split",
    "Sun",
    "deal",
    "new_game",
    "parse",
    "parse_move",
]
