import pytest

from rules_engine import clack
from tests.support import CASES, cases, refusal_of


@pytest.mark.parametrize("case", cases("clack-games.jsonl"))
def test_a_recorded_game_agrees(case):
    game = clack.new_game(players=case["players"], deck=clack.read_deck(CASES / "clack-deck.csv"))
    for move in case["moves"]:
        assert game.winners is None
        if move.startswith("!"):
            assert refusal_of(game, move[1:]).rule in ("C5", "C6")
        else:
            game = game.play(move)
    assert game.table == tuple(case["table"])
    assert game.piles == tuple(map(tuple, case["piles"]))
    assert game.winners == tuple(case["winners"])
