"""From a folder of hand-ins to what the teacher sees and exports."""

import csv
import io
import os
from base64 import b64decode
from itertools import count

import openpyxl
import pytest

from rules_engine.classroom.class_results import ClassResults
from rules_engine.locale import Words
from rules_engine.results import folder as folders
from rules_engine.results.export import csv_bytes
from rules_engine.results.record import Answer, results_text
from tests.rules_engine.classroom.pupil import choice_that_is, lesson
from tests.rules_engine.tables.sitting import do


def answer(step, rule, right, first_try=True, trap="", course="clack-lesson"):
    return Answer(course, step, (rule,), right, first_try, trap)


RIGHT_C4, RIGHT_C7 = answer("a", "C4", True), answer("b", "C7", True)
MIXED_UP = [answer("a", "C4", False, trap="two-marks"), answer("a", "C4", True, first_try=False)]


@pytest.fixture
def hand_in(tmp_path):
    numbers = count()

    def hand_in(pupil, answers, results_id=None):
        number = next(numbers)
        text = results_text(results_id or f"{number:08}", pupil, answers)
        (tmp_path / f"{number}.json").write_text(text, encoding="utf-8")

    return hand_in


@pytest.fixture
def screen(tmp_path):
    return lambda lang="en": ClassResults(tmp_path, Words(lang), 1)


def grid(screen):
    rows = screen.view()["pupils"]
    return {row["name"]: [score and score["text"] for score in row["scores"]] for row in rows}


def exported(screen, kind):
    do(screen, "export", kind=kind)
    return b64decode(screen.view()["spreadsheet"]["base64"])


def test_pupils_against_rules_count_first_tries_in_the_order_of_a_register(hand_in, screen):
    hand_in("Zoé", [RIGHT_C4, RIGHT_C4, answer("c", "C10", True)])
    hand_in("Émile", [*MIXED_UP, RIGHT_C7])
    hand_in("10", [answer("drill", "C4", right) for right in (True, True, False)])
    hand_in("2", [answer("a", "C4", True, first_try=False)])
    assert [rule["rule"] for rule in screen().view()["rules"]] == ["C4", "C7", "C10"]
    assert list(grid(screen()).items()) == [
        ("2", ["0/1", None, None]),
        ("10", ["2/3", None, None]),
        ("Émile", ["0/1", "1/1", None]),
        ("Zoé", ["1/1", None, "1/1"]),
    ]
    assert [row["scores"][0]["level"] for row in screen().view()["pupils"]] == [
        "bad",
        "middling",
        "bad",
        "good",
    ]


def test_one_child_s_many_mistakes_do_not_outweigh_the_class(hand_in, screen):
    hand_in("Ada", [*MIXED_UP, *[answer("drill", "C7", False, trap="white-colour")] * 9])
    hand_in("Bo", MIXED_UP)
    hand_in("Cy", [RIGHT_C4, answer("z", "E99", False, trap="from-a-later-release")])
    view = screen().view()
    assert [(one["name"], one["count"]) for one in view["misconceptions"]] == [
        ("Mixing two marks (C4)", "2 pupils, 2 mistakes"),
        ("Taking white for a colour (C7)", "1 pupil, 9 mistakes"),
    ]
    assert view["card"]["title"] == "To replay: Clack!, “One mark”"
    assert view["card"]["text"] == "Pupils in difficulty: 2 of 3. Right first time: 1 of 3."


def test_the_lesson_opens_at_the_rule_and_leads_back(hand_in, screen):
    hand_in("Ada", [answer("a", "E9", False, course="elios-lesson")])
    results = screen()
    do(results, "replay", **results.view()["buttons"][0]["intent"])
    assert (results.kit()["title"], results.view()["card"]["source"]) == ("Elios", "rule E9")
    do(results, results.view()["buttons"][0]["action"])
    assert results.kit()["game"] == "results"
    do(results, "practise", trap="two-marks")
    assert results.view()["status"] == "0 right in a row, out of 5"


def test_what_a_real_lesson_records_is_understood(hand_in, screen):
    session = lesson("clack", start="two-marks")
    for _ in range(4):
        do(session, "answer", index=0)
        assert choice_that_is(session, right=session.exercise.solved) == 0
        do(session, "continue")
    hand_in("Ada", session.logbook.answers)
    assert grid(screen()) == {"Ada": ["2/4"]}
    assert screen().view()["misconceptions"][0]["count"] == "1 pupil, 2 mistakes"


def test_copies_and_earlier_hand_ins_count_once(hand_in, screen):
    for answers in ([RIGHT_C4], [RIGHT_C4, RIGHT_C7], [RIGHT_C4, RIGHT_C7], []):
        hand_in("Léa", answers, "samepupil")
    assert grid(screen()) == {"Léa": ["1/1", "1/1"]}
    assert screen().view()["status"] == "1 pupil · 3 duplicates left out"


def test_a_name_put_right_replaces_the_first(tmp_path, hand_in, screen):
    for name in ("Tom", "Tmo"):
        hand_in(name, MIXED_UP, "samepupil")
    os.utime(tmp_path / "1.json", (0, 0))
    assert grid(screen()) == {"Tom": ["0/1"]}


def test_two_lessons_add_up_but_namesakes_and_a_shared_tablet_get_a_row_each(hand_in, screen):
    hand_in("Léa", [RIGHT_C4])
    hand_in("LÉA", [answer("a", "C4", True, course="clack-cases")])
    hand_in("Léa", MIXED_UP, "onetablet")
    hand_in("Tom", [*MIXED_UP, RIGHT_C7], "onetablet")
    assert grid(screen()) == {"Léa": ["2/2", None], "Léa (2)": ["0/1", None], "Tom": [None, "1/1"]}
    assert screen().view()["remarks"][0].endswith("a row each: Léa.")


def test_an_unreadable_file_is_named_and_the_rest_are_read(tmp_path, hand_in, screen):
    hand_in("Ada", [RIGHT_C4])
    good = (tmp_path / "0.json").read_bytes()
    bad = {"cut.json": good[:-20], "empty.json": b"", "huge.json": b" " * 2_000_000, "photo.jpg": b"\xff\xd8"}
    for name, content in (bad | {".arriving": b"", "Thumbs.db": b"", "ludolab-class.xlsx": b""}).items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "last year").mkdir()
    assert grid(screen()) == {"Ada": ["1/1"]}
    assert [line.split(":")[0] for line in screen().view()["skipped"]] == sorted([*bad, "last year"])


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_and_a_broken_link_are_named_and_never_waited_for(tmp_path, screen):
    os.mkfifo(tmp_path / "pipe.json")
    (tmp_path / "link.json").symlink_to("nowhere")
    assert [line.split(":")[0] for line in screen().view()["skipped"]] == ["link.json", "pipe.json"]


def test_too_many_files_are_reported(hand_in, screen, monkeypatch):
    monkeypatch.setattr(folders, "MOST_FILES", 2)
    for name in "ABC":
        hand_in(name, [RIGHT_C4])
    assert len(grid(screen())) == 2
    assert "not read to the end" in screen().view()["remarks"][0]


def test_an_empty_or_missing_folder_says_what_to_do(tmp_path, screen):
    assert "ludolab share --results" in screen().view()["card"]["text"]
    missing = ClassResults(tmp_path / "results", Words("en"), 1).view()
    assert "create this folder" in missing["card"]["text"]
    assert missing["folder"].endswith(str(tmp_path.resolve() / "results"))
    (tmp_path / "file").touch()
    assert ClassResults(tmp_path / "file", Words("en"), 1).view()["card"]["tone"] == "bad"


def test_a_new_hand_in_appears_at_the_next_tick(hand_in, screen):
    results = screen()
    hand_in("Ada", [RIGHT_C4])
    do(results, "tick", alarm=results.view()["alarm"]["number"])
    assert grid(results) == {"Ada": ["1/1"]}
    assert results.view()["card"]["title"] == "Nothing to replay"


def test_names_can_be_hidden_and_never_reach_the_notebook_s_output(tmp_path, hand_in, screen):
    hand_in("Ada", MIXED_UP)
    hand_in("Ada", MIXED_UP)
    (tmp_path / "Ada.json").touch()
    results = screen()
    assert "Ada" not in results.summary()
    do(results, "names")
    assert "Ada" not in str(results.view())


def test_the_csv_is_what_a_french_excel_expects(hand_in, screen):
    hand_in("Zoé", [*MIXED_UP, RIGHT_C7])
    hand_in("=1+1", [RIGHT_C4])
    assert exported(screen("fr"), "csv").decode().split("\r\n") == [
        '\ufeff"Élève";"C4 justes du premier coup";"C4 questions";"C7 justes du premier coup";"C7 questions";'
        f'"{Words("fr")("Mixing two marks")}"',
        '"\'=1+1";1;1;"";"";0',
        '"Zoé";0;1;1;1;1',
        "",
    ]


AT_RISK = ["=1+1", "+1", "-1", "@A1", "＝1", "007", "1/2", "1e3", "VRAI", "Avril 2", "#N/A", "(1)"]  # noqa: RUF001
SAFE = ["<b>", "12", "Léa 2", "Avril", 'a";=1+1', "a,=1+1", "李"]


@pytest.mark.parametrize(("lang", "separator"), [("fr", ";"), ("en", ",")])
def test_a_name_stays_text_in_csv(lang, separator):
    text = csv_bytes([[name, 1] for name in AT_RISK + SAFE], lang).decode("utf-8-sig")
    names = [name for name, _ in csv.reader(io.StringIO(text), delimiter=separator)]
    assert names == [f"'{name}" for name in AT_RISK] + SAFE


def test_a_name_stays_text_in_xlsx(hand_in, screen):
    for name in AT_RISK + SAFE:
        hand_in(name, MIXED_UP)
    pupils, rules, misconceptions = openpyxl.load_workbook(io.BytesIO(exported(screen(), "xlsx"))).worksheets
    assert {(cell.value, cell.data_type) for cell in pupils["A"][1:]} == {(n, "s") for n in AT_RISK + SAFE}
    assert [cell.value for cell in rules[2]] == ["C4", "One mark", 19, 19, 0, 19]
    assert [cell.value for cell in misconceptions[2]] == ["Mixing two marks", "C4", 19, 19]
