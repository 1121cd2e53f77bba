"""Elios packed for searching. This says the rules again, and a property test ties it to the engine.

A sun is one integer: a lane of 32 bits for each column's height, then a lane for the discs.
Each hand exists once, and remembers the hands that it can become.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from itertools import combinations, count
from struct import Struct

from rules_engine.elios import Sun
from rules_engine.elios.moves import splits_of
from rules_engine.elios.pieces import COLOURS, DISCS, JOKER, sides

COLUMNS = range(len(COLOURS))
_LANE = 32
DISCS_SHIFT = _LANE * len(COLOURS)
_ONE_DISC = 1 << DISCS_SHIFT
_COUNT = 15
# In a key, a column's lane also holds each seat's single rays, and its colour if a group needs that.
_SINGLES_SHIFT, _SINGLES_BITS, _COLOUR_SHIFT = 4, 3, 16
# A key's other lanes are tagged, so that sorting leaves them last and in order.
_TAG_SHIFT, _SPARE_BITS = 28, 6
MOST_SIGNATURES = 1 << _TAG_SHIFT - _SPARE_BITS
_SUN = Struct("<9I")


def lanes(columns: Iterable[int], value: int = 1) -> int:
    return sum([value << _LANE * column for column in columns])


def bits(columns: Iterable[int]) -> int:
    return sum({1 << column for column in columns})


def unpacked(sun: int) -> tuple[int, ...]:
    """The heights, then the discs."""
    return _SUN.unpack(sun.to_bytes(_SUN.size, "little"))


@cache
def columns_of(group: str) -> tuple[int, ...]:
    return tuple(COLOURS.index(ray) for ray in group if ray != JOKER)


class _Landings(dict[int, tuple[int, ...]]):
    """For a set of equally high columns, given as bits: each way that one group can raise the sun."""

    def __init__(self, group: str) -> None:
        self._coloured, self._jokers = columns_of(group), group.count(JOKER)

    def __missing__(self, level: int) -> tuple[int, ...]:
        coloured, columns = self._coloured, [column for column in COLUMNS if level >> column & 1]
        free = [column for column in columns if column not in coloured]
        fits = len(columns) - len(free) == len(coloured)
        self[level] = tuple(lanes(coloured + onto) for onto in combinations(free, self._jokers) if fits)
        return self[level]


_landings = cache(_Landings)


@cache
def fewest_turns(group: str) -> int:
    """Each twin must be split off (E8), which is one turn, and then placed, which is another."""
    return 2 * max(map(group.count, COLOURS)) - 1 if group.strip(JOKER) else 1


class _Lanes(dict[int, int]):
    """For a set of columns: the mask that keeps their heights, and the discs."""

    def __missing__(self, columns: int) -> int:
        self[columns] = lanes([*(c for c in COLUMNS if columns >> c & 1), len(COLOURS)], _COUNT)
        return self[columns]


_KEEPING = _Lanes()
_EVERY_COLUMN = bits(COLUMNS)
_NAMED_COLUMNS = sum(lanes([column], column + 1 << _COLOUR_SHIFT) for column in COLUMNS)


class Hand:
    """A bundle is any group but one coloured ray. `bundles` has the columns of their coloured rays."""

    __slots__ = (
        *("bundled", "bundles", "colours", "columns", "fewest", "groups", "jokers", "live"),
        *("marks", "most", "name", "needs", "rays", "seat", "signature", "singles", "steps"),
    )

    def __init__(self, groups: tuple[str, ...], seat: int, number: int, signatures: dict[str, int]) -> None:
        held = "".join(groups)
        bundles = [group for group in groups if len(group) > 1 or group == JOKER]
        self.groups, self.seat, self.jokers = groups, seat, held.count(JOKER)
        self.columns = tuple([column for group in groups for column in columns_of(group)])
        self.singles = tuple([column for group in groups if len(group) == 1 for column in columns_of(group)])
        self.bundles = tuple(map(columns_of, bundles))
        self.signature = signatures.setdefault(",".join(bundles), len(signatures))
        self.rays, self.colours = lanes(self.columns), bits(self.columns)
        self.bundled = bits([column for bundle in self.bundles for column in bundle])
        self.fewest, self.most = sum(map(fewest_turns, groups)), 2 * len(held) - len(groups)
        self.live = _KEEPING[self.colours]
        self.needs = _KEEPING[self.bundled] % _ONE_DISC
        self.name = number << DISCS_SHIFT + _LANE
        self.marks: dict[int, int] = {}
        self.steps: tuple[list[tuple[_Landings, Hand]], list[Hand]] | None = None

    def mark(self, matter: int) -> int:
        """This hand's share of a key, given the columns that matter."""
        telling = [column for column in self.singles if matter >> column & 1]
        rest = self.signature << _SPARE_BITS | len(self.singles) - len(telling)
        self.marks[matter] = (
            lanes(telling, 1 << _SINGLES_SHIFT + _SINGLES_BITS * self.seat)
            | _KEEPING[self.bundled] << _COLOUR_SHIFT & _NAMED_COLUMNS
            | (self.seat + 2 << _TAG_SHIFT | rest) << DISCS_SHIFT + _LANE * (1 + self.seat)
        )
        return self.marks[matter]


class _Cramped(dict[int, int]):
    """For a sun with every ray added: the columns that would stand above the top disc."""

    def __missing__(self, finished: int) -> int:
        *heights, discs = unpacked(finished)
        self[finished] = bits(column for column in COLUMNS if heights[column] > discs)
        return self[finished]


Hands = tuple[Hand, ...]
Node = tuple[int, Hands, int]


def move_name(node: Node, child: Node) -> int:
    """The same for one move from one hand, as long as the mover's partner has as much left to do."""
    sun, hands, seat = node
    move = (hands[seat].name << _LANE) + child[1][seat].name + child[0] - sun
    return move << _SPARE_BITS | hands[seat - 2].most


class Space:
    """The positions of games with one number of players."""

    def __init__(self, players: int) -> None:
        self.players, self.sides = players, sides(players)
        self.hands: dict[tuple[int, tuple[str, ...]], Hand] = {}
        self._numbers = count()
        self.signatures: dict[str, int] = {}
        self._cramped = _Cramped()
        self.levels: dict[int, tuple[int, ...]] = {}
        self._key = Struct(f"<{len(COLOURS) + 1 + players}I")
        self._seats = [lanes([len(COLOURS)], 1 << _TAG_SHIFT | seat << 4) for seat in range(players)]

    def node(self, sun: Sun) -> Node:
        """The opening (E5) is not kept: a search takes its first moves from the engine."""
        packed = sum(lanes([lane], value) for lane, value in enumerate((*sun.heights, sun.discs)))
        return packed, tuple(self._hand(seat, hand) for seat, hand in enumerate(sun.hands)), sun.seat

    def forget(self) -> None:
        """Free what can be worked out again. Keys, and the hands in use, stay good."""
        for hand in self.hands.values():
            hand.steps = None
        for remembered in (self.hands, self.levels, self._cramped):
            remembered.clear()

    def _hand(self, seat: int, groups: Iterable[str]) -> Hand:
        groups = tuple(sorted(groups))
        if (hand := self.hands.get((seat, groups))) is None:
            hand = self.hands[seat, groups] = Hand(groups, seat, next(self._numbers), self.signatures)
        return hand

    def _steps(self, hand: Hand, seat: int) -> tuple[list[tuple[_Landings, Hand]], list[Hand]]:
        placings, splits = [], []
        for group in dict.fromkeys(hand.groups):
            others = list(hand.groups)
            others.remove(group)
            placings.append((_landings(group), self._hand(seat, others)))
            splits += [self._hand(seat, [*others, way.first, way.second]) for way in splits_of(group)]
        hand.steps = placings, splits
        return hand.steps

    def _levels(self, sun: int) -> tuple[int, ...]:
        """The sets of equally high columns that have room (E8, E9)."""
        *heights, discs = unpacked(sun)
        found = dict.fromkeys(heights, 0)
        for column, height in enumerate(heights):
            found[height] |= 1 << column
        self.levels[sun] = tuple(level for height, level in found.items() if height < discs)
        return self.levels[sun]

    def turns(self, sun: int, hand: Hand, seat: int) -> list[tuple[int, Hand]]:
        """The sun and the mover's hand after each legal move: placements, then a disc, then splits."""
        placings, splits = hand.steps or self._steps(hand, seat)
        levels = self.levels.get(sun) or self._levels(sun)
        found = [(sun + rise, rest) for ways, rest in placings for level in levels for rise in ways[level]]
        if sun >> DISCS_SHIFT < DISCS:
            found.append((sun + _ONE_DISC, hand))
        found += [(sun, split) for split in splits]
        return found

    def children(self, sun: int, hands: Hands, seat: int) -> list[Node]:
        following = (seat + 1) % self.players
        while not hands[following].groups:
            following = (following + 1) % self.players
        before, after = hands[:seat], hands[seat + 1 :]
        return [
            (then, (*before, hand, *after), following) for then, hand in self.turns(sun, hands[seat], seat)
        ]

    def key(self, sun: int, hands: Hands, seat: int) -> bytes:
        """Positions with equal keys are the same game.

        No rule names a colour, so columns are sorted. With no joker left, a column matters only if a bundle
        needs it or it lacks room: a single ray on any other is just a spare turn.
        """
        finished, matter, jokers = sun, 0, 0
        for hand in hands:
            finished += hand.rays
            matter |= hand.bundled
            jokers |= hand.jokers
        matter = _EVERY_COLUMN if jokers else matter | self._cramped[finished]
        marks = sun & _KEEPING[matter] | self._seats[seat]
        for hand in hands:
            marks |= hand.marks.get(matter) or hand.mark(matter)
        layout = self._key
        return layout.pack(*sorted(layout.unpack(marks.to_bytes(layout.size, "little"))))
