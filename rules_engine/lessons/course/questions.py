"""Kinds of prediction. Each says what to measure, and the engine's outcome picks the right answer."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from rules_engine import clack, elios
from rules_engine.lessons.predict import Predict
from rules_engine.lessons.task import PUPIL, Move
from rules_engine.lessons.traps import behind_rejecting
from rules_engine.lessons.wording import cast
from rules_engine.locale import Words, sentence
from rules_engine.tables.elios.names import ray_name

Moves = Sequence[Move | str]
Measure = Callable[[Any], object]


def _is(measure: Measure, value: object) -> Measure:
    return lambda outcome: measure(outcome) == value


def how_many(moves: Moves, measure: Measure, counts: Sequence[int]) -> Predict:
    return Predict(moves, {str(count): _is(measure, count) for count in counts})


def pile_afterwards(moves: Moves, seat: int, counts: Sequence[int]) -> Predict:
    answers = {str(count): _is(lambda game: len(game.piles[seat]), count) for count in counts}
    return Predict(moves, answers, pictures=[(f"pile {count}",) for count in counts])


def how_many_match(game: clack.Game, counts: Sequence[int]) -> Predict:
    """Played out by taking them all. To answer "none" with a white face is to look for a white mark."""
    grabs = [clack.Grab(PUPIL, disc) for disc in game.matching]
    return Predict(
        grabs or [clack.End()],
        {str(count): _is(lambda outcome: len(outcome.piles[PUPIL]), count) for count in counts},
        pictures=[(f"pile {count}",) for count in counts],
        traps={"0": behind_rejecting(game, grabs[0]) if grabs else ""},
        singles_out=False,
    )


def yes_or_no(moves: Moves, test: Measure, say: Words) -> Predict:
    answers = {say("Yes"): test, say("No"): lambda outcome: not test(outcome)}
    return Predict(moves, answers, pictures=[("yes",), ("no",)])


def who(
    moves: Moves, measure: Callable[[Any], Collection[int]], offered: Sequence[tuple[int, ...]], say: Words
) -> Predict:
    """Each answer is some seats, or none."""
    names = cast(4, say)
    answers = {
        say.listed(names[seat] for seat in seats) if seats else say("Nobody"): _is(
            lambda outcome: tuple(measure(outcome)), seats
        )
        for seats in offered
    }
    pictures = [tuple(f"seat {seat}" for seat in seats) or ("no",) for seats in offered]
    return Predict(moves, answers, pictures=pictures)


def who_is_next(moves: Moves, players: int, say: Words) -> Predict:
    return who(moves, lambda outcome: [outcome.seat], [(seat,) for seat in range(players)], say)


def who_wins(moves: Moves, offered: Sequence[tuple[int, ...]], say: Words) -> Predict:
    return who(moves, lambda outcome: outcome.winners or (), offered, say)


def who_gets(moves: Moves, disc: int, say: Words) -> Predict:
    def owners(game: clack.Game) -> list[int]:
        return [seat for seat, pile in enumerate(game.piles) if disc in pile]

    return who(moves, owners, [(0,), (1,), ()], say)


def which_ray_on_the_joker(move: str, rays: str, say: Words) -> Predict:
    def takers(sun: elios.Sun) -> list[str]:
        column, _ = sun.laid_jokers[-1]
        return [ray for ray in elios.COLOURS if column in elios.Place(ray).columns]

    answers = {sentence(ray_name(ray, say)): _is(takers, [ray]) for ray in rays}
    answers[say("Any colour")] = _is(takers, list(elios.COLOURS))
    pictures = [*((ray,) for ray in rays), ()]
    return Predict(move, answers, pictures=pictures, traps=dict.fromkeys(answers, "joker-column"))


def with_joker_on(position: str, colour: str) -> elios.Sun:
    """The top ray of that column is a joker, which the notation cannot say."""
    sun, column = elios.parse(position), elios.COLOURS.index(colour)
    return replace(sun, laid_jokers=((column, sun.heights[column]),))
