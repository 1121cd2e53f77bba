import pytest

from rules_engine import clack, elios
from rules_engine.classroom.clack_editor import ClackEditor
from rules_engine.classroom.elios_editor import EliosEditor
from rules_engine.locale import Words
from tests.rules_engine.tables.sitting import do, said

EN = Words("en")


def rebuilt(editor):
    imports, _, board = editor.view()["python"].rpartition("; ")
    scope = {}
    exec(imports, scope)
    return eval(board, scope).state


def as_it_lies(game):
    heaps = [[game.deck[disc] for disc in heap] for heap in (game.table, *game.piles)]
    return heaps, game.roll, game.seat, game.rolls_left, game.last_roll_each, game.winners


def add(editor, action, *pieces):
    for piece in pieces:
        do(editor, action, index=[shown["art"] for shown in editor.view()["palette"]].index(piece))


def readings(editor):
    return [reading["text"] for reading in editor.view()["readings"]]


def test_a_disc_that_is_not_in_our_deck_is_copied_judged_and_rebuilt():
    editor = ClackEditor(clack.position([1], piles=[[2], []], roll="red star"), EN, 1)
    add(editor, "mark", "red foot", "red star")
    assert "That colour is taken" in said(editor)
    add(editor, "mark", "blue foot", "green foot")
    do(editor, "set", key="symbol", value="foot")
    do(editor, "set", key="colour", value="yellow")
    assert sorted(map(str, rebuilt(editor).deck[1])) == ["blue foot", "green foot", "red foot"]
    do(editor, "mode", mode="ask")
    do(editor, "grab", disc=1)
    assert said(editor).startswith("Wrong disc")
    do(editor, "mode", mode="play")
    game = rebuilt(editor)
    assert (len(game.table), game.piles) == (3, ((), ()))
    assert as_it_lies(game) == as_it_lies(editor._stage.state)


def test_the_last_disc_under_both_rules():
    editor = ClackEditor(clack.position([13], roll="green star", seat=1, last_rolls=1), EN, 1)
    do(editor, "mode", mode="ask")
    do(editor, "end")
    assert readings(editor) == ["Allowed. The game is over.", "Allowed. 1 roll is left."]
    do(editor, "mode", mode="play")
    assert rebuilt(editor).winners
    do(editor, "house-rule", on=True)
    assert not rebuilt(editor).winners
    do(editor, "roll")
    assert as_it_lies(rebuilt(editor)) == as_it_lies(editor._stage.state)


def test_a_sun_is_copied_judged_and_played_on():
    editor = EliosEditor("11111111 2 R/V 0", EN, 1)
    do(editor, "resize", strip="B", level=2)
    do(editor, "pick", seat=0)
    add(editor, "ray", "B", "G")
    assert rebuilt(editor) == elios.parse("11111121 2 R,GB/V 0")
    view = do(editor, "mode", mode="ask")
    groups = {group["rays"]: group["index"] for group in view["board"]["hands"][0]["groups"]}
    do(editor, "pick", seat=0, index=groups["GB"])
    do(editor, "place")
    assert said(editor).startswith("Not allowed")
    assert "E8, E9" in said(editor)
    assert readings(editor) == ["Not allowed. Two faults."] * 2
    do(editor, "disc")
    assert said(editor).startswith("Allowed")
    do(editor, "mode", mode="play")
    do(editor, "disc")
    assert rebuilt(editor) == elios.parse("11111121 4 R,GB/V 0")
    do(editor, "mode", mode="edit")
    assert rebuilt(editor) == elios.parse("11111121 2 R,GB/V 0")


def test_twins_under_both_rules():
    editor = EliosEditor("11111111 2 GG/V 0", EN, 1)
    assert [reading["good"] for reading in editor.view()["readings"]] == [True, False]
    do(editor, "house-rule", on=True)
    assert "forbid_twins=True" in editor.view()["python"]
    assert rebuilt(editor) == elios.parse("11111111 2 GG/V 0")


@pytest.mark.parametrize(("rays", "rule"), [("ROYB", "E4"), ("GG", "E1")])
def test_a_group_that_cannot_exist_is_refused(rays, rule):
    editor = EliosEditor("11118111 9 R/V 0", EN, 1)
    do(editor, "pick", seat=0)
    add(editor, "ray", *rays)
    assert rule in said(editor)


def test_an_unfinished_sketch_says_what_it_lacks():
    editor = ClackEditor(clack.position([1]), EN, 1)
    do(editor, "grab", disc=0)
    do(editor, "remove")
    view = do(editor, "mode", mode="ask")
    assert (view["mode"], view["python"], view["card"]["title"]) == ("edit", "", "The table is empty.")
