"""About how many turns a hand will take. It steers searches and judges where they stop. It proves nothing."""

from rules_engine.analysis.packed import Hand, Node, Space, unpacked
from rules_engine.elios.pieces import side_of

# The turns that each thing in a hand is worth, for the player to move and for one who waits.
# They are rounded from a logistic regression on solved positions: see docs/solver.md.
WEIGHTS = {
    "joker": (-1.4, -1.3),
    "jokers alone": (1.0, 1.2),
    "needs a disc": (1.7, 1.7),
    "pair, fits": (1.4, 2.0),
    "pair, own bundles": (2.0, 2.3),
    "pair, own singles": (2.4, 2.8),
    "pair, their ray": (3.1, 3.4),
    "pair, their rays": (4.1, 4.4),
    "pair, too high": (2.0, 2.1),
    "ray with a joker": (1.4, 1.5),
    "single": (1.0, 1.3),
    "single, too high": (1.9, 1.9),
    "trio, fits": (1.9, 3.1),
    "trio, own bundles": (3.2, 4.9),
    "trio, own singles": (3.2, 4.5),
    "trio, their ray": (3.8, 4.5),
    "trio, their rays": (5.6, 6.4),
    "trio, too high": (1.9, 2.2),
    # These two are counted instead: a split and two placements, and a little more for the pair that is left.
    "pair, twins": (3.0, 3.6),
    "trio, twins": (4.4, 5.0),
}
_SIZES = {2: "pair", 3: "trio"}
_STATES = ("fits", "too high", "own singles", "own bundles", "their ray", "their rays", "twins")
_NAMES = {size: tuple(f"{name}, {state}" for state in _STATES) for size, name in _SIZES.items()}


def features(sun: int, hand: Hand) -> list[str]:
    """An uneven bundle is named by what could bring its columns level."""
    heights = unpacked(sun)
    discs, singles, columns = heights[-1], hand.singles, hand.columns
    found = ["single" if heights[column] < discs else "single, too high" for column in singles]
    found += ["joker"] * hand.jokers
    if max(unpacked(sun + hand.rays & hand.live)) > discs:
        found.append("needs a disc")
    for bundle in hand.bundles:
        if len(bundle) < 2:
            found.append("ray with a joker" if bundle else "jokers alone")
            continue
        top, state, gaps = max([heights[column] for column in bundle]), 0, 0
        for column in bundle:
            if gap := top - heights[column]:
                gaps += gap
                state = max(
                    state, 2 if gap <= singles.count(column) else 3 if gap < columns.count(column) else 4
                )
        if len(set(bundle)) < len(bundle):
            state = 6
        elif (state == 4 and gaps > 1) or (not gaps and top == discs):
            state += 1
        found.append(_NAMES[len(bundle)][state])
    return found


_AS_NUMBERS = {name: complex(*weights) for name, weights in WEIGHTS.items()}


class Pace:
    """A hand's two totals are kept as one complex number, which adds both at once and is half the size."""

    def __init__(self, space: Space, hero: int) -> None:
        self.known: dict[int, complex] = {}
        self._ours = side_of(space.players, hero)
        self._rivals = [side for side in space.sides if hero not in side]

    def lead(self, node: Node) -> float:
        """How many turns sooner than its nearest rival the hero's side may finish."""
        sun, hands, seat = node
        known, turns = self.known, []
        for hand in hands:
            if (both := known.get(key := sun & hand.live | hand.name)) is None:
                both = known[key] = sum([_AS_NUMBERS[name] for name in features(sun, hand)], 0j)
            turns.append(both.real if hand.seat == seat else both.imag)
        if len(hands) == 2:
            return turns[self._rivals[0][0]] - turns[self._ours[0]]
        if len(hands) == 3:
            return min([turns[rival] for (rival,) in self._rivals]) - turns[self._ours[0]]
        ours = self._ours[0]
        return _of_team(turns[1 - ours], turns[3 - ours]) - _of_team(turns[ours], turns[ours + 2])


def _of_team(one: float, other: float) -> float:
    """A team waits for its slower member."""
    return (one + other + 2 * (one if one > other else other)) / 4
