"""A pupil's answers, and the file that they hand in. See docs/formats.md."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from rules_engine.inputs import shown
from rules_engine.tables import documents
from rules_engine.tables.card import Json
from rules_engine.tables.documents import Fields
from rules_engine.tables.players import LONGEST_NAME, tidy_name

VERSION = 1
# With every rule on every answer, this many still fit in a file.
MOST_ANSWERS = 4000
DRILL = "drill"
ID = r"[0-9a-z]{8,64}"
# Courses, steps and traps are only checked for their shape, so that a later release may add some.
KEY = r"[0-9a-z][0-9a-z-]{0,23}"
_RULE = re.compile(r"[CE][1-9][0-9]?")
_MOST_RULES = 13


@dataclass(frozen=True, slots=True)
class Answer:
    """One attempt. A `first_try` is the first ever at this question, made before any answer was shown."""

    course: str
    step: str
    rules: tuple[str, ...]
    right: bool
    first_try: bool
    trap: str = ""


@dataclass(frozen=True, slots=True)
class Results:
    """Answers only grow under one `id`: of several files that share it, the one with most answers counts."""

    id: str
    pupil: str
    answers: tuple[Answer, ...]


def pupil_name(typed: str) -> str:
    """Empty if nothing can be seen of it. Tablets do not all send "é" in the same way."""
    name = unicodedata.normalize("NFC", tidy_name(typed))
    return name if name.strip("\u200d ") else ""


def results_text(results_id: str, pupil: str, answers: Iterable[Answer]) -> str:
    if not re.fullmatch(ID, results_id):
        raise ValueError(f"an id is 8 to 64 digits and small letters, not {shown(results_id)}")
    if not 1 <= len(name := pupil_name(pupil)) <= LONGEST_NAME:
        raise ValueError(f"a pupil's name has 1 to {LONGEST_NAME} characters: {shown(pupil)}")
    kept = list(answers)
    if len(kept) > MOST_ANSWERS:
        kept = sorted(kept, key=lambda answer: not answer.first_try)[:MOST_ANSWERS]
    return documents.written(
        "results", VERSION, {"id": results_id, "pupil": name, "answers": written_answers(kept)}
    )


def read_results(content: str | bytes) -> Results:
    fields = documents.read(content, "results", VERSION)
    pupil = pupil_name(fields.text("pupil", rf"(?s).{{1,{4 * LONGEST_NAME}}}"))
    if not 1 <= len(pupil) <= LONGEST_NAME:
        raise fields.wrong("pupil")
    return Results(fields.text("id", ID), pupil, read_answers(fields))


def file_name(results_id: str, pupil: str) -> str:
    return documents.file_name("results", pupil_name(pupil), results_id[:8])


def written_answers(answers: Iterable[Answer]) -> list[Json]:
    return [{name: getattr(answer, name) for name in Answer.__match_args__} for answer in answers]


def read_answers(fields: Fields) -> tuple[Answer, ...]:
    return tuple(map(_answer, fields.parts("answers", MOST_ANSWERS)))


def _answer(fields: Fields) -> Answer:
    rules = fields.items("rules", str, _MOST_RULES)
    if not all(map(_RULE.fullmatch, rules)) or len(set(rules)) < len(rules):
        raise fields.wrong("rules")
    return Answer(
        fields.text("course", KEY),
        fields.text("step", KEY),
        tuple(rules),
        fields.switch("right"),
        fields.switch("first_try"),
        fields.text("trap", f"({KEY})?"),
    )
