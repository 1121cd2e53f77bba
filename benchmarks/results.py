"""Reading a folder of hand-ins, from the first byte to the view that the teacher's notebook draws."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.result import Result
from rules_engine.chance import Chance
from rules_engine.classroom.class_results import ClassResults
from rules_engine.classroom.course import lesson_of
from rules_engine.lessons.traps import traps
from rules_engine.locale import Words
from rules_engine.results.record import Answer, results_text

_ROUNDS = 9
_SAY = Words("en")


def _answers(chance: Chance) -> Iterator[Answer]:
    """Both lessons, with three first tries in ten wrong."""
    traps_by_rule = {trap.rule: key for key, trap in traps(_SAY).items()}
    for game in ("clack", "elios"):
        for number, step in enumerate(lesson_of(game, "", _SAY).steps):
            question = (f"{game}-lesson", f"{number:08}", step.rules)
            if missed := chance.happens(0.3):
                yield Answer(*question, False, True, traps_by_rule.get("".join(step.rules[:1]), ""))
            yield Answer(*question, True, not missed)


def _fill(folder: str, pupils: int) -> None:
    for number in range(pupils):
        text = results_text(f"{number:08}", f"Pupil {number}", _answers(Chance(number, "results")))
        Path(folder, f"{number}.json").write_text(text, encoding="utf-8")


def _milliseconds(folder: str, pupils: int) -> float:
    started = perf_counter()
    screen = ClassResults(Path(folder), _SAY, 1)
    json.dumps(screen.view())
    elapsed = perf_counter() - started
    assert len(screen.marks.pupils) == pupils
    return 1000 * elapsed


def measure() -> Iterator[Result]:
    with TemporaryDirectory() as few, TemporaryDirectory() as many:
        _fill(few, 100)
        _fill(many, 1000)
        # Ten small readings to one large, so that both meet the same share of the machine's other work.
        rounds = [
            (_milliseconds(many, 1000), sum(_milliseconds(few, 100) for _ in range(10)) / 10)
            for _ in range(_ROUNDS)
        ]
    large, small = map(median, zip(*rounds, strict=True))
    yield Result("Reading 1,000 result files, beside 100", large, small, "ms", 11)
