"""Lists, pairs and words that stand for pieces, and the engine's verdict on them."""

from collections.abc import Mapping, Sequence
from types import SimpleNamespace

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


def matches(disc: Sequence[Pair], roll: Pair) -> bool:
    return clack.Roll(*roll).matches(checked_disc(disc))


def position_of(group: Sequence[str], sun: SimpleNamespace) -> elios.Sun:
    """Seat 0 holds the group. Seat 1 holds one spare ray, or the game would be over."""
    heights: Mapping[str, int] = sun.heights
    rays = in_order("".join(LETTERS[one_of(ray, "a ray", LETTERS)] for ray in group))
    spare = min(COLOURS, key=lambda colour: heights[colour] + group.count(colour))
    return elios.Sun(tuple(heights[colour] for colour in COLOURS), sun.discs, ((rays,), (LETTERS[spare],)), 0)


def can_place(group: Sequence[str], sun: SimpleNamespace) -> bool:
    return any(isinstance(move, elios.Place) for move in position_of(group, sun).legal_moves())
