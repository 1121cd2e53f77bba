"""Games that counting decides: one side is sure to finish before any other possibly can.

No hand goes faster than its `fewest` turns. None need go slower than this plan, which nobody can upset:
add your own discs, split everything, and place ray by ray, jokers last.

Seats keep their order when one is skipped, so with more than two players each turn has a known time:
the number of players times the turn's number, plus the seat's place after the mover.
"""

from functools import lru_cache

from rules_engine.analysis.packed import COLUMNS, Hand, Hands, unpacked

Sides = tuple[tuple[int, ...], ...]
Bundles = tuple[tuple[int, ...], ...]
# A team's member: its place after the mover, and when its plan ends without its discs, then with them.
Member = tuple[int, int, int]

# Neighbouring positions ask the same questions.
_recent = lru_cache(maxsize=512)


def outlook(sun: int, hands: Hands) -> tuple[int, int]:
    """The sun with every coloured ray added, and the number of jokers in hand."""
    jokers = 0
    for hand in hands:
        sun += hand.rays
        jokers += hand.jokers
    return sun, jokers


def plan(own: Hand, hands: Hands, finished: int, jokers: int) -> tuple[int, int]:
    """The plan's splits and placements, then its discs."""
    turns = own.most
    if jokers == own.jokers:
        shared = 0
        for hand in hands:
            if hand is not own:
                shared |= hand.colours
        if sealed := own.bundled & ~shared:
            turns -= _turns_saved(own.bundles, finished & own.needs, sealed)
    return turns, _discs_needed(
        finished if own.jokers else finished & own.live, own.colours, own.jokers, jokers
    )


@_recent
def _discs_needed(finished: int, colours: int, own_jokers: int, jokers: int) -> int:
    """Every other joker may land on the hand's columns first. Its own take the lowest that are left."""
    *final, discs = unpacked(finished)
    tops = [final[column] + jokers - own_jokers for column in COLUMNS if colours >> column & 1]
    if own_jokers:
        tops.append(sorted(final)[jokers - 1] + 1)
    return max([discs, *tops]) - discs


@_recent
def _turns_saved(bundles: Bundles, finished: int, sealed: int) -> int:
    """Rays need not be split if nobody else can touch their columns, and those will end equally high."""
    final, saved = unpacked(finished), 0
    for bundle in bundles:
        height = 0
        for column in bundle:
            if sealed >> column & 1 and height in (0, final[column]):
                saved += 2 if height else 0
                height, sealed = final[column], sealed ^ 1 << column
    return saved


def fewest_turns_against(own: Hand, sun: int, finished: int, jokers: int, withheld: int = 0) -> int:
    """A rival can keep one ray for the plan's last move. `withheld` has the colours on offer, as bits."""
    if not (needs := own.needs):
        return own.fewest
    return own.fewest + _turns_lost(
        own.bundles, sun & needs, finished & needs, jokers, withheld & own.bundled
    )


@_recent
def _turns_lost(bundles: Bundles, sun: int, finished: int, jokers: int, withheld: int) -> int:
    """A bundle must be split, which costs two turns, if too few rays are left to bring it level."""
    heights, final = unpacked(sun), unpacked(finished)
    lost, held_back = 0, [0] * len(heights)
    for bundle in bundles:
        if len(bundle) < 2 or len(set(bundle)) < len(bundle):
            continue
        top = max([heights[column] for column in bundle]) - jokers
        if top >= (lowest := min([final[column] for column in bundle])):
            lost += 2
        elif top == lowest - 1:
            for column in bundle:
                if final[column] == lowest and withheld >> column & 1:
                    held_back[column] += 2
    return lost + max(held_back)


def sure_side(sun: int, hands: Hands, seat: int, sides: Sides) -> int | None:
    """The index of a side that wins whatever the others do, if counting turns shows one."""
    if len(hands) > 2:
        return (_sure_team if len(sides) == 2 else _sure_one_of_three)(sun, hands, seat)
    mover, other = hands[seat], hands[1 - seat]
    if not other.groups:
        return 1 - seat
    finished, jokers = sun + mover.rays + other.rays, mover.jokers + other.jokers
    for own, rival, lag in ((mover, other, 0), (other, mover, 1)):
        if own.fewest + lag <= rival.fewest + 2:
            turns, discs = plan(own, hands, finished, jokers)
            late, withheld = turns + discs + lag, 0 if own.jokers else own.colours
            if late <= rival.fewest or (
                late <= rival.fewest + 4
                and late <= fewest_turns_against(rival, sun, finished, jokers, withheld)
            ):
                return own.seat
    return None


def _sure_one_of_three(sun: int, hands: Hands, seat: int) -> int | None:
    finished, jokers = outlook(sun, hands)
    (_, leader), (deadline, _), _ = sorted(
        [
            (3 * fewest_turns_against(hand, sun, finished, jokers) + (hand.seat - seat) % 3, hand.seat)
            for hand in hands
        ]
    )
    end = 3 * sum(plan(hands[leader], hands, finished, jokers)) + (leader - seat) % 3
    return leader if end < deadline else None


def _sure_team(sun: int, hands: Hands, seat: int) -> int | None:
    finished, jokers = outlook(sun, hands)
    hands = hands[seat:] + hands[:seat]
    for first in (0, 1):
        one, other = hands[1 - first], hands[3 - first]
        deadline = max(
            4 * fewest_turns_against(one, sun, finished, jokers) + 1 - first,
            4 * fewest_turns_against(other, sun, finished, jokers) + 3 - first,
        )
        # A plan that is more than two turns late is hardly ever saved.
        if max(4 * hands[first].most, 4 * hands[first + 2].most + 2) + first > deadline + 8:
            continue
        team = team_plan(hands, first, finished, jokers)
        if max(team[0][2], team[1][2]) < deadline or keeps_a_rival_waiting(
            team, hands, sun, finished, jokers
        ):
            return (seat + first) % 2
    return None


def team_plan(hands: Hands, first: int, finished: int, jokers: int) -> tuple[Member, Member]:
    """The quicker member adds discs for the slower, if they come before the slower starts to place."""
    members = []
    for place in (first, first + 2):
        turns, discs = plan(hands[place], hands, finished, jokers) if hands[place].groups else (0, 0)
        members.append((4 * (turns + discs) + place, place, turns, discs))
    (quick_end, quick, quick_turns, quick_discs), (slow_end, slow, slow_turns, discs) = sorted(members)
    if discs and quick_turns:
        placements = (slow_turns + len(hands[slow].groups)) // 2
        for lent in range(1, discs + 1):
            later = quick_end + 4 * (lent > quick_discs)
            if later > slow_end or 4 * lent + quick > slow_end - 4 * placements:
                break
            quick_end, slow_end = later, slow_end - 4
    return (quick, 4 * quick_turns + quick, quick_end), (slow, 4 * slow_turns + slow, slow_end)


def keeps_a_rival_waiting(
    team: tuple[Member, Member], hands: Hands, sun: int, finished: int, jokers: int
) -> bool:
    """A member's last ray or joker is no use to a rival whose next turn comes after the team has finished."""
    for (keeper, release, keepers_end), (_, _, partners_end) in (team, team[::-1]):
        if partners_end > release + 3:
            continue
        loose, withheld = (jokers - 1, 0) if hands[keeper].jokers else (jokers, hands[keeper].colours)
        for wait in (1, 3):
            if (rival := hands[place := (keeper + wait) % 4]).needs and partners_end < release + wait:
                soonest = 4 * fewest_turns_against(rival, sun, finished, loose, withheld) + place
                if max(keepers_end, partners_end) < soonest:
                    return True
    return False
