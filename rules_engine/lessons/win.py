"""Puzzles as steps. A move is right if it keeps a proved win, even a slower one."""

from importlib.resources import files

from rules_engine import elios
from rules_engine.analysis.puzzles import IDEAS, Puzzle, is_won, turns_to_win, winning_moves
from rules_engine.lessons.make_move import MakeMove
from rules_engine.lessons.step import Chapter, Step
from rules_engine.lessons.task import Move, Position, sun_for
from rules_engine.locale import Words

# No hand of a puzzle takes longer.
_LONGEST_WIN = 6


class Win(MakeMove):
    def __init__(self, turns: int) -> None:
        super().__init__(is_won)
        self.turns = turns

    def right_moves(self, position: Position) -> list[Move]:
        """The quickest first."""
        sun = sun_for(position, "Win")
        quickest = sorted(winning_moves(sun), key=lambda move: turns_left(sun.play(move)))
        return [*quickest]

    def instruction(self, position: Position, say: Words) -> str:
        return say.plural(
            "You are Fox. Win in {count} turn.", "You are Fox. Win in {count} turns.", self.turns
        )


def turns_left(sun: elios.Sun) -> int:
    turns = turns_to_win(sun)
    return _LONGEST_WIN if turns is None else turns


def shipped() -> list[Puzzle]:
    """One a line: idea, turns, position. They are `generate(1, 12)`."""
    lines = files(__package__).joinpath("course", "puzzles.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(" ", 2) for line in lines)
    return [Puzzle(idea, int(turns), elios.parse(position)) for idea, turns, position in rows]


def chapters(puzzles: list[Puzzle], say: Words) -> tuple[Chapter, ...]:
    ideas = {
        "joker": (say("Joker"), say("Try the joker on each column. What changes for Owl?")),
        "disc": (say("Disc"), say("Who gains more from a new level?")),
        "block": (say("Block"), say("Which of Owl's groups fits now? Can you spoil it?")),
        "split": (say("Split"), say("A split costs two turns. Can you afford them?")),
        "wait": (say("Wait"), say("One move would help Owl. Keep it for later.")),
    }
    found = []
    for idea in IDEAS:
        title, hint = ideas[idea]
        steps = tuple(
            Step("", puzzle.sun, Win(puzzle.turns), title=f"{title} {'★' * puzzle.turns}", hint=hint)
            for puzzle in puzzles
            if puzzle.idea == idea
        )
        found += [Chapter(title, steps)] if steps else []
    return tuple(found)
