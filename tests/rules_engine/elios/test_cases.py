import pytest

from rules_engine import elios
from tests.support import cases


def perft(sun, depth):
    moves = sun.legal_moves()
    return len(moves) if depth == 1 else sum(perft(sun.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize("game", cases("elios-games.jsonl"))
def test_a_recorded_game_agrees_at_every_step(game):
    sun = elios.parse(game["steps"][0]["position"])
    for step in game["steps"]:
        assert str(sun) == step["position"]
        assert sun.winners is None
        assert sorted(map(str, sun.legal_moves())) == step["legal"]
        sun = sun.play(step["move"])
    assert sun.winners == tuple(game["winners"])
    assert sun.legal_moves() == ()


@pytest.mark.parametrize("case", cases("elios-perft.jsonl"))
def test_perft(case):
    assert [perft(elios.parse(case["position"]), depth) for depth in (1, 2, 3, 4)] == case["perft"]
