"""Who sits at a table."""

from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass

from rules_engine.bots.clack_bots import REFLEXES
from rules_engine.inputs import one_of, shown, whole_number
from rules_engine.locale import Words

LONGEST_NAME = 24


def tidy_name(name: str) -> str:
    """One line of text that can be sent to a page: no controls, and no half of a surrogate pair."""
    return " ".join("".join(c if c.isprintable() or c == "\u200d" else " " for c in name).split())


def _checked_name(name: object) -> str:
    if not isinstance(name, str):
        raise ValueError(f"a player is a name or a Bot, not {shown(name)}")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"a name has at most {LONGEST_NAME} characters: {shown(name)}")
    return tidy_name(name)


@dataclass(frozen=True, slots=True)
class Bot:
    """A computer player, for the `players` of a board."""

    level: str = "casual"
    _: KW_ONLY
    name: str = ""

    def __post_init__(self) -> None:
        one_of(self.level, "a bot's level", REFLEXES)
        object.__setattr__(self, "name", _checked_name(self.name))


# A person is their name. An empty name is filled in by `names_of`, in the board's language.
Player = str | Bot


def checked_players(players: object, counts: range, levels: Collection[str]) -> tuple[Player, ...]:
    if not isinstance(players, list | tuple):
        if not isinstance(players, int):
            raise ValueError(f"players must be a list of names and bots, or a number, not {shown(players)}")
        return ("",) * whole_number(players, "players", counts[0], counts[-1])
    whole_number(len(players), "the number of players", counts[0], counts[-1])
    for player in players:
        if isinstance(player, Bot):
            one_of(player.level, "in this game, a bot's level", levels)
    return tuple(player if isinstance(player, Bot) else _checked_name(player) for player in players)


def names_of(players: Sequence[Player], say: Words) -> tuple[str, ...]:
    """Namesakes are numbered from 1."""
    names = [
        (player.name or say("Robot"))
        if isinstance(player, Bot)
        else (player or say("Player {number}", number=seat + 1))
        for seat, player in enumerate(players)
    ]
    return tuple(
        f"{name} {names[: seat + 1].count(name)}" if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    )
