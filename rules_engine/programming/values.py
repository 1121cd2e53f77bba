"""Lists, pairs and words that stand for pieces, and the engine's verdict on them."""

from collections.abc import Mapping, Sequence
from types import SimpleNamespace
from typing import Any

from rules_engine import clack, elios
from rules_engine.clack.pieces import checked_disc
from rules_engine.elios.pieces import RAYS, in_order
from rules_engine.inputs import one_of

JOKER = "joker"
COLOURS = ("red", "orange", "yellow", "lime", "green", "cyan", "blue", "violet")
LETTERS = dict(zip((*COLOURS, JOKER), RAYS, strict=True))

Pair = tuple[str, str]


def simple_sun(heights: Sequence[int], discs: int) -> SimpleNamespace:
    return SimpleNamespace(discs=discs, heights=dict(zip(COLOURS, heights, strict=True)))


def read_clack(disc: Any, roll: Any) -> tuple[list[Pair], Pair]:
    """A copy of what a pupil passed, with each word checked."""
    marks = [(one_of(c, "a colour", clack.COLOURS), one_of(s, "a symbol", clack.SYMBOLS)) for c, s in disc]
    rolled = clack.Roll(*roll)
    return marks, (rolled.colour, rolled.symbol)


def read_elios(group: Any, sun: Any) -> tuple[list[str], SimpleNamespace]:
    for colour in sun.heights:
        one_of(colour, "a column", COLOURS)
    heights = [sun.heights[colour] for colour in COLOURS]
    return [one_of(ray, "a ray", LETTERS) for ray in group], simple_sun(heights, sun.discs)


def matches(disc: Sequence[Pair], roll: Pair) -> bool:
    return clack.Roll(*roll).matches(checked_disc(disc))


def position_of(group: Sequence[str], sun: SimpleNamespace) -> elios.Sun:
    """Seat 0 holds the group. Seat 1 holds one spare ray, or the game would be over."""
    heights: Mapping[str, int] = sun.heights
    rays = in_order("".join(LETTERS[ray] for ray in group))
    spare = min(COLOURS, key=lambda colour: heights[colour] + group.count(colour))
    return elios.Sun(tuple(heights[colour] for colour in COLOURS), sun.discs, ((rays,), (LETTERS[spare],)), 0)


def can_place(group: Sequence[str], sun: SimpleNamespace) -> bool:
    return any(isinstance(move, elios.Place) for move in position_of(group, sun).legal_moves())


def is_possible(group: Sequence[str], sun: SimpleNamespace) -> bool:
    try:
        position_of(group, sun)
    except ValueError:
        return False
    return True
