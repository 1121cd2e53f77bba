"""Each shortcut of the solver, against the engine and plain minimax."""

from collections import Counter
from random import Random

import pytest
from hypothesis import assume, given

from rules_engine import elios
from rules_engine.analysis import bounds
from rules_engine.analysis.packed import Space
from tests.rules_engine.analysis.minimax import endgame, endgames, hero_wins, nearby
from tests.support import suns


def turns_to_finish(sun, seat, pick):
    """For `seat`, playing for speed, while the others play as `pick` (min or max) would have it.

    The others may also pass, and may not end the game.
    """
    known = {}

    def turns(now):
        if not now.hands[seat]:
            return 0
        if now not in known:
            afters = [now.play(move) for move in now.legal_moves()]
            if now.seat == seat:
                known[now] = 1 + min(map(turns, afters))
            else:
                passed = elios.Sun(now.heights, now.discs, now.hands, seat)
                known[now] = pick(turns(after) for after in [passed, *afters] if not after.winners)
        return known[now]

    return turns(sun)


@given(suns())
def test_packed_moves_are_the_engines(sun):
    assume(not sun.opening)
    space = Space(sun.players)
    engine = [space.node(after) for after in map(sun.play, sun.legal_moves())]
    assert Counter(space.children(*space.node(sun))) == Counter(engine)


@given(endgames())
def test_positions_with_one_key_have_one_result(sun):
    space, results = Space(sun.players), {}
    for near in nearby(sun, 4):
        result = [hero_wins(near, hero) for hero in range(min(sun.players, 3))]
        assert results.setdefault(space.key(*space.node(near)), result) == result


@pytest.mark.parametrize(
    ("one", "other", "merged"),
    [
        ("32111111 3 R,O,GB/R 0", "11321111 3 Y,L,GB/Y 0", True),
        ("21111111 5 R,GB/O 0", "13111111 5 O,GB/V 0", True),
        ("21111111 5 R,G*/O 0", "13111111 5 O,G*/V 0", False),
        ("21111111 5 R,GB/O 0", "21111111 5 G,GB/O 0", False),
    ],
)
def test_interchangeable_colours_are_merged(one, other, merged):
    space = Space(2)
    keys = [space.key(*space.node(elios.parse(text))) for text in (one, other)]
    assert (keys[0] == keys[1]) == merged


@given(endgames(players=[2]))
def test_no_hand_is_faster_than_its_fewest_turns_or_need_be_slower_than_its_plan(sun):
    assume(not sun.opening)
    packed, hands, seat = Space(2).node(sun)
    outlook = bounds.outlook(packed, hands)
    assert bounds.fewest_turns_against(hands[seat], packed, *outlook) <= turns_to_finish(sun, seat, min)
    assert sum(bounds.plan(hands[seat], hands, *outlook)) >= turns_to_finish(sun, seat, max)


@given(endgames())
def test_a_side_that_counting_picks_does_win(sun):
    space = Space(sun.players)
    for near in nearby(sun, 3):
        if (side := bounds.sure_side(*space.node(near), space.sides)) is not None:
            assert hero_wins(near, space.sides[side][0])


@given(endgames(players=[4]))
def test_a_team_that_counting_picks_does_win(sun):
    space = Space(4)
    for near in nearby(sun, 2):
        if (side := bounds.sure_side(*space.node(near), space.sides)) is not None:
            assert hero_wins(near, side)


def each_adds_their_own_discs(hands, first, *outlook):
    plans = {at: bounds.plan(hands[at], hands, *outlook) for at in (first, first + 2)}
    return tuple((at, 4 * turns + at, 4 * (turns + discs) + at) for at, (turns, discs) in plans.items())


@pytest.mark.parametrize(
    ("players", "shortcut", "without"),
    [
        (2, "_turns_lost", lambda *_: 0),
        (4, "keeps_a_rival_waiting", lambda *_: False),
        (4, "team_plan", each_adds_their_own_discs),
    ],
)
def test_a_win_that_rests_on_one_shortcut_is_a_win(monkeypatch, players, shortcut, without):
    chance, space = Random(1), Space(players)
    suns = [near for _ in range(300 * players) for near in nearby(endgame(chance, players, 5 + players), 1)]
    suns = [sun for sun in suns if all(sun.hands)]
    verdicts = {sun: bounds.sure_side(*space.node(sun), space.sides) for sun in suns}
    monkeypatch.setattr(bounds, shortcut, without)
    resting = [sun for sun in suns if verdicts[sun] != bounds.sure_side(*space.node(sun), space.sides)]
    assert len(resting) > 20
    assert all(hero_wins(sun, verdicts[sun]) for sun in resting[:100])
