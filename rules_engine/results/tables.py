"""A class's marks in words: the names of rules, and the tables that are exported."""

from functools import cache
from typing import NamedTuple

from rules_engine.lessons.course import LESSONS
from rules_engine.lessons.traps import traps
from rules_engine.locale import Words
from rules_engine.results.export import Cell, Rows
from rules_engine.results.marks import Marks, Misconception


class Taught(NamedTuple):
    """The step that teaches a rule: if possible in the main chapter, and on that rule alone."""

    game: str
    step: int
    title: str


@cache
def taught(lang: str) -> dict[str, Taught]:
    firsts: dict[str, Taught] = {}
    for game, chapters in LESSONS.items():
        steps = [(chapter.optional, step) for chapter in chapters(Words(lang)) for step in chapter.steps]
        ranked = sorted((optional, len(step.rules), index) for index, (optional, step) in enumerate(steps))
        for *_, index in ranked:
            _optional, step = steps[index]
            for rule in step.rules:
                firsts.setdefault(rule, Taught(game, index, step.title))
    return firsts


def rule_title(rule: str, say: Words) -> str:
    return where.title if (where := taught(say.lang).get(rule)) else ""


def named_misconceptions(marks: Marks, say: Words) -> list[Misconception]:
    """A later release may record one that this one cannot name."""
    known = traps(say)
    return [found for found in marks.misconceptions if found.trap in known]


def pupils_table(marks: Marks, say: Words) -> Rows:
    """Two whole numbers for each rule: Excel would take 3/4 for a date."""
    named, found = traps(say), named_misconceptions(marks, say)
    header: list[Cell] = [say("Pupil")]
    for rule in marks.rules:
        header += [say("{rule} right first time", rule=rule), say("{rule} questions", rule=rule)]
    rows = [[*header, *(named[one.trap].name for one in found)]]
    for pupil in marks.pupils:
        scores = [count for rule in marks.rules for count in pupil.score(rule) or (None, None)]
        rows.append([pupil.name, *scores, *(pupil.traps[one.trap] for one in found)])
    return rows


def workbook(marks: Marks, say: Words) -> dict[str, Rows]:
    named = traps(say)
    rules: list[list[Cell]] = [
        [rule, rule_title(rule, say), standing.pupils, standing.struggling, *standing.score]
        for rule, standing in marks.rules.items()
    ]
    misconceptions: list[list[Cell]] = [
        [named[trap].name, named[trap].rule, pupils, mistakes]
        for trap, pupils, mistakes in named_misconceptions(marks, say)
    ]
    counts = [say("Pupils"), say("In difficulty"), say("Right first time"), say("Questions")]
    return {
        say("Pupils"): pupils_table(marks, say),
        say("Rules"): [[say("Rule"), say("Step"), *counts], *rules],
        say("Misconceptions"): [
            [say("Misconception"), say("Rule"), say("Pupils"), say("Mistakes")],
            *misconceptions,
        ],
    }
