"""Marking a pupil's rule, or their properties, one step at a time."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from types import CodeType

from rules_engine.locale import Words
from rules_engine.locale.numbers import number
from rules_engine.programming.referees import referee
from rules_engine.tables.card import Card
from widgets.labs.programming.exercises import Exercise, faults, rule_steps
from widgets.labs.programming.program import Outcome, Program
from widgets.labs.programming.search import Search
from widgets.labs.programming.subjects import Case, Subject
from widgets.labs.programming.trouble import evidence, trouble_card


@dataclass(frozen=True, slots=True)
class Marked:
    """`passed` is None for a step that was not reached. `case` is drawn, with its reason if `explained`."""

    exercise: Exercise
    passed: bool | None
    card: Card
    case: Case
    explained: bool = False
    evidence: Sequence[str] = ()


def _simplest(subject: Subject, step: int) -> Case:
    return subject.draw(lambda _: 0, step)


def mark_rule(subject: Subject, function: Callable[..., object]) -> list[Marked]:
    say, marks = subject.say, list[Marked]()
    with Program(function) as program:
        for step, exercise in enumerate(rule_steps(subject.game, say)):
            if marks and not marks[-1].passed:
                card = Card(
                    say("One step at a time"), (say("This step is checked once those before it pass."),)
                )
                marks.append(Marked(exercise, None, card, _simplest(subject, step)))
            else:
                marks.append(_mark_step(subject, program, step, exercise, _word_tip(function, subject)))
    if marks[-1].passed:
        card = replace(marks[-1].card, title=say("You have written the whole rule!"))
        marks[-1] = replace(marks[-1], card=card)
    return marks


def _mark_step(subject: Subject, program: Program, step: int, exercise: Exercise, tip: str) -> Marked:
    say = subject.say
    search = Search(lambda case: program(*case), lambda case, said: said.value is not subject.truth(case))
    if not (found := search.smallest(partial(subject.draw, step=step))):
        lines = (
            say(
                "Your function agrees with the engine on the {cases} cases tried.",
                cases=number(search.tried, say),
            ),
        )
        return Marked(
            exercise, True, Card(say("This step passes"), lines, "good"), _simplest(subject, step), True
        )
    case, said = found
    if not isinstance(said.value, bool):
        card = trouble_card(said, say("Return True or False."), program.seconds, say)
        return Marked(exercise, False, replace(card, advice=tip), case, False, evidence(said, say))
    why = subject.explained(case)
    title = (
        say("You said yes; rule {rule} says no", rule=why.rules[0])
        if said.value
        else say("You said no; rule {rule} says yes", rule=why.rules[0])
    )
    return Marked(exercise, False, Card(title, why.lines, "bad", advice=tip), case, True, evidence(said, say))


def _word_tip(function: Callable[..., object], subject: Subject) -> str:
    """For a pupil who has written "blanc" or "White" where the values say "white"."""
    say, local = subject.say, subject.local_words()
    ours = {_bare(word): english for english, theirs in local.items() for word in (english, theirs)}
    for text in _texts_in(getattr(function, "__code__", None)):
        if (english := ours.get(_bare(text), text)) != text:
            return say('In the code, write "{english}", not "{text}".', english=english, text=text)
    return ""


def _bare(word: str) -> str:
    return (
        unicodedata.normalize("NFD", re.sub("^(le |l’)", "", word.lower().strip()))
        .encode("ascii", "ignore")
        .decode()
    )


def _texts_in(constant: object) -> Iterator[str]:
    if isinstance(constant, str):
        yield constant
    elif isinstance(constant, CodeType | tuple | frozenset):
        for part in constant.co_consts if isinstance(constant, CodeType) else constant:
            yield from _texts_in(part)


def mark_properties(subject: Subject, properties: Sequence[Callable[..., object]]) -> list[Marked]:
    say, programs = subject.say, [*map(Program, properties)]
    try:
        marks = [_mark_honest(subject, programs)]
        for index, fault in enumerate(faults(subject.game, say), 1):
            exercise = replace(fault, task=say("Write a property that this referee breaks."))
            if marks[0].passed:
                marks.append(_mark_faulty(subject, programs, index, exercise, fault.task))
            else:
                card = Card(
                    say("One step at a time"), (say("This step is checked once those before it pass."),)
                )
                marks.append(Marked(exercise, None, card, _simplest(subject, 0)))
        return marks
    finally:
        for program in programs:
            program.close()


def _is_broken(said: Outcome) -> bool:
    return said.value is False or said.error == "AssertionError"


def _holds(said: Outcome) -> bool:
    return not said.trouble and (said.value is True or said.written == "None")


def _first_failure(
    subject: Subject, programs: Sequence[Program], index: int
) -> tuple[Program, Case, Outcome] | None:
    judge = referee(subject.game, index)
    for program in programs:
        search = Search(partial(_try_on, program, judge), lambda _, said: not _holds(said))
        if found := search.smallest(subject.draw_any):
            return program, *found
    return None


def _try_on(program: Program, judge: object, case: Case) -> Outcome:
    return program(judge, *case)


def _in_trouble(exercise: Exercise, program: Program, case: Case, said: Outcome, say: Words) -> Marked:
    card = trouble_card(said, say("Use assert, or return True or False."), program.seconds, say)
    return Marked(exercise, False, card, case, False, evidence(said, say))


def _mark_honest(subject: Subject, programs: Sequence[Program]) -> Marked:
    say = subject.say
    exercise = Exercise(
        say("The honest referee"),
        say("A property is true in every position. So a referee who is always right never breaks it."),
        (say("Is your claim true only sometimes? Put it under an if."),),
    )
    if not (failure := _first_failure(subject, programs, 0)):
        card = Card(say("This step passes"), (say("No case was found against the honest referee."),), "good")
        return Marked(exercise, True, card, _simplest(subject, 0))
    program, case, said = failure
    if not _is_broken(said):
        return _in_trouble(exercise, program, case, said, say)
    lines = (say("{name} fails here, though this referee is right.", name=program.name),)
    card = Card(say("That property is not always true"), lines, "bad")
    return Marked(exercise, False, card, case, True, evidence(said, say))


def _mark_faulty(
    subject: Subject, programs: Sequence[Program], index: int, exercise: Exercise, fault: str
) -> Marked:
    say = subject.say
    if not (failure := _first_failure(subject, programs, index)):
        advice = (say("It keeps every property so far. Write one more, and add its name to the call."),)
        return Marked(
            exercise,
            False,
            Card(say("This referee is not caught yet"), advice, "special"),
            _simplest(subject, 0),
        )
    program, case, said = failure
    if not _is_broken(said):
        return _in_trouble(exercise, program, case, said, say)
    lines = (say("Hypothesis found this case, on which {name} fails.", name=program.name), fault)
    return Marked(exercise, True, Card(say("Caught!"), lines, "good"), case, True, evidence(said, say))
