"""A class's results: pupils against rules, the commonest misconceptions, and the rule to go over again."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from rules_engine.clack.vocabulary import plain
from rules_engine.results.folder import Question, Work

Level = Literal["good", "middling", "bad"]


class Score(NamedTuple):
    right: int
    asked: int

    @property
    def level(self) -> Level:
        if 2 * self.right <= self.asked:
            return "bad"
        return "good" if 4 * self.right >= 3 * self.asked else "middling"


@dataclass(slots=True)
class Pupil:
    name: str
    questions: set[Question] = field(default_factory=set)
    asked: Counter[str] = field(default_factory=Counter)
    right: Counter[str] = field(default_factory=Counter)
    traps: Counter[str] = field(default_factory=Counter)

    def add(self, work: Work) -> None:
        self.questions |= work.questions
        self.asked.update(work.asked)
        self.right.update(work.right)
        self.traps.update(work.traps)

    def score(self, rule: str) -> Score | None:
        return Score(self.right[rule], self.asked[rule]) if self.asked[rule] else None


class Standing(NamedTuple):
    """`struggling` of the `pupils` who met the rule were right at most half of the time."""

    struggling: int
    pupils: int
    score: Score


class Misconception(NamedTuple):
    trap: str
    pupils: int
    mistakes: int


class Marks:
    def __init__(self, works: Sequence[Work]) -> None:
        latest = _latest(works)
        self.duplicates = len(works) - len(latest)
        namesakes: dict[str, list[Pupil]] = {}
        for work in latest:
            _row_for(work, namesakes.setdefault(_key(work.pupil), [])).add(work)
        self.shared_names = [rows[0].name for rows in namesakes.values() if len(rows) > 1]
        self.pupils = [row for name in sorted(namesakes, key=_alphabetical) for row in namesakes[name]]

    @cached_property
    def rules(self) -> dict[str, Standing]:
        """Those that someone has met, in order."""
        met = {rule for pupil in self.pupils for rule in pupil.asked}
        return {rule: self._standing(rule) for rule in sorted(met, key=_alphabetical)}

    def _standing(self, rule: str) -> Standing:
        scores = [score for pupil in self.pupils if (score := pupil.score(rule))]
        total = Score(sum(score.right for score in scores), sum(score.asked for score in scores))
        return Standing(sum(score.level == "bad" for score in scores), len(scores), total)

    @cached_property
    def misconceptions(self) -> list[Misconception]:
        """Those that most pupils share come first, so that one child's many tries do not lead."""
        pupils = Counter(trap for pupil in self.pupils for trap in pupil.traps)
        found = [
            Misconception(trap, count, sum(pupil.traps[trap] for pupil in self.pupils))
            for trap, count in pupils.items()
        ]
        return sorted(found, key=lambda one: (-one.pupils, -one.mistakes, one.trap))

    def weakest(self, among: Iterable[str]) -> str | None:
        """The rule that most pupils struggle with, then the one with the lowest share of right answers."""

        def need(rule: str) -> tuple[int, float]:
            struggling, _, score = self.rules[rule]
            return struggling, 1 - score.right / score.asked

        return max((rule for rule in among if need(rule)[1]), key=need, default=None)


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _alphabetical(name: str) -> tuple[list[str], str]:
    """Émile comes with the E's, and 2 before 10."""
    return [part.zfill(30) if part.isdigit() else part for part in re.split(r"(\d+)", plain(name))], name


def _latest(works: Iterable[Work]) -> list[Work]:
    """Answers only grow under one id, so each counts once.

    The same answers under a new name are a name put right. Further ones may be the next child's.
    """
    by_id: dict[str, list[Work]] = {}
    for work in sorted(works, key=lambda work: (work.id, work.answers, work.written_at)):
        kept = by_id.setdefault(work.id, [])
        while kept and (kept[-1].answers == work.answers or _key(kept[-1].pupil) == _key(work.pupil)):
            kept.pop()
        kept.append(work)
    return [
        work.since(kept[place - 1]) if place else work
        for kept in by_id.values()
        for place, work in enumerate(kept)
    ]


def _row_for(work: Work, namesakes: list[Pupil]) -> Pupil:
    """Different lessons under one name add up. The same questions twice may well be two children."""
    for pupil in namesakes:
        if pupil.questions.isdisjoint(work.questions):
            return pupil
    namesakes.append(Pupil(f"{work.pupil} ({len(namesakes) + 1})" if namesakes else work.pupil))
    return namesakes[-1]
