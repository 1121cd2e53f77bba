from collections import Counter

import pytest

from rules_engine import elios
from rules_engine.elios.dealing import short_game
from tests.support import refusal_of

DEAL = elios.Deal(("RROY**", "GGBV**"), (None, None), forbid_twins=False)
STRICT = elios.Deal(DEAL.rays, DEAL.groups, forbid_twins=True)


@pytest.mark.parametrize(("players", "rays", "jokers"), [(2, 16, 2), (3, 10, 1), (4, 8, 1)])
def test_each_player_draws_their_share(players, rays, jokers):
    deal = elios.deal(players=players, seed=5)
    assert [(len(hand), hand.count("*")) for hand in deal.rays] == [(rays + jokers, jokers)] * players
    assert max(Counter("".join(deal.rays)).values()) == 4
    assert (deal.players, deal.waiting, deal.winners) == (players, tuple(range(players)), None)
    sun = elios.new_game(players=players, seed=5)
    assert [sorted("".join(hand)) for hand in sun.hands] == [sorted(hand) for hand in deal.rays]


def test_a_seed_gives_the_same_deal_for_good():
    assert [str(elios.new_game(players=players, seed=1)) for players in (2, 3, 4)] == [
        "11111111 2 B,B*,LC,LC,LG*,OY,ROB,Y,YG/G*,O*,OV,RB,RC,RGV,V,V,YLC 0 opening",
        "11111111 2 L,OYB,RC,YB*,YC/C,GB,GV*,LG,OLB/*,OG,RCV,RL,ROV 0 opening",
        "11111111 2 CB*,L,O,YB,YC/G,L,LG,RO*,YB/LC,OGB,R,R*,V/GC,ROV,V,V*,Y 0 opening",
    ]
    assert str(short_game(players=2, seed=1)) == "11111111 2 B,OB,YC*/LC,RY*,Y 0 opening"
    assert (
        str(elios.deal(seed=1, forbid_twins=True))
        == "deal (ROOYYYLLLGGCCBBB**)/(RRROOYLGGCCBVVVV**) forbid-twins"
    )


def test_the_defaults_are_two_players_and_seed_0():
    assert elios.deal() == elios.deal(players=2, seed=0, forbid_twins=False) != elios.deal(seed=1)
    assert elios.new_game() == elios.new_game(players=2, seed=0)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_short_game_has_six_rays_each(players):
    assert [len("".join(hand)) for hand in short_game(players=players, seed=2).hands] == [6] * players


def test_the_last_to_group_opens():
    first, second = "group 0 RR,OY*,*", "group 1 G,GBV,**"
    assert str(DEAL.play(first)) == "deal *,OY*,RR/(GGBV**)"
    assert str(DEAL.play(first).play(second)) == "11111111 2 *,OY*,RR/**,G,GBV 1 opening"
    assert DEAL.play(second).play(first).seat == 0


@pytest.mark.parametrize(
    ("deal", "move", "rule", "reason", "pieces", "facts", "mended"),
    [
        (DEAL, "disc", "E4", "group-first", "", {"waiting": (0, 1)}, None),
        (DEAL, "group 2 R", "E3", "no-such-seat", "", {"seat": 2}, None),
        (DEAL, "group 0 RR,OB,**", "E4", "not-your-rays", "YB", {"missing": "Y", "extra": "B"}, None),
        (DEAL, "group 0 RROY,**", "E4", "group-too-big", "RROY", {"size": 4}, "group 0 **,R,ROY"),
        (DEAL, "group 0 ROY*,R*", "E4", "group-too-big", "ROY*", {"size": 4}, "group 0 OY*,R,R*"),
        (STRICT, "group 0 RRO,Y**", "E4", "twins", "RRO", {"colour": "R"}, "group 0 R,RO,Y**"),
        (STRICT, "group 1 GGB,V**", "E4", "twins", "GGB", {"colour": "G"}, "group 1 G,GB,V**"),
        (DEAL.play("group 0 RR,OY,**"), "group 0 RR,OY,**", "E5", "already-grouped", "", {"seat": 0}, None),
    ],
)
def test_a_refused_grouping(deal, move, rule, reason, pieces, facts, mended):
    refusal = refusal_of(deal, move)
    assert (refusal.rule, refusal.reason, refusal.pieces, refusal.facts) == (
        rule,
        reason,
        tuple(pieces),
        facts,
    )
    assert "None" not in str(refusal)
    assert (refusal.repair and (refusal.repair.kind, str(refusal.repair.move), refusal.repair.turns)) == (
        mended and ("regroup", mended, 0)
    )


def test_two_jokers_are_not_twins():
    assert STRICT.play("group 0 R,ROY,**").groups[0] == ("**", "R", "ROY")


def test_only_the_last_grouping_must_be_able_to_open():
    deal = elios.Deal(("RRO*", "GGB*"), (None, None), forbid_twins=False).play("group 0 RR*,O")
    refusal = refusal_of(deal, "group 1 GG*,B")
    assert (refusal.rule, refusal.reason, refusal.facts) == ("E5", "cannot-open", {"groups": ("GG*",)})
    assert str(refusal.repair.move) == "group 1 B,G,G*"
    assert "None" not in str(refusal)


def test_one_joker_group_that_fits_is_enough_to_open():
    assert DEAL.play("group 0 RR,OY,**").play("group 1 GG*,BV*").opening


def test_with_two_stuck_joker_groups_the_first_is_pointed_at_and_mended():
    refusal = refusal_of(
        elios.Deal(("RO**", "GGBB**"), (None, None), False).play("group 0 RO,**"), "group 1 GG*,BB*"
    )
    assert (refusal.pieces, str(refusal.repair.move)) == (("B", "B", "*"), "group 1 B,B*,GG*")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("group 9 R", "no-such-seat"),
        ("group 0 RR,YY,**", "not-your-rays"),
        ("group 0 RR,OY,**,V", "not-your-rays"),
        ("group 0 RR,OY", "not-your-rays"),
    ],
)
def test_a_grouping_of_other_rays_or_for_nobody_is_refused(move, reason):
    assert refusal_of(DEAL, move).reason == reason
