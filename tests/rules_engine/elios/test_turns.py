import pickle

import pytest

from rules_engine import elios
from tests.support import play, refusal_of


@pytest.mark.parametrize(
    ("position", "move", "rule", "reason", "pieces", "facts"),
    [
        ("11111111 2 RO/B,V 1", "place BV", "E6", "not-your-group", "BV", {"seat": 1}),
        ("11111111 2 RO/BV 0", "split B V", "E11", "not-your-group", "BV", {"seat": 0}),
        ("11111111 2 RO,G*/B 0 opening", "disc", "E5", "joker-first", "*", {}),
        ("11111111 2 RO,G*/B 0 opening", "place RO", "E5", "joker-first", "*", {}),
        ("11111111 2 RO,G*/B 0 opening", "split G *", "E5", "joker-first", "*", {}),
        ("11111111 2 RO/B 0", "group 1 B", "E5", "already-grouped", "", {"seat": 1}),
        ("21111111 3 RO/B 0", "place RO", "E8", "uneven", "RO", {"levels": {"R": 3, "O": 2}}),
        ("11111111 3 ROO/B 0", "place ROO", "E8", "same-column", "O", {}),
        ("11111111 3 R*/B 0", "place R* R", "E8", "same-column", "R", {}),
        ("11111111 3 **/B 0", "place ** VV", "E8", "same-column", "V", {}),
        ("22111111 2 RO/B 0", "place RO", "E9", "too-high", "RO", {"level": 3, "discs": 2}),
        ("11111111 9 R/B 0", "disc", "E10", "no-disc-left", "", {"discs": 9}),
        ("11111111 2 -/B 1", "place B", "E13", "game-over", "", {"winners": (0,)}),
    ],
)
def test_a_refusal_is_data(position, move, rule, reason, pieces, facts):
    refusal = refusal_of(elios.parse(position), move)
    assert (refusal.rule, refusal.reason, refusal.pieces, refusal.facts) == (
        rule,
        reason,
        tuple(pieces),
        facts,
    )
    assert len(refusal.breaches) == 1
    assert str(refusal).endswith(f" (rule {rule})")
    assert "None" not in str(refusal)
    assert pickle.loads(pickle.dumps(refusal)).breaches == refusal.breaches


def test_both_faults_are_explained_with_e8_first():
    refusal = refusal_of(elios.parse("21111111 2 RO/B 0"), "place RO")
    assert [(breach.rule, breach.pieces) for breach in refusal.breaches] == [
        ("E8", ("R", "O")),
        ("E9", ("R",)),
    ]
    assert str(refusal) == (
        "the rays would land on different levels: R on 3, O on 2 (rule E8); "
        "R would land on level 3, above the top disc (rule E9)"
    )


def test_twins_are_judged_against_the_present_height():
    assert [b.rule for b in refusal_of(elios.parse("11111111 2 RR/B 0"), "place RR").breaches] == ["E8"]
    assert [b.rule for b in refusal_of(elios.parse("21111111 2 RR/B 0"), "place RR").breaches] == ["E8", "E9"]


@pytest.mark.parametrize(
    ("position", "move", "kind", "steps", "mended"),
    [
        ("22111111 2 RO/B 0", "place RO", "add-disc", ["disc"], "place RO"),
        ("21111111 3 ROY/B 0", "place ROY", "split", ["split R OY"], "place OY"),
        ("22111111 2 ROY/B 0", "place ROY", "split", ["split Y RO"], "place Y"),
        ("21111111 2 RR/B 0", "place RR", "split-and-disc", ["split R R", "disc"], "place R"),
        ("12222221 3 R*/B 0", "place R* O", "move-joker", [], "place R* V"),
        ("12111111 3 R**/B 0", "place R** OV", "move-joker", [], "place R** YV"),
        ("22222222 2 */B 0", "place * V", "add-disc", ["disc"], "place * V"),
        ("11111111 2 GV,ROY/B 0", "place RY", "split", ["split O RY"], "place RY"),
        ("11111111 2 RR*,G*/B 0 opening", "place RR* O", "open-with-joker", [], "place G* R"),
        ("11111111 2 G*/B 0 opening", "disc", "open-with-joker", [], "place G* R"),
    ],
)
def test_the_smallest_repair(position, move, kind, steps, mended):
    repair = refusal_of(elios.parse(position), move).repair
    assert (repair.kind, list(map(str, repair.steps)), str(repair.move)) == (kind, steps, mended)


@pytest.mark.parametrize(
    ("position", "move"),
    [
        ("11111111 9 R/B 0", "disc"),
        ("11111111 2 -/B 1 opening", "place B"),
        ("11111111 2 R,O/B 0", "place RO"),
        ("11111111 2 R*/B 0 opening", "group 0 R,*"),
    ],
)
def test_some_refusals_have_no_repair(position, move):
    assert refusal_of(elios.parse(position), move).repair is None


def test_a_joker_raises_its_column_and_is_remembered_for_drawing_only():
    sun = play(elios.parse("11111111 4 *,*,R/R,B 0"), "place * R", "place R", "place * R")
    assert sun.laid_jokers == ((0, 2), (0, 4))
    assert sun == elios.parse("41111111 4 R/B 1")


def test_an_empty_team_mate_is_skipped_and_the_team_wins_together():
    sun = elios.parse("11111111 2 R,O/-/Y/G,B 0").play("place R")
    assert (sun.seat, sun.winners, sun.players) == (2, None, 4)
    assert play(sun, "place Y", "place G", "place O").winners == (0, 2)


def test_states_and_moves_are_frozen():
    with pytest.raises(AttributeError):
        elios.new_game().discs = 3
    for kind in (elios.Deal, elios.Place, elios.AddDisc, elios.Split, elios.Group):
        assert kind.__dataclass_params__.frozen


def test_moves_show_only_what_makes_them():
    moves = [elios.Place("r*", "o"), elios.Split("o", "r")]
    assert repr(moves) == "[Place(group='R*', onto='O'), Split(first='R', second='O')]"


@pytest.mark.parametrize("discs", [2, 3, 4])
def test_too_high_names_the_level(discs):
    refusal = refusal_of(elios.parse(f"{discs}1111111 {discs} R/B 0"), "place R")
    assert refusal.facts == {"level": discs + 1, "discs": discs}
    assert f"level {discs + 1}," in str(refusal)


def test_jokers_in_the_sun_are_no_part_of_a_positions_arguments():
    with pytest.raises(TypeError):
        elios.Sun((1,) * 8, 2, (("R",), ("B",)), 0, False, ())
