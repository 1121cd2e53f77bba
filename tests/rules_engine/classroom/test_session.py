"""Moving about a lesson, the projector, and intents that make no sense."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_engine.classroom.clack_editor import ClackEditor
from rules_engine.classroom.elios_editor import EliosEditor
from rules_engine.classroom.heights_explorer import HeightsExplorer
from rules_engine.classroom.rolls_explorer import RollsExplorer
from rules_engine.locale import Words
from rules_engine.paper.cards import VOTING_LETTERS
from tests.rules_engine.classroom.pupil import GAMES, choice_that_is, gallery, lesson, solve
from tests.rules_engine.tables.sitting import do, said


@pytest.mark.parametrize("game", GAMES)
def test_continue_leads_through_every_step(game):
    session = lesson(game, "fr")
    for index in range(len(session.steps)):
        assert session.index == index
        solve(session)
        do(session, "continue")
    assert session.done == set(range(len(session.steps)))


def test_back_next_restart_and_jump_keep_what_is_done():
    session = lesson("elios")
    solve(session)
    assert [do(session, action)["index"] for action in ("back", "next", "next", "back")] == [0, 1, 2, 1]
    do(session, "disc")
    assert do(session, "restart")["moves"] == 0
    view = do(session, "jump", to=14)
    assert (view["index"], view["done"]) == (14, [0])
    view = do(session, "start-over")
    assert (view["index"], view["done"]) == (0, [])


def test_an_answer_meant_for_the_step_before_is_ignored():
    session = gallery("clack")
    stamp = session.stamp
    do(session, "next")
    assert not do(session, "answer", index=0, stamp=stamp)["over"]


@pytest.mark.parametrize("course", [lesson, gallery])
@pytest.mark.parametrize("game", GAMES)
def test_page_down_alone_asks_votes_and_reveals_every_step(game, course):
    session = course(game)
    view = do(session, "projector", on=True)
    for _ in range(40):
        assert view["phase"] == "question"
        letters = "".join(choice["letter"] for choice in view["choices"])
        assert VOTING_LETTERS.startswith(letters)
        assert len(letters) >= 2
        assert len(view["board"].get("table", ())) <= 12
        do(session, "hint")
        vote = do(session, "advance")
        assert (vote["phase"], vote["board"], vote["moves"]) == ("vote", view["board"], 0)
        assert not [choice for choice in vote["choices"] if choice["mark"]]
        assert "ghost" not in json.dumps(vote["board"])
        assert not vote["card"]["text"]
        reveal = do(session, "advance")
        right = [choice["letter"] for choice in reveal["choices"] if choice["mark"] == "right"]
        assert reveal["card"]["title"].endswith(": " + ", ".join(right))
        assert reveal["card"]["text"]
        if not reveal["mayGoOn"]:
            break
        view = do(session, "advance")
    assert session.done == set(range(len(session.steps)))


def test_the_reveal_shows_the_landing_that_the_question_hid():
    session = gallery("elios", start=1)
    do(session, "projector", on=True)
    do(session, "advance")
    assert "ghost" in json.dumps(do(session, "advance")["board"])


def test_a_show_of_hands_stands_beside_the_answer():
    session = gallery("elios")
    do(session, "projector", on=True)
    do(session, "advance")
    for index, hands in [(0, 17), (1, 1), (2, 5), (2, None)]:
        do(session, "hands", index=index, hands=hands)
    assert [choice["tally"] for choice in do(session, "advance")["choices"]] == ["17 hands", "1 hand", "", ""]
    assert do(session, "retreat")["phase"] == "question"


def test_a_wrong_letter_that_is_called_out_is_played_and_explained():
    session = gallery("elios", start=1)
    do(session, "projector", on=True)
    view = do(session, "answer", index=choice_that_is(session, right=False))
    assert said(session).startswith("Not A | Too high")
    assert [choice["mark"] for choice in view["choices"]] == ["wrong", "", "right", ""]


SCREENS = [
    *(lambda course=course, game=game: course(game, "fr") for course in (lesson, gallery) for game in GAMES),
    *(lambda editor=editor: editor(None, Words("fr"), 1) for editor in (ClackEditor, EliosEditor)),
    *(lambda explorer=explorer: explorer(None, Words("fr")) for explorer in (RollsExplorer, HeightsExplorer)),
]
NUMBERS = st.integers(0, 3) | st.integers(-1, 20) | st.sampled_from([None, "1", 1.5, True, []])
WORDS = {
    "colour": ["R", "B", "x"],
    "strip": ["discs", "R", "V"],
    "mode": ["edit", "ask", "play"],
    "trap": ["two-marks", "white-colour", "top-disc", "joker-column"],
    "key": ["aloud", "players", "colour", "symbol", "last", "pile 0", "oldest", "seat", "opening"],
    "value": ["", "0", "1", "2", "3", "4", "white", "on"],
    "on": [True, False],
    "up": [True, False],
}
FIELDS = st.fixed_dictionaries(
    dict.fromkeys(["index", "disc", "seat", "to", "ray", "hands"], NUMBERS)
    | {key: st.sampled_from(values) for key, values in WORDS.items()},
    optional={"onto": NUMBERS, "level": NUMBERS},
)


@pytest.mark.parametrize("screen", SCREENS)
@settings(max_examples=max(15, settings().max_examples // 7))
@given(st.data())
def test_no_run_of_intents_breaks_a_screen(screen, data):
    shown = screen()
    for _ in range(30):
        alarm = shown.view()["alarm"] or {"number": 0}
        action = data.draw(st.sampled_from(sorted(shown._handlers())))
        view = do(shown, action, alarm=alarm["number"], **data.draw(FIELDS))
        assert view["card"]["title"]
        assert json.dumps([view, shown.kit(), shown.still()])
