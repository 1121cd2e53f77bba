"""Live boards and lessons for Jupyter."""

from rules_engine.tables.players import Bot
from widgets.boards import Clack, Elios, load
from widgets.own_discs import OwnDiscs
from widgets.results import Results
from widgets.teaching import EdgeCases, Editor, Explorer, Lesson, Puzzles

__all__ = [
    "Bot",
    "Clack",
    "EdgeCases",
    "Editor",
    "Elios",
    "Explorer",
    "Lesson",
    "OwnDiscs",
    "Puzzles",
    "Results",
    "load",
]
