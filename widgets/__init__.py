"""Live boards for Jupyter."""

from rules_engine.tables.players import Bot
from widgets.boards import Clack, Elios

__all__ = ["Bot", "Clack", "Elios"]
