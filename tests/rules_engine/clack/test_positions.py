import pytest

from rules_engine import clack

DISC = "blue star, red foot, green flower"


def test_discs_are_numbered_table_first():
    game = clack.position([DISC, 0], piles=[[5, 6], [], [7]], roll="Blue  STAR", seat=2)
    assert (game.table, game.piles, game.seat) == ((0, 1), ((2, 3), (), (4,)), 2)
    assert game.deck[1:] == tuple(clack.new_game().deck[disc] for disc in (0, 5, 6, 7))
    assert 0 in game.matching


def test_a_wrong_grab_costs_the_disc_that_is_written_first():
    game = clack.position([DISC], piles=[[5, 6], []], roll="red star").play("grab 0 0")
    assert (game.table, game.piles) == ((0, 1), ((2,), ()))


@pytest.mark.parametrize(("house_rule", "over"), [(False, True), (True, False)])
def test_a_last_roll_counts_under_either_rule(house_rule, over):
    game = clack.position([DISC], roll="red star", last_rolls=1, last_roll_each=house_rule)
    assert bool(game.play("end").winners) == over


@pytest.mark.parametrize(
    ("table", "options", "cause"),
    [
        (DISC, {}, "table must be a list"),
        (["blue star, red foot"], {}, "cannot read the disc"),
        (["blue star, blue foot, red foot"], {}, "cannot read the disc"),
        ([40], {}, "a disc of our deck"),
        ([0], {"roll": "blue"}, "a colour then a symbol"),
        ([0], {"roll": "star blue"}, "star"),
        ([0], {"piles": [[]]}, "number of piles"),
        ([0], {"piles": [1, 2]}, "a pile must be a list"),
        ([0], {"seat": 2}, "seat"),
        ([0], {"last_rolls": 2}, "last_rolls"),
        ([], {"piles": [[0], []], "roll": "red star"}, "empty table"),
    ],
)
def test_a_mistake_is_named(table, options, cause):
    with pytest.raises(ValueError, match=cause):
        clack.position(table, **options)
