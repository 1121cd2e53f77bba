"""The one message card, and the buttons that go with a moment of play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from rules_engine.locale import Words

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Card:
    """`pictures` name art in the kit. `pointing` tells the view which pieces to point at, and how."""

    title: str
    lines: tuple[str, ...] = ()
    tone: Literal["plain", "good", "bad", "special", "guess"] = "plain"
    rules: tuple[str, ...] = ()
    ours: bool = False
    advice: str = ""
    pictures: tuple[str, ...] = ()
    # The pictures recall the last move, so they go with the text, not with the next player in the title.
    recalls: bool = False
    pointing: Mapping[int, str] = field(default_factory=dict)
    # In Elios: "right" or "wrong", for a seat's group.
    marks: Mapping[tuple[int, str], str] = field(default_factory=dict)

    def view(self, say: Words) -> Json:
        source = []
        if self.rules:
            source.append(
                say.plural("rule {rules}", "rules {rules}", len(self.rules), rules=", ".join(self.rules))
            )
        if self.ours:
            source.append(say("our ruling"))
        return {
            "title": self.title,
            "text": " ".join(self.lines),
            "tone": self.tone,
            "source": " · ".join(source),
            "advice": self.advice,
            "pictures": self.pictures,
            "recalls": self.recalls,
        }


def not_understood(say: Words) -> Card:
    return Card(say("That was not understood"), (say("The game has not changed."),), "bad")


def went_wrong(error: Exception, say: Words) -> Card:
    lines = (say("The game is kept as it is shown."), f"{type(error).__name__}: {str(error)[:120]}")
    return Card(say("Something went wrong"), lines, "bad")


def button(action: str, label: str, *, main: bool = False, enabled: bool = True, **details: Any) -> Json:
    """Pressing it sends the intent `action`. Its icon has the same name, unless it is given `pictures`."""
    return {"action": action, "label": label, "main": main, "enabled": enabled, **details}
