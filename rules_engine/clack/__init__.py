"""Clack!: spot and grab. The rules are numbered C1 to C11 in docs/rules.md."""

from rules_engine.clack.decks import read_deck
from rules_engine.clack.game import Game, new_game
from rules_engine.clack.moves import End, Grab, Move, Roll, parse_move
from rules_engine.clack.pieces import COLOURS, SYMBOLS, Deck, Disc, Mark
from rules_engine.clack.positions import position

__all__ = [
    "COLOURS",
    "SYMBOLS",
    "Deck",
    "Disc",
    "End",
    "Game",
    "Grab",
    "Mark",
    "Move",
    "Roll",
    "new_game",
    "parse_move",
    "position",
    "read_deck",
]
