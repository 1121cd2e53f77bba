"""Computer players."""

from rules_engine.bots.elios_bots import EliosBot, elios_bot

__all__ = ["EliosBot", "elios_bot"]
