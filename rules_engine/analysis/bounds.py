"""Games that counting decides: one side is sure to finish before any other possibly can.

No hand goes faster than its `fewest` turns. None need go slower than this plan, which nobody can upset:
add your own discs, split everything, and place ray by ray, jokers last.
"""

from rules_engine.analysis.packed import Hand, Hands, unpacked

Sides = tuple[tuple[int, ...], ...]


def surest_turns(sun: int, hands: Hands, own: Hand) -> int:
    """The length of the plan, if every other ray and joker lands on this hand's columns first.

    Its own jokers go on columns that no other joker has taken. Rays of a bundle need not be split if nobody
    else can touch their columns, and those will end equally high.
    """
    jokers, shared = -own.jokers, 0
    for hand in hands:
        sun += hand.rays
        jokers += hand.jokers
        if hand is not own:
            shared |= hand.colours
    *final, discs = unpacked(sun & own.live)
    turns = own.most + max(0, max(final) + max(jokers, own.jokers > 0) - discs)
    if not jokers and own.bundled & ~shared:
        for bundle in own.bundles:
            height = 0
            for column in bundle:
                if shared >> column & 1 or (height and final[column] != height):
                    continue
                turns -= 2 if height else 0
                height, shared = final[column], shared | 1 << column
    return turns


def turns_lost(sun: int, hands: Hands, own: Hand, withheld: int = 0) -> int:
    """A bundle must be split, which costs two turns, if too few rays are left to bring it level.

    A rival can keep one ray for the plan's last move. `withheld` has the colours to choose it from, as bits.
    """
    if not own.bundled:
        return 0
    finished, jokers = sun, 0
    for hand in hands:
        finished += hand.rays
        jokers += hand.jokers
    heights, final = unpacked(sun), unpacked(finished)
    lost, held_back = 0, [0] * len(heights)
    for bundle in own.bundles:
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
        return _sure_side_of_many(sun, hands, seat, sides)
    mover, other = hands[seat], hands[1 - seat]
    if not other.groups:
        return 1 - seat
    for own, rival, lag in ((mover, other, 0), (other, mover, 1)):
        if own.fewest + lag <= rival.fewest + 2:
            late = surest_turns(sun, hands, own) + lag - rival.fewest
            withheld = 0 if own.jokers else own.colours
            if late <= 0 or (late <= 4 and late <= turns_lost(sun, hands, rival, withheld)):
                return own.seat
    return None


def _sure_side_of_many(sun: int, hands: Hands, seat: int, sides: Sides) -> int | None:
    """Seats keep their order when one is skipped, so a seat's last turn comes at a known time."""
    players = len(hands)
    last_turns = [
        (hand.fewest + turns_lost(sun, hands, hand)) * players + (hand.seat - seat) % players
        if hand.groups
        else 0
        for hand in hands
    ]
    soonest = [max([last_turns[own] for own in side]) for side in sides]
    leader, deadline = soonest.index(min(soonest)), sorted(soonest)[1]
    for own in sides[leader]:
        hand = hands[own]
        if hand.groups and surest_turns(sun, hands, hand) * players + (own - seat) % players > deadline:
            return None
    return leader
