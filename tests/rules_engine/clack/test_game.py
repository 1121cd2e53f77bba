import pytest

from rules_engine import IllegalMove, clack
from tests.support import play, refusal_of

DECK = [
    [("red", "lightning"), ("blue", "star"), ("green", "foot")],
    [("blue", "lightning"), ("yellow", "star"), ("green", "foot")],
    [("purple", "flower"), ("yellow", "puzzle"), ("red", "star")],
]
NOTHING = "roll purple foot"


def small(*moves, **options):
    return play(clack.new_game(deck=DECK, **options), *moves)


def down_to_one(*moves, **options):
    return small("roll green foot", "grab 0 1", "grab 0 0", "end", *moves, **options)


@pytest.mark.parametrize(
    ("roll", "matching"),
    [
        ("blue lightning", (1,)),
        ("white lightning", (0, 1)),
        ("red white", (0, 2)),
        ("white white", (0, 1, 2)),
    ],
)
def test_one_mark_must_answer_both_dice_and_white_asks_for_nothing(roll, matching):
    assert small(f"roll {roll}").matching == matching


def test_the_dice_go_clockwise_from_seat_0():
    assert [small(*[NOTHING, "end"] * rounds, players=3).seat for rounds in range(4)] == [0, 1, 2, 0]


def test_a_wrong_grab_returns_the_oldest_disc_which_is_in_play_at_once():
    game = small("roll green foot", "grab 1 1", "grab 1 0", "grab 1 2")
    assert (game.table, game.piles, game.matching) == ((1, 2), ((), (0,)), (1,))


def test_a_wrong_grab_with_no_pile_costs_nothing():
    assert small("roll green foot", "grab 0 2") == small("roll green foot")


def test_two_whites_end_the_game_with_no_end_move():
    game = small("roll white white", "grab 0 0", "grab 1 1", "grab 2 2", players=4)
    assert (game.winners, game.roll) == ((0, 1, 2), None)
    assert str(game) == "round 1; table -; piles 0/1/2/-; won by 0,1,2"


def test_the_last_round_ends_the_game_even_if_penalties_put_discs_back():
    game = down_to_one(NOTHING, "grab 0 2")
    assert game.winners is None
    assert (game.play("end").table, game.play("end").winners) == ((1, 2), (0,))


def test_the_house_rule_gives_each_player_one_roll_whatever_the_penalties():
    game = down_to_one(NOTHING, "grab 0 2", "end", NOTHING, "end", players=3, last_roll_each=True)
    assert (game.winners, game.rolls_left) == (None, 1)
    assert play(game, NOTHING, "end").winners == (0,)


def test_the_count_does_not_restart_when_one_disc_is_left_again():
    moves = [NOTHING, "grab 0 2", "end", "roll blue lightning", "grab 1 1", "end", NOTHING, "end"]
    assert down_to_one(*moves, players=3, last_roll_each=True).winners == (0, 1)


@pytest.mark.parametrize(
    ("game", "move", "rule", "reason", "pieces", "facts", "repair"),
    [
        (small(), "grab 0 1", "C6", "no-round", (1,), {}, None),
        (small(), "end", "C6", "no-round", (), {}, None),
        (small(NOTHING), NOTHING, "C6", "round-open", (), {}, ("finish-round", "end")),
        (small("roll red star"), NOTHING, "C6", "round-open", (2,), {}, ("finish-round", "grab 1 2", "end")),
        (small("roll red star"), "end", "C6", "match-remains", (2,), {}, ("take-matches", "grab 1 2")),
        (small("roll white white"), "end", "C6", "match-remains", (0, 1, 2), {}, None),
        (down_to_one(NOTHING), NOTHING, "C6", "round-open", (), {}, None),
        (small("roll red star", "grab 1 2"), "grab 0 2", "C5", "already-taken", (2,), {"owner": 1}, None),
        (small(NOTHING), "grab 2 0", "C3", "no-such-seat", (), {"seat": 2}, None),
        (small(NOTHING), "grab 0 3", "C1", "no-such-disc", (), {"disc": 3}, None),
        (down_to_one(NOTHING, "end"), NOTHING, "C10", "game-over", (), {"winners": (0,)}, None),
    ],
)
def test_a_refusal_is_data(game, move, rule, reason, pieces, facts, repair):
    refusal = refusal_of(game, move)
    assert (refusal.rule, refusal.reason, refusal.pieces, refusal.facts) == (rule, reason, pieces, facts)
    assert (refusal.repair and (refusal.repair.kind, *map(str, refusal.repair.steps))) == repair
    assert "None" not in str(refusal)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("roll blue", "write 'roll blue star'"),
        ("roll star blue", "the colour die must be one of"),
        ("roll blue moon", "the symbol die must be one of"),
        ("grab 0 -1", "the disc must be a number"),
        ("grab one 1", "the seat must be a number"),
        ("end now", "'end' alone"),
        ("take 0 1", "unknown move 'take'"),
    ],
)
def test_a_malformed_move_is_not_an_illegal_move(text, cause):
    with pytest.raises(ValueError, match=cause) as caught:
        small().play(text)
    assert not isinstance(caught.value, IllegalMove)


def test_games_compare_by_value_and_state_their_position():
    assert len({small(NOTHING), small(NOTHING), small()}) == 2
    assert repr(small()) == "<Clack! round 0; table 0,1,2; piles -/-; seat 0 to roll>"
    assert (
        str(small("roll green foot", "grab 1 1", "grab 1 0"))
        == "round 1; table 2; piles -/1,0; roll green foot"
    )


def test_a_large_deck_can_be_played_to_a_tie():
    grabs = (clack.Grab(disc % 2, disc) for disc in range(600))
    assert play(clack.new_game(deck=DECK * 200), "roll white white", *grabs).winners == (0, 1)


def test_games_and_moves_are_frozen_and_have_defaults():
    assert clack.new_game() == clack.new_game(players=2, last_roll_each=False)
    for value in (small(), clack.Roll("red", "star"), clack.Grab(0, 0), clack.End()):
        assert value.__dataclass_params__.frozen


@pytest.mark.parametrize("players", range(2, 7))
def test_the_house_rule_gives_exactly_as_many_last_rolls_as_players(players):
    game = down_to_one(players=players, last_roll_each=True)
    for _ in range(players):
        assert game.winners is None
        game = play(game, NOTHING, "end")
    assert game.winners == (0,)


@pytest.mark.parametrize(("move", "reason"), [("grab 500 0", "no-such-seat"), ("grab 0 500", "no-such-disc")])
def test_a_seat_or_disc_far_outside_the_game_is_refused(move, reason):
    assert refusal_of(small(NOTHING), move).reason == reason
