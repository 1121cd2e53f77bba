"""Judging positions. Nothing here is public yet: it holds the estimate behind the bots and the hints."""

__all__: list[str] = []
