"""Reading a folder of hand-ins. One bad file never hides the others."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from rules_engine.locale import Words
from rules_engine.results.record import DRILL, Answer, read_results
from rules_engine.tables.documents import LARGEST_FILE, Unreadable
from rules_engine.tables.players import tidy_name

MOST_FILES = 5000
_MOST_BYTES = 100 * 1024 * 1024
# What a file manager leaves behind, and our own exports.
_NOT_HAND_INS = ("desktop.ini", "thumbs.db", ".csv", ".xlsx")

Question = tuple[str, str]


@dataclass(slots=True)
class Work:
    """What one file says. `asked` and `right` count questions by rule; `traps` counts mistakes."""

    id: str
    pupil: str
    answers: int = 0
    questions: set[Question] = field(default_factory=set)
    asked: Counter[str] = field(default_factory=Counter)
    right: Counter[str] = field(default_factory=Counter)
    traps: Counter[str] = field(default_factory=Counter)
    written_at: int = 0

    def since(self, earlier: "Work") -> "Work":
        counts = (self.asked - earlier.asked, self.right - earlier.right, self.traps - earlier.traps)
        questions = self.questions - earlier.questions
        return Work(self.id, self.pupil, self.answers - earlier.answers, questions, *counts)


@dataclass(slots=True)
class Reading:
    """`fault` is why the folder itself could not be listed. `skipped` maps a file's name to its cause."""

    works: list[Work] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)
    missing: bool = False
    fault: str = ""
    cut_short: bool = False


def work_of(results_id: str, pupil: str, answers: Iterable[Answer]) -> Work:
    """A question counts once, however many tries it took, and is right only if the first try was."""
    work = Work(results_id, pupil)
    for answer in answers:
        work.answers += 1
        if answer.trap and not answer.right:
            work.traps[answer.trap] += 1
        if answer.step != DRILL:
            if (question := (answer.course, answer.step)) in work.questions:
                continue
            work.questions.add(question)
        for rule in set(answer.rules):
            work.asked[rule] += 1
            work.right[rule] += answer.right and answer.first_try
    return work


class Folder:
    """It is read again every few seconds, so a file that has not changed is not opened twice."""

    def __init__(self, path: Path, say: Words) -> None:
        self.path, self._say = path, say
        self._known: dict[tuple[str, int, int], Work | str] = {}

    def read(self) -> Reading:
        try:
            with os.scandir(self.path) as listing:
                entries = list(islice(filter(_may_be_a_hand_in, listing), MOST_FILES + 1))
        except FileNotFoundError:
            return Reading(missing=True)
        except OSError as error:
            return Reading(fault=self._cause(error))
        reading, room = Reading(cut_short=len(entries) > MOST_FILES), _MOST_BYTES
        known, self._known = self._known, {}
        for entry in sorted(entries[:MOST_FILES], key=lambda entry: entry.name):
            try:
                status = entry.stat()
                if (room := room - min(status.st_size, LARGEST_FILE)) < 0:
                    reading.cut_short = True
                    break
                key = (entry.name, status.st_size, status.st_mtime_ns)
                found = self._known[key] = known.get(key) or self._opened(entry)
            except OSError as error:
                found = self._cause(error)
            if isinstance(found, Work):
                reading.works.append(found)
            else:
                reading.skipped[tidy_name(entry.name)] = found
        return reading

    def _opened(self, entry: os.DirEntry[str]) -> Work | str:
        say = self._say
        if entry.is_dir():
            return say("This is a folder. Its files count only if you move them out of it.")
        if not entry.is_file():
            return say("This is not an ordinary file.")
        with Path(entry).open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
        try:
            results = read_results(content)
        except Unreadable as refusal:
            return refusal.explain(say)
        work = work_of(results.id, results.pupil, results.answers)
        work.written_at = entry.stat().st_mtime_ns
        return work

    def _cause(self, error: OSError) -> str:
        say = self._say
        if isinstance(error, PermissionError):
            return say("You are not allowed to read it.")
        if isinstance(error, NotADirectoryError):
            return say("It is a file, not a folder.")
        return say("It cannot be opened ({cause}).", cause=error.strerror)


def _may_be_a_hand_in(entry: os.DirEntry[str]) -> bool:
    """A hand-in has a name that starts with a dot while it is being written."""
    return not (entry.name.startswith(".") or entry.name.lower().endswith(_NOT_HAND_INS))
