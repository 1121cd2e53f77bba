"""Elios players. A choice depends only on the seed and the position, so undo and replay are safe."""

from dataclasses import dataclass

from rules_engine.analysis.estimate import worth
from rules_engine.chance import Chance, checked_seed
from rules_engine.elios import AddDisc, Deal, Group, Move, Place, Sun
from rules_engine.elios.dealing import tidy_groups
from rules_engine.inputs import one_of, shown

# The sizes that each level gives its groups, in turn.
_GROUP_SIZES = {"beginner": (2, 1, 3, 1), "casual": (3, 2, 2)}
LEVELS = tuple(_GROUP_SIZES)


@dataclass(frozen=True, slots=True)
class EliosBot:
    """Made by `elios_bot`."""

    level: str
    seed: int

    def choose(self, state: Sun | Deal) -> Move:
        """A legal move. In a deal, it is a grouping for the first seat that is waiting."""
        if isinstance(state, Deal):
            return grouping(self, state, state.waiting[0])
        if not isinstance(state, Sun):
            raise ValueError(f"a bot needs an Elios position, not {shown(state)}")
        if state.winners:
            raise ValueError("the game is over, so there is no move to choose")
        chance = Chance(self.seed, str(state))
        if self.level == "beginner":
            return _first_idea(state, chance)
        return max(state.legal_moves(), key=lambda move: worth(state, move) + chance.between(0, 0.2))


def elios_bot(level: str, *, seed: int = 0, seconds: float | None = None) -> EliosBot:
    """`seconds` caps the thinking time. These levels do a small fixed amount of work, and never need it."""
    if seconds is not None and (
        isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0
    ):
        raise ValueError(f"seconds must be a number above 0, not {shown(seconds)}")
    return EliosBot(one_of(level, "an Elios bot's level", LEVELS), checked_seed(seed))


def grouping(bot: EliosBot, deal: Deal, seat: int) -> Group:
    rays = deal.rays[seat]
    return Group(seat, tidy_groups(rays, Chance(bot.seed, rays), _GROUP_SIZES[bot.level]))


def _first_idea(sun: Sun, chance: Chance) -> Move:
    """Like a child: place whatever fits, else mostly add a disc, with no thought of the next player."""
    moves = sun.legal_moves()
    if placements := [move for move in moves if isinstance(move, Place)]:
        return chance.pick(placements)
    at_the_limit = max(sun.heights) == sun.discs
    if AddDisc() in moves and chance.happens(0.8 if at_the_limit else 0.1):
        return AddDisc()
    return chance.pick([move for move in moves if move != AddDisc()] or moves)
