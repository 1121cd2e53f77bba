"""The set-up screen as data: the players, then one row of choices for each option."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Generic, Protocol, Self, TypeVar

from rules_engine.locale import Words
from rules_engine.tables.card import Json
from rules_engine.tables.intents import Intent
from rules_engine.tables.players import LONGEST_NAME, Bot, Player, tidy_name

State = TypeVar("State", covariant=True)


@dataclass(frozen=True, slots=True)
class Option:
    """An `instant` option applies at once, and leaves the game as it is."""

    key: str
    label: str
    value: str
    choices: Mapping[str, str]
    instant: bool = False

    def view(self) -> Json:
        return {**asdict(self), "choices": list(self.choices.items())}


def numbers(lowest: int, highest: int) -> dict[str, str]:
    return {str(number): str(number) for number in range(lowest, highest + 1)}


def on_off(key: str, label: str, value: bool, say: Words, *, instant: bool = False) -> Option:
    return Option(key, label, "on" if value else "off", {"off": say("No"), "on": say("Yes")}, instant)


class Settings(Protocol, Generic[State]):
    """All that is needed to start a game, but for its seed."""

    @property
    def players(self) -> tuple[Player, ...]: ...

    @property
    def seats(self) -> range: ...

    def start(self, seed: int) -> State: ...

    def levels(self, say: Words) -> Mapping[str, str]: ...

    def options(self, say: Words) -> Sequence[Option]: ...

    def chosen(self, players: tuple[Player, ...], values: Mapping[str, str]) -> Self: ...


Chosen = TypeVar("Chosen", bound=Settings[Any])


def form(settings: Settings[object], preferences: Sequence[Option], say: Words) -> Json:
    return {
        "players": [
            {"name": player.name, "level": player.level}
            if isinstance(player, Bot)
            else {"name": player, "level": ""}
            for player in settings.players
        ],
        "seats": list(settings.seats),
        "longestName": LONGEST_NAME,
        "levels": [["", say("Person")], *settings.levels(say).items()],
        "options": [option.view() for option in (*preferences, *settings.options(say))],
    }


def read_form(settings: Chosen, intent: Intent, say: Words) -> Chosen:
    players: list[Player] = []
    for row in intent.parts("players", settings.seats):
        name = tidy_name(row.text("name")[:LONGEST_NAME])
        level = row.choice("level", ("", *settings.levels(say)))
        players.append(Bot(level, name=name) if level else name)
    values = {option.key: intent.choice(option.key, option.choices) for option in settings.options(say)}
    return settings.chosen(tuple(players), values)
