"""The answers given in one course, under names that hold in every language and release."""

from collections import Counter
from collections.abc import Iterable
from zlib import crc32

from rules_engine import clack
from rules_engine.classroom.course import Course
from rules_engine.classroom.exercise import Exercise
from rules_engine.lessons.step import Step
from rules_engine.lessons.win import Win
from rules_engine.results.record import DRILL, MOST_ANSWERS, Answer


class Logbook:
    def __init__(self, course: Course) -> None:
        self.course = _name_of(course)
        self._keys = _keys_of((course.original or course).steps)
        self.steps = [self._keys[place, False] for place in range(len(course.steps))]
        self.begin(())

    def begin(self, answers: tuple[Answer, ...], helped: Iterable[str] = ()) -> None:
        self.answers = list(answers)
        self._met = {answer.step for answer in answers}.union(helped)

    @property
    def helped(self) -> list[str]:
        """Steps whose answer has been given away, and not yet tried."""
        return sorted(self._met - {answer.step for answer in self.answers} - {DRILL})

    def note(self, exercise: Exercise, place: int | None, *, what_if: bool) -> None:
        """Take the attempts made since last time, at the step in this `place` or else in a drill."""
        key = DRILL if place is None else self._keys[place, what_if]
        while exercise.attempts:
            right, trap, unaided = exercise.attempts.pop(0)
            first = unaided and (key == DRILL or key not in self._met)
            if len(self.answers) < MOST_ANSWERS:
                self.answers.append(Answer(self.course, key, exercise.step.rules, right, first, trap))
            self._met.add(key)
        if not exercise.unaided:
            self._met.add(key)


def _name_of(course: Course) -> str:
    game = course.games[0]
    if course.gallery:
        return f"{game}-cases"
    if all(isinstance(step.task, Win) for step in course.steps):
        return f"{game}-puzzles"
    # A teacher's steps make one chapter.
    return f"{game}-lesson" if len(course.chapters) > 1 else "own-lesson"


def _keys_of(steps: list[Step]) -> dict[tuple[int, bool], str]:
    """A step is named after its position, so that progress survives a step being added before it."""
    keys, seen = {}, Counter[str]()
    for place, usual in enumerate(steps):
        for step in filter(None, (usual, usual.what_if)):
            discs = step.position.deck if isinstance(step.position, clack.Game) else ()
            position = " ".join([str(step.position), *(str(mark) for disc in discs for mark in disc)])
            seen[position] += 1
            keys[place, step is not usual] = f"{crc32(f'{position} {seen[position]}'.encode()):08x}"
    return keys
